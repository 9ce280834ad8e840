import type { Caller } from '@yeow/catalogue';
import { type Events, OVERTAKEN } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import type { Subject } from '../entities/index.ts';
import { type ItemStack, stackSizeOf, withCount } from '../items/index.ts';
import type { Materials } from '../materials/materials.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Player } from '../players/player.ts';
import type { Point } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import type { Worlds } from '../worlds/worlds.ts';
import type { DroppedItem, Launch } from './dropped-item.ts';
import { eventFields, watch } from './event-fields.ts';
import { laidAtFeetOf, spilledAt, thrownBy } from './launches.ts';
import { Lifetime } from './lifetime.ts';
import { Litter, type LitterParts } from './litter.ts';
import { Merging } from './merging.ts';
import { Pickups } from './pickups.ts';
import { ItemSubject } from './subject.ts';

/** The most entities that one stack is split into. The last holds all the rest. */
const MAX_PIECES = 64;

interface Parts extends LitterParts {
  readonly materials: Materials;
  readonly worlds: Worlds;
  readonly events: Events;
  random(): number;
}

/** Items that lie in the world. */
export class Drops implements Mechanic {
  readonly #parts: Parts;
  readonly #litter: Litter;
  readonly #merging: Merging;
  readonly #lifetime: Lifetime;
  readonly #pickups: Pickups;

  constructor(parts: Parts) {
    const litter = new Litter(parts);
    const merging = new Merging(litter);
    this.#parts = parts;
    this.#litter = litter;
    this.#merging = merging;
    this.#lifetime = new Lifetime({ ...parts, litter, merging });
    this.#pickups = new Pickups({ ...parts, litter, merging });
  }

  /** Whether the limits allow another item there. */
  hasRoom(world: World, at: Point): boolean {
    return this.#litter.roomAt(world, at) > 0;
  }

  /** Throws a `TaskError` unless they do. */
  requireRoom(world: World, at: Point): void {
    this.#litter.requireRoom(world, at);
  }

  subjectOf(item: DroppedItem): Subject {
    return new ItemSubject(item, this.#litter, this.#parts.worlds);
  }

  /** For a change of its condition, which may set it moving. */
  touch(item: DroppedItem): void {
    this.#litter.push(item, item.body.velocity);
  }

  /** Puts stacks of any count into the world, with no event. It never refuses, so that nothing is lost. */
  scatter(world: World, at: Point, stacks: readonly ItemStack[]): void {
    for (const stack of stacks) this.#put(world, stack, () => spilledAt(at, this.#parts.random));
  }

  /** The same for a stack that is to be one entity. Gives its UUID. */
  spawn(world: World, at: Point, stack: ItemStack): string {
    return this.#litter.add(world, stack, spilledAt(at, this.#parts.random)).uuid;
  }

  /** The same with `entitySpawn`, before which `prepare` sets it up. Undefined if that was cancelled or overtaken. */
  offer(
    world: World,
    at: Point,
    stack: ItemStack,
    prepare: (item: DroppedItem) => void,
    cause: Caller,
  ): Eventually<DroppedItem | undefined> {
    const item = this.#litter.offer(world, stack, spilledAt(at, this.#parts.random));
    try {
      prepare(item);
    } catch (error) {
      this.#litter.admit(item, false);
      throw error;
    }
    const outcome = this.#parts.events.raise('entitySpawn', {
      cause,
      fields: () => ({ entity: item.uuid, entityType: item.typeKey, world: world.name, x: at.x, y: at.y, z: at.z }),
      settle: ({ cancelled }) => (this.#litter.admit(item, !cancelled) || cancelled ? undefined : OVERTAKEN),
    });
    return andThen(outcome, ({ cancelled }) => (cancelled ? undefined : item));
  }

  /** Also one that is offered. */
  find(uuid: string): DroppedItem | undefined {
    const inWorlds = this.#parts.worlds.all.values().map(({ drops }) => drops.find(uuid));
    return this.#litter.findOffered(uuid) ?? inWorlds.find(Boolean);
  }

  /** Adds a stack of any count to a player's inventory, and drops what does not fit at their feet. */
  give(player: Player, stack: ItemStack): void {
    const rest = withCount(stack, player.inventory.add(stack));
    if (rest) this.#put(player.world, rest, () => laidAtFeetOf(player));
  }

  /**
   * Raises `playerDropItem`, and throws the stack ahead of the player. It stays in its slot until the verdict. Then
   * `take` removes it from there, or gives false if it is no longer there. True if it was thrown.
   */
  throwFrom(player: Player, stack: ItemStack, take: () => boolean): Eventually<boolean> {
    const { events, items, random } = this.#parts;
    const { world } = player;
    const isAsBefore = watch(player);
    if (!player.canAct || !this.hasRoom(world, player.location)) return false;
    // It leaves from the place that the listeners were told of, wherever the player is by then.
    const launch = thrownBy(player, random);
    const outcome = events.raise('playerDropItem', {
      fields: () => eventFields(items, player, stack, launch.at),
      settle: ({ cancelled }) => {
        if (cancelled) return undefined;
        if (!isAsBefore() || !this.hasRoom(world, launch.at) || !take()) return OVERTAKEN;
        this.#litter.add(world, stack, launch);
        return undefined;
      },
    });
    return andThen(outcome, ({ cancelled }) => !cancelled);
  }

  /** For a world that is being opened. */
  furnish(world: World): Promise<void> {
    return this.#litter.load(world);
  }

  step(): void {
    const { all } = this.#parts.worlds;
    for (const world of all) this.#lifetime.step(world);
    this.#merging.step();
    for (const world of all) this.#pickups.step(world);
  }

  flush(): void {
    this.#litter.flush();
  }

  /** In full stacks, as far as the limits allow. */
  #put(world: World, stack: ItemStack, launch: () => Launch): void {
    for (let left = stack.count, pieces = 1; left > 0; pieces++) {
      const next = launch();
      const isLast = pieces === MAX_PIECES || this.#litter.roomAt(world, next.at) <= 1;
      const count = isLast ? left : Math.min(left, stackSizeOf(stack));
      this.#litter.add(world, { ...stack, count }, next);
      left -= count;
    }
  }
}
