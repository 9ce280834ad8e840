import { currentName } from '../chunks/block-states.ts';
import type { PlayerState, SavedStack } from '../database/index.ts';
import { type Compound, field, listField, writeNbt } from '../nbt/index.ts';
import { checkedVersion, DamagedFile, numberField } from './dat-file.ts';
import { clamp } from './number-tags.ts';
import type { InheritedPlayer } from './world-shelf.ts';

const GAME_MODES = ['survival', 'creative', 'adventure', 'spectator'] as const;
const CARRIED_SLOTS = 36;
/** Our slots from 36 on. Until 1.21.4 they are numbered in `Inventory`, and then named in `equipment`. */
const WORN = [
  { oldSlot: 100, name: 'feet' },
  { oldSlot: 101, name: 'legs' },
  { oldSlot: 102, name: 'chest' },
  { oldSlot: 103, name: 'head' },
  { oldSlot: -106, name: 'offhand' },
] as const;

function readStack(item: Compound | undefined, slot: number, dataVersion: number): SavedStack[] {
  const type = currentName(field(item, 'id', 'string') ?? 'air', dataVersion);
  const count = numberField(item, 'count') ?? 1;
  if (type === 'minecraft:air' || count < 1) return [];
  const value = field(item, 'components', 'compound');
  if (!value || Object.keys(value).length === 0) return [{ slot, type, count }];
  return [{ slot, type, count, components: { dataVersion, nbt: writeNbt({ value }).toString('base64') } }];
}

function readInventory(root: Compound, version: number): SavedStack[] {
  const numbered = new Map(listField(root, 'Inventory', 'compound').map((item) => [numberField(item, 'Slot'), item]));
  const equipment = field(root, 'equipment', 'compound');
  return [
    ...Array.from({ length: CARRIED_SLOTS }, (_, slot) => numbered.get(slot)),
    ...WORN.map(({ oldSlot, name }) => field(equipment, name, 'compound') ?? numbered.get(oldSlot)),
  ].flatMap((item, slot) => readStack(item, slot, version));
}

/** Reads a player's file, but for the name of the world that they are in. */
export function readPlayer(file: string, root: Compound): (world: string) => InheritedPlayer {
  const version = checkedVersion(file, root);
  const [x = NaN, y = NaN, z = NaN] = listField(root, 'Pos', 'double');
  if (![x, y, z].every(Number.isFinite)) throw new DamagedFile(file, 'it has no position');
  const [yaw = 0, pitch = 0] = listField(root, 'Rotation', 'float').map((turn) => (Number.isFinite(turn) ? turn : 0));
  const firstSeenMs = numberField(field(root, 'bukkit', 'compound'), 'firstPlayed');
  const state: Omit<PlayerState, 'location'> = {
    gameMode: GAME_MODES[numberField(root, 'playerGameType') ?? 0] ?? 'survival',
    isFlying: Boolean(numberField(field(root, 'abilities', 'compound'), 'flying')),
    heldSlot: clamp(numberField(root, 'SelectedItemSlot') ?? 0, 0, 8),
    inventory: readInventory(root, version),
    ...(firstSeenMs ? { firstSeenMs } : {}),
  };
  const texts = Object.entries(field(root, 'BukkitValues', 'compound') ?? {}).flatMap(([key, value]) =>
    value?.type === 'string' ? [[key, value.value]] : [],
  );
  return (world) => ({ state: { location: { world, x, y, z, yaw, pitch }, ...state }, pdc: Object.fromEntries(texts) });
}
