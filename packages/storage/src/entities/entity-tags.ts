import { NBT_TEXT_VERSION, textFromJson } from '../chunks/block-entities/text.ts';
import { currentName, namespaced } from '../chunks/block-states.ts';
import { uuidOf } from '../items/index.ts';
import { type Compound, field, listField, type Tag } from '../nbt/index.ts';
import { numberField } from '../worlds/dat-file.ts';
import { savedStackOf } from '../worlds/player-tags.ts';
import type { FoundEntity } from './found.ts';

type Reader = (nbt: Compound, version: number) => Partial<FoundEntity> & Pick<FoundEntity, 'looks'>;

const FRAME_FACES = ['down', 'up', 'north', 'south', 'west', 'east'] as const;
const PAINTING_FACES = ['south', 'west', 'north', 'east'] as const;
const BILLBOARDS = ['fixed', 'vertical', 'horizontal', 'center'] as const;
const GEAR = ['mainhand', 'offhand', 'feet', 'legs', 'chest', 'head'];
const LIMBS = Object.entries({
  Head: 'head',
  Body: 'body',
  LeftArm: 'left_arm',
  RightArm: 'right_arm',
  LeftLeg: 'left_leg',
  RightLeg: 'right_leg',
});
const MAX_COORDINATE = 30_000_000;
/** Vanilla does not believe an anchor that is this far from its entity. */
const ANCHOR_REACH = 16;

const flag = (nbt: Compound, key: string): boolean => Boolean(numberField(nbt, key));

function tripleOf([x = NaN, y = NaN, z = NaN]: readonly (number | undefined)[]) {
  return [x, y, z].every(Number.isFinite) ? ([x, y, z] as const) : undefined;
}

const textOf = (text: Tag | undefined, version: number): Tag | undefined =>
  text && version < NBT_TEXT_VERSION ? textFromJson(text) : text;

/**
 * The middle of the block that it hangs in, which is `TileX`, `TileY` and `TileZ` until 1.21.4. `Pos` does not do: of
 * a painting with an even width or height, it lies between two blocks.
 */
function anchorOf(nbt: Compound): FoundEntity['position'] {
  const [x = 0, y = 0, z = 0] = listField(nbt, 'Pos', 'double');
  const saved = field(nbt, 'block_pos', 'intArray') ?? ['X', 'Y', 'Z'].map((axis) => numberField(nbt, `Tile${axis}`));
  const block = tripleOf(saved);
  const isNear = block && Math.hypot(block[0] - x, block[1] - y, block[2] - z) < ANCHOR_REACH;
  const [atX, atY, atZ] = isNear ? block : [x, y, z];
  return [Math.floor(atX) + 0.5, Math.floor(atY) + 0.5, Math.floor(atZ) + 0.5];
}

const frame: Reader = (nbt, version) => ({
  position: anchorOf(nbt),
  item: savedStackOf(field(nbt, 'Item', 'compound'), version),
  looks: {
    facing: FRAME_FACES[numberField(nbt, 'Facing') ?? 0] ?? 'down',
    itemRotation: (numberField(nbt, 'ItemRotation') ?? 0) & 7,
  },
});

const painting: Reader = (nbt) => ({
  position: anchorOf(nbt),
  looks: {
    facing: PAINTING_FACES[numberField(nbt, 'facing') ?? 0] ?? 'south',
    painting: namespaced(field(nbt, 'variant', 'string') ?? 'unknown'),
  },
});

/** Its gear is two lists until 1.21.4, and then named in `equipment`. */
const stand: Reader = (nbt, version) => {
  const [main, off] = listField(nbt, 'HandItems', 'compound');
  const listed = [main, off, ...listField(nbt, 'ArmorItems', 'compound')];
  const equipment = field(nbt, 'equipment', 'compound');
  const limbs = LIMBS.flatMap(([key, limb]) => {
    const angles = tripleOf(listField(field(nbt, 'Pose', 'compound'), key, 'float'));
    return angles ? [[limb, angles] as const] : [];
  });
  return {
    gear: GEAR.map((name, slot) => savedStackOf(field(equipment, name, 'compound') ?? listed[slot], version)),
    looks: {
      stand: {
        isSmall: flag(nbt, 'Small'),
        hasArms: flag(nbt, 'ShowArms'),
        hasBasePlate: !flag(nbt, 'NoBasePlate'),
        isMarker: flag(nbt, 'Marker'),
        pose: Object.fromEntries(limbs),
      },
    },
  };
};

/** Of three scales, it keeps the height's. */
function displayLooks(nbt: Compound): FoundEntity['looks'] {
  const scales = tripleOf(listField(field(nbt, 'transformation', 'compound'), 'scale', 'float'));
  const billboard = BILLBOARDS.find((name) => name === field(nbt, 'billboard', 'string'));
  return { billboard: billboard ?? 'fixed', scale: scales?.[1] ?? 1 };
}

const blockDisplay: Reader = (nbt, version) => {
  const saved = field(nbt, 'block_state', 'compound');
  const properties = Object.entries(field(saved, 'Properties', 'compound') ?? {});
  const state = Object.fromEntries(properties.map(([name, value]) => [name, String(value?.value)]));
  const type = currentName(field(saved, 'Name', 'string') ?? 'air', version);
  return { block: { type, state }, looks: displayLooks(nbt) };
};

const READERS = new Map<string, Reader>([
  ['minecraft:item_frame', frame],
  ['minecraft:glow_item_frame', frame],
  ['minecraft:painting', painting],
  ['minecraft:armor_stand', stand],
  ['minecraft:block_display', blockDisplay],
  ['minecraft:text_display', (nbt, version) => ({ text: textOf(nbt.text, version), looks: displayLooks(nbt) })],
  [
    'minecraft:item_display',
    (nbt, version) => ({ item: savedStackOf(field(nbt, 'item', 'compound'), version), looks: displayLooks(nbt) }),
  ],
]);

/** Undefined for a type that is not read, and for one that is nowhere. */
export function readEntity(type: string, nbt: Compound, version: number, isRider: boolean): FoundEntity | undefined {
  const read = READERS.get(type);
  const position = tripleOf(listField(nbt, 'Pos', 'double'));
  if (!read || !position?.every((coordinate) => Math.abs(coordinate) <= MAX_COORDINATE)) return undefined;
  const [yaw = 0, pitch = 0] = listField(nbt, 'Rotation', 'float').map((turn) => (Number.isFinite(turn) ? turn : 0));
  return {
    id: uuidOf(nbt.UUID) ?? `${type} ${position}`,
    type,
    position,
    yaw,
    pitch,
    customName: textOf(nbt.CustomName, version),
    showsName: flag(nbt, 'CustomNameVisible'),
    tags: listField(nbt, 'Tags', 'string'),
    condition: {
      isGlowing: flag(nbt, 'Glowing'),
      isInvulnerable: flag(nbt, 'Invulnerable') || flag(nbt, 'Fixed'),
      isSilent: flag(nbt, 'Silent'),
      isInvisible: flag(nbt, 'Invisible'),
      // A marker never falls, and a rider is to stay where its vehicle held it.
      hasGravity: !flag(nbt, 'NoGravity') && !flag(nbt, 'Marker') && !isRider,
    },
    ...read(nbt, version),
  };
}
