import type { SavedEntity, SavedStack } from '@yeow/storage';
import { packCondition, type SavedCondition, unpackCondition } from '../entities/condition.ts';
import { packLabels, pointOf, type SavedLabels, type Triple, unpackLabels } from '../entities/records.ts';
import type { ItemStack, Items } from '../items/index.ts';
import type { Materials } from '../materials/materials.ts';
import { chunkOf } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import { Figure, type Memory } from './figure.ts';
import type { FigureLooks } from './looks.ts';
import { entityType } from './types.ts';

const VERSION = 1;

type Stack = Omit<SavedStack, 'slot'>;

/** Items and blocks go by name, since their numbers are those of one version of the game. */
interface State {
  readonly version: number;
  readonly position: Triple;
  readonly velocity: Triple;
  readonly look: readonly [yaw: number, pitch: number];
  readonly ticksLived: number;
  readonly health: readonly [now: number, most: number];
  readonly memory: Memory;
  readonly looks: Omit<FigureLooks, 'item' | 'blockState'>;
  readonly item?: Stack | undefined;
  readonly block?: ReturnType<Materials['describe']> | undefined;
  readonly gear?: readonly (Stack | null)[] | undefined;
  readonly condition?: SavedCondition | undefined;
  readonly labels?: SavedLabels;
  /** The UUID of what it rides. */
  readonly vehicle?: string | undefined;
}

export interface RecordParts {
  readonly items: Items;
  readonly materials: Materials;
  nextEntityId(): number;
}

export function toRecord(figure: Figure, { items, materials }: RecordParts): SavedEntity {
  const { uuid, world, type, body, gear, labels, condition } = figure;
  const { x, y, z, velocity } = body;
  const { item, blockState, isAggressive: _, ...looks } = figure.looks;
  const { shooterEntityId: __, ...memory } = figure.memory;
  const state: State = {
    version: VERSION,
    position: [x, y, z],
    velocity: [velocity.x, velocity.y, velocity.z],
    look: [figure.yaw, figure.pitch],
    ticksLived: condition.ticksLived,
    health: [figure.health, figure.maxHealth],
    memory,
    looks,
    item: item && items.toSaved(item),
    block: blockState === undefined ? undefined : materials.describe(blockState),
    gear: gear.some(Boolean) ? gear.map((stack) => (stack ? items.toSaved(stack) : null)) : undefined,
    condition: packCondition(condition),
    ...packLabels(labels),
    vehicle: condition.vehicle?.uuid,
  };
  return { uuid, world: world.name, chunkX: chunkOf(x), chunkZ: chunkOf(z), type: type.key, state };
}

export const vehicleIn = ({ state }: SavedEntity): string | undefined => (state as State).vehicle;

/** Throws an error that says why, if this version cannot read it. */
export function fromRecord(record: SavedEntity, world: World, { items, materials, nextEntityId }: RecordParts): Figure {
  const { version, position, velocity, look, ticksLived, health, item, block, gear, labels, ...rest } =
    record.state as State;
  if (version !== VERSION) throw new Error(`its format is version ${version}, and this server reads ${VERSION}`);
  const numbers = [...position, ...velocity, ...look, ...health, ticksLived];
  if (numbers.length !== 11 || !numbers.every(Number.isFinite)) throw new Error('it is damaged');
  const stackOf = (saved: Stack): ItemStack => {
    const stack = items.fromSaved(saved);
    if (!stack) throw new Error(`there is no item ${saved.type}`);
    return stack;
  };

  const figure = new Figure(nextEntityId(), record.uuid, entityType(record.type), world, pointOf(position));
  Object.assign(figure.body.velocity, pointOf(velocity));
  [figure.yaw, figure.pitch] = look;
  [figure.health, figure.maxHealth] = health;
  figure.memory = { ...rest.memory };
  figure.looks = {
    ...rest.looks,
    ...(item && { item: stackOf(item) }),
    ...(block && { blockState: materials.stateOf(block.type, block.state) }),
  };
  if (gear) figure.gear = gear.map((saved) => (saved ? stackOf(saved) : undefined));
  if (labels) figure.labels = unpackLabels(labels);
  unpackCondition(rest.condition, figure.condition);
  figure.condition.ticksLived = ticksLived;
  return figure;
}
