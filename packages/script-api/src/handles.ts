/** The handles and records that several features pass between them. */
import type { TaskResult } from '@yeow/catalogue';
import { type Handle, instance, number, record, type ValueOf } from './describe/types.ts';

export const vector3 = record('Vector3', { x: number, y: number, z: number });
export type Vector3 = ValueOf<typeof vector3>;
/** As a rotation, `x` is the pitch and `y` the yaw. */
export const vector2 = record('Vector2', { x: number, y: number });

/** One of the server's worlds, by the name that tasks know it by. */
export interface DimensionHandle {
  readonly facade: 'Dimension';
  readonly world: string;
}
export const dimension = instance<DimensionHandle>('Dimension');
export const dimensionOf = (world: string): DimensionHandle => ({ facade: 'Dimension', world });

/** A place, whatever block is there. Its coordinates are whole. */
export interface BlockHandle extends Readonly<Vector3> {
  readonly facade: 'Block';
  readonly world: string;
}
export const block = instance<BlockHandle>('Block');
export function blockOf(world: string, { x, y, z }: Vector3): BlockHandle {
  return { facade: 'Block', world, x: Math.floor(x), y: Math.floor(y), z: Math.floor(z) };
}

export interface EntityHandle {
  readonly facade: 'Entity' | 'Player';
  readonly uuid: string;
  /** Its key, such as `minecraft:item`. */
  readonly type: string;
}
export const entity = instance<EntityHandle>('Entity');

export const entityOf = (uuid: string, type: string): EntityHandle => ({ facade: 'Entity', uuid, type });

export interface PlayerHandle extends EntityHandle {
  readonly facade: 'Player';
  readonly name: string;
}
export const player = instance<PlayerHandle>('Player');
export function playerOf(uuid: string, name: string): PlayerHandle {
  return { facade: 'Player', type: 'minecraft:player', uuid, name };
}

/** A stack as tasks and events have it. */
export type Item = NonNullable<TaskResult<'inventory.getItem'>>;

/** A copy: changing it changes no slot. */
export interface ItemStackHandle {
  readonly facade: 'ItemStack';
  item: Item;
}
export const itemStack = instance<ItemStackHandle>('ItemStack');
export function itemStackOf(item: Item | null | undefined): ItemStackHandle | undefined {
  return item ? { facade: 'ItemStack', item } : undefined;
}

/** What tasks know it by, if they take such a thing. */
export function dataOf(handle: Handle): unknown {
  if (handle.facade === 'Entity' || handle.facade === 'Player') return (handle as EntityHandle).uuid;
  if (handle.facade === 'Dimension') return (handle as DimensionHandle).world;
  return handle.facade === 'ItemStack' ? (handle as ItemStackHandle).item : undefined;
}
