import type { SavedEntity, SavedStack } from '@yeow/storage';
import { packCondition, type SavedCondition, unpackCondition } from '../entities/condition.ts';
import { packLabels, pointOf, type SavedLabels, type Triple, unpackLabels } from '../entities/records.ts';
import type { Items } from '../items/index.ts';
import { chunkOf } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import { DroppedItem } from './dropped-item.ts';

export const ITEM_ENTITY = 'minecraft:item';
const VERSION = 1;

interface State {
  readonly version: number;
  /** Of one item, since the entity's count may be more than a slot's can be. */
  readonly item: Omit<SavedStack, 'slot'>;
  readonly count: number;
  readonly position: Triple;
  readonly velocity: Triple;
  readonly ageTicks: number;
  readonly delayTicks: number;
  readonly condition?: SavedCondition | undefined;
  readonly labels?: SavedLabels;
}

export function toRecord(dropped: DroppedItem, items: Items): SavedEntity {
  const { uuid, world, body, stack, ageTicks, delayTicks, labels } = dropped;
  const { x, y, z, velocity } = body;
  const state: State = {
    version: VERSION,
    item: items.toSaved({ ...stack, count: 1 }),
    count: stack.count,
    position: [x, y, z],
    velocity: [velocity.x, velocity.y, velocity.z],
    ageTicks,
    delayTicks,
    condition: packCondition(dropped.condition),
    ...packLabels(labels),
  };
  return { uuid, world: world.name, chunkX: chunkOf(x), chunkZ: chunkOf(z), type: ITEM_ENTITY, state };
}

/** Throws an error that says why, if this version cannot read it. */
export function fromRecord(record: SavedEntity, entityId: number, world: World, items: Items): DroppedItem {
  const { version, item, count, position, velocity, ageTicks, delayTicks, condition, labels } = record.state as State;
  if (version !== VERSION) throw new Error(`its format is version ${version}, and this server reads ${VERSION}`);
  const [at, speed] = [pointOf(position), pointOf(velocity)];
  const numbers = [...Object.values(at), ...Object.values(speed), ageTicks, delayTicks];
  if (!numbers.every(Number.isFinite) || !Number.isInteger(count) || count < 1) throw new Error('it is damaged');
  const one = items.fromSaved(item);
  if (!one) throw new Error(`there is no item ${item.type}`);
  const dropped = new DroppedItem(entityId, world, { ...one, count }, { at, velocity: speed, delayTicks }, record.uuid);
  dropped.ageTicks = ageTicks;
  unpackCondition(condition, dropped.condition);
  if (labels) dropped.labels = unpackLabels(labels);
  return dropped;
}
