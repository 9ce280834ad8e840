import { listTag, tag } from '@yeow/storage';
import minecraftData from 'minecraft-data';
import { Components, type ItemStack } from '../../items/index.ts';
import { type ItemType, MINECRAFT_VERSION, sharedMaterials } from '../../materials/materials.ts';
import { type GridRecipe, type Ingredient, trimmed } from '../recipe.ts';
import { isRecoloring, keyOf } from './keys.ts';
import { COLORS, typeNamed, typesLike } from './names.ts';

/** A row of minecraft-data's table, by item ids. */
interface Variant {
  readonly inShape?: readonly (readonly (number | null)[])[];
  readonly ingredients?: readonly number[];
  readonly result: { readonly id: number; readonly count: number };
}

/** A recipe that has no key yet. One without a width is shapeless. */
interface Draft {
  readonly count: number;
  readonly width: number | undefined;
  readonly cells: readonly (Set<ItemType> | undefined)[];
}

/** By the flowers that give it: the effect of a suspicious stew, and its ticks. */
const STEWS: readonly (readonly [flowers: RegExp, effect: string, ticks: number])[] = [
  [/allium/, 'fire_resistance', 60],
  [/azure_bluet|open_eyeblossom/, 'blindness', 220],
  [/blue_orchid|dandelion/, 'saturation', 7],
  [/closed_eyeblossom/, 'nausea', 140],
  [/cornflower/, 'jump_boost', 100],
  [/lily_of_the_valley/, 'poison', 220],
  [/tulip/, 'weakness', 140],
  [/oxeye_daisy/, 'regeneration', 140],
  [/poppy|torchflower/, 'night_vision', 100],
  [/wither_rose/, 'wither', 140],
];

export function gridRecipes(): GridRecipe[] {
  const { items } = sharedMaterials();
  const table = minecraftData(MINECRAFT_VERSION).recipes as unknown as Record<number, readonly Variant[]>;
  const listed = Object.entries(table).flatMap(([id, variants]) => {
    const type = items[Number(id)] as ItemType;
    // The enlarging of a map is listed as making nothing.
    if (type.name === 'air') return [];
    const drafts = merged(variants, items);
    const inputs = drafts.map(({ cells }) => cells.flatMap((cell) => [...(cell ?? [])].map(({ name }) => name)));
    return drafts.map((draft, at) => finish(type, draft, inputs[at] as string[], inputs.toSpliced(at, 1)));
  });
  return [...listed, ...COLORS.flatMap((color) => [redyeing(color, 'shulker_box'), redyeing(color, 'bundle')])];
}

/** The table has a shaped recipe once for each member of a tag. Put together again, they take mixed planks. */
function merged(variants: readonly Variant[], items: readonly ItemType[]): Draft[] {
  const drafts = new Map<string | number, Draft>();
  for (const [index, { inShape, ingredients = [], result }] of variants.entries()) {
    const width = inShape?.[0]?.length;
    const ids = inShape?.flat() ?? ingredients;
    const likeness = inShape ? `${result.count} ${width} ${ids.map((id) => id === null)}` : index;
    const draft = drafts.get(likeness) ?? {
      count: result.count,
      width,
      cells: ids.map((id) => (id === null ? undefined : new Set<ItemType>())),
    };
    drafts.set(likeness, draft);
    for (const [at, id] of ids.entries()) draft.cells[at]?.add(items[id as number] as ItemType);
  }
  return [...drafts.values()];
}

function finish(type: ItemType, { count, width, cells }: Draft, inputs: string[], others: string[][]): GridRecipe {
  const key = keyOf(type.name, inputs, others);
  const result: ItemStack = { type, count, components: type.name === 'suspicious_stew' ? stewOf(key) : undefined };
  if (width !== undefined) return { kind: 'shaped', key, result, ...trimmed(cells, width) };
  const widened = inputs.map((input, at) => {
    const kin = kinOf(input, type.name, isRecoloring(type.name, inputs));
    return kin ? typesLike(kin) : (cells[at] as Ingredient);
  });
  return { kind: 'shapeless', key, result, cells: widened };
}

/** Of a tag in a shapeless recipe, the table has only one member. This is a pattern for them all. */
function kinOf(input: string, result: string, recolors: boolean): string | undefined {
  if (result.endsWith('_planks')) return `(stripped_)?${input.replace(/(log|stem)$/, '($1|wood|hyphae)')}`;
  if (recolors && !input.endsWith('_dye')) return `(?!${result})(${COLORS.join('|')})_${input.split('_').at(-1)}`;
  if (result === 'fire_charge' && input === 'coal') return '(char)?coal';
  return input === 'egg' ? '(blue_|brown_)?egg' : undefined;
}

function stewOf(key: string): Components | undefined {
  const effects = STEWS.filter(([flowers]) => flowers.test(key)).map(([, effect, ticks]) => ({
    id: tag('string', `minecraft:${effect}`),
    duration: tag('int', ticks),
  }));
  return Components.of({ 'minecraft:suspicious_stew_effects': listTag('compound', effects) });
}

/** The table lacks these, whose result keeps what the box or bundle holds. */
function redyeing(color: string, thing: string): GridRecipe {
  const type = typeNamed(`${color}_${thing}`);
  const base = typesLike(`(?!${type.name})(\\w+_)?${thing}`);
  const cells = [base, new Set([typeNamed(`${color}_dye`)])];
  return { kind: 'shapeless', key: type.key, result: { type, count: 1 }, cells, base, group: `${thing}_dye` };
}
