import { currentName } from '../chunks/block-states.ts';
import type { PlayerState, SavedStack } from '../database/index.ts';
import { type Compound, field, listField, writeNbt } from '../nbt/index.ts';
import { readAbilities, readExperience, readRespawnPoint, readVitals } from './body-tags.ts';
import { checkedVersion, DamagedFile, numberField } from './dat-file.ts';
import { clamp } from './number-tags.ts';
import type { InheritedPlayer } from './world-shelf.ts';

const GAME_MODES = ['survival', 'creative', 'adventure', 'spectator'] as const;
const CARRIED_SLOTS = 36;
const ENDER_CHEST_SLOTS = 27;
/** Our slots from 36 on. Until 1.21.4 they are numbered in `Inventory`, and then named in `equipment`. */
const WORN = [
  { oldSlot: 100, name: 'feet' },
  { oldSlot: 101, name: 'legs' },
  { oldSlot: 102, name: 'chest' },
  { oldSlot: 103, name: 'head' },
  { oldSlot: -106, name: 'offhand' },
] as const;

/** Undefined for no item. */
export function savedStackOf(item: Compound | undefined, dataVersion: number): Omit<SavedStack, 'slot'> | undefined {
  const type = currentName(field(item, 'id', 'string') ?? 'air', dataVersion);
  const count = numberField(item, 'count') ?? 1;
  if (type === 'minecraft:air' || count < 1) return undefined;
  const value = field(item, 'components', 'compound');
  if (!value || Object.keys(value).length === 0) return { type, count };
  return { type, count, components: { dataVersion, nbt: writeNbt({ value }).toString('base64') } };
}

function readStack(item: Compound | undefined, slot: number, dataVersion: number): SavedStack[] {
  const stack = savedStackOf(item, dataVersion);
  return stack ? [{ slot, ...stack }] : [];
}

const bySlot = (root: Compound, key: string) =>
  new Map(listField(root, key, 'compound').map((item) => [numberField(item, 'Slot'), item]));

function readEnderChest(root: Compound, version: number): SavedStack[] {
  const numbered = bySlot(root, 'EnderItems');
  return Array.from({ length: ENDER_CHEST_SLOTS }, (_, slot) => readStack(numbered.get(slot), slot, version)).flat();
}

function readInventory(root: Compound, version: number): SavedStack[] {
  const numbered = bySlot(root, 'Inventory');
  const equipment = field(root, 'equipment', 'compound');
  return [
    ...Array.from({ length: CARRIED_SLOTS }, (_, slot) => numbered.get(slot)),
    ...WORN.map(({ oldSlot, name }) => field(equipment, name, 'compound') ?? numbered.get(oldSlot)),
  ].flatMap((item, slot) => readStack(item, slot, version));
}

/** Reads a player's file. `world` is the name of the one that they are in, and `worldOf` names that of a dimension. */
export function readPlayer(
  file: string,
  root: Compound,
  world: string,
  worldOf: (dimension: string) => string,
): InheritedPlayer {
  const version = checkedVersion(file, root);
  const [x = NaN, y = NaN, z = NaN] = listField(root, 'Pos', 'double');
  if (![x, y, z].every(Number.isFinite)) throw new DamagedFile(file, 'it has no position');
  const [yaw = 0, pitch = 0] = listField(root, 'Rotation', 'float').map((turn) => (Number.isFinite(turn) ? turn : 0));
  const firstSeenMs = numberField(field(root, 'bukkit', 'compound'), 'firstPlayed');
  const tags = listField(root, 'Tags', 'string');
  const state: PlayerState = {
    location: { world, x, y, z, yaw, pitch },
    gameMode: GAME_MODES[numberField(root, 'playerGameType') ?? 0] ?? 'survival',
    isFlying: Boolean(numberField(field(root, 'abilities', 'compound'), 'flying')),
    heldSlot: clamp(numberField(root, 'SelectedItemSlot') ?? 0, 0, 8),
    inventory: readInventory(root, version),
    enderChest: readEnderChest(root, version),
    vitals: readVitals(root),
    experience: readExperience(root),
    abilities: readAbilities(root),
    respawnPoint: readRespawnPoint(root, worldOf),
    ...(tags.length > 0 && { tags }),
    ...(firstSeenMs ? { firstSeenMs } : {}),
  };
  const texts = Object.entries(field(root, 'BukkitValues', 'compound') ?? {}).flatMap(([key, value]) =>
    value?.type === 'string' ? [[key, value.value]] : [],
  );
  return { state, pdc: Object.fromEntries(texts) };
}
