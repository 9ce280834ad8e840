import { type Compound, field, listField, listTag, type Tag, tag } from '../nbt/index.ts';

const COLORS =
  'white orange magenta light_blue yellow lime pink gray light_gray cyan purple blue brown green red black'.split(' ');

const PATTERNS = new Map(
  `b:base bl:square_bottom_left br:square_bottom_right tl:square_top_left tr:square_top_right bs:stripe_bottom
  ts:stripe_top ls:stripe_left rs:stripe_right cs:stripe_center ms:stripe_middle drs:stripe_downright
  dls:stripe_downleft ss:small_stripes cr:cross sc:straight_cross bt:triangle_bottom tt:triangle_top
  bts:triangles_bottom tts:triangles_top ld:diagonal_left rd:diagonal_up_right lud:diagonal_up_left
  rud:diagonal_right mc:circle mr:rhombus vh:half_vertical hh:half_horizontal vhr:half_vertical_right
  hhb:half_horizontal_bottom bo:border cbo:curly_border gra:gradient gru:gradient_up bri:bricks glb:globe
  cre:creeper sku:skull flo:flower moj:mojang pig:piglin`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);

/** Until 1.20, a sign had one side. */
function sign(nbt: Compound): Compound {
  const { Text1, Text2, Text3, Text4, Color, GlowingText, ...rest } = nbt;
  if (nbt.front_text) return nbt;
  const side = (lines: (Tag | undefined)[], color: Tag | undefined, isGlowing: Tag | undefined) =>
    tag('compound', {
      messages: listTag(
        'string',
        lines.map((line) => (line?.type === 'string' && line.value) || '""'),
      ),
      color: color ?? tag('string', 'black'),
      has_glowing_text: isGlowing ?? tag('byte', 0),
    });
  return {
    ...rest,
    front_text: side([Text1, Text2, Text3, Text4], Color, GlowingText),
    back_text: side(Array.from({ length: 4 }), undefined, undefined),
    is_waxed: tag('byte', 0),
  };
}

/** Until 1.16, a UUID was text. */
function uuidTag(id: Tag | undefined): Tag | undefined {
  if (id?.type === 'intArray') return id.value.length === 4 ? id : undefined;
  const quarters = id?.type === 'string' ? id.value.replaceAll('-', '').match(/[\da-f]{8}/gi) : null;
  if (quarters?.length !== 4) return undefined;
  return tag(
    'intArray',
    quarters.map((hex) => Number.parseInt(hex, 16) | 0),
  );
}

function skull(nbt: Compound): Compound {
  const owner = field(nbt, 'SkullOwner', 'compound') ?? field(nbt, 'Owner', 'compound');
  if (!owner || nbt.profile) return nbt;
  const textures = listField(field(owner, 'Properties', 'compound'), 'textures', 'compound');
  const properties = textures
    .filter(({ Value }) => Value?.type === 'string')
    .map(({ Value, Signature }) => ({ name: tag('string', 'textures'), value: Value, signature: Signature }));
  // Collections of heads give them names that no player could have, for which a client would drop the skin too.
  const name = /^[!-~]{1,16}$/.test(field(owner, 'Name', 'string') ?? '') ? owner.Name : undefined;
  const profile = tag('compound', { name, id: uuidTag(owner.Id), properties: listTag('compound', properties) });
  return { ...nbt, SkullOwner: undefined, Owner: undefined, profile };
}

function banner(nbt: Compound): Compound {
  if (!nbt.Patterns || nbt.patterns) return nbt;
  const patterns = listField(nbt, 'Patterns', 'compound').flatMap((layer) => {
    const pattern = PATTERNS.get(field(layer, 'Pattern', 'string') ?? '');
    const color = COLORS[field(layer, 'Color', 'int') ?? 0];
    return pattern && color ? [{ pattern: tag('string', `minecraft:${pattern}`), color: tag('string', color) }] : [];
  });
  return { ...nbt, Patterns: undefined, patterns: listTag('compound', patterns) };
}

/** An item's `tag` stays as it is: only vanilla's own upgrade could turn it into components. */
function container(nbt: Compound): Compound {
  const items = listField(nbt, 'Items', 'compound');
  if (items.length === 0) return nbt;
  const counted = items.map((item) =>
    item.Count?.type === 'byte' ? { ...item, Count: undefined, count: tag('int', item.Count.value) } : item,
  );
  return { ...nbt, Items: listTag('compound', counted) };
}

const UPGRADES = new Map([
  ['minecraft:sign', sign],
  ['minecraft:hanging_sign', sign],
  ['minecraft:skull', skull],
  ['minecraft:banner', banner],
]);

/** Brings what shows of a block entity from 1.13 or later to the format of 1.21. One in that format stays the same. */
export const upgradedBlockEntity = (type: string, nbt: Compound): Compound => (UPGRADES.get(type) ?? container)(nbt);
