import type { TaskResult } from '@yeow/catalogue';
import { Block } from './block.ts';
import type { Documented } from './documented.ts';
import { Location, type WorldLocation } from './location.ts';
import { nothing, send, type TaskOptions } from './tasks.ts';

interface SnapshotDocs {
  /** The world's name. */
  readonly name?: unknown;
  /** The time of day in ticks, 0 to 23999. */
  readonly time?: unknown;
  /** The lowest y that can hold a block. */
  readonly minY?: unknown;
  /** The highest y that can hold a block. */
  readonly maxY?: unknown;
}

/** A world at one moment. It is deeply frozen. */
export interface WorldSnapshot
  extends Documented<Readonly<Omit<TaskResult<'world.snap'>, 'spawnLocation' | 'players'>>, SnapshotDocs> {
  /** Where new players appear. */
  readonly spawnLocation: WorldLocation;
  /** The UUIDs of the players in it. */
  readonly players: readonly string[];
}

/**
 * A handle on a world. Block coordinates are truncated toward zero, so `Math.floor` a player's position first.
 *
 * @example
 * const { world, x, y, z } = await player.getLocation();
 * await new World(world).setBlock(Math.floor(x), Math.floor(y) - 1, Math.floor(z), 'gold_block');
 */
export class World {
  /** Such as `world`. */
  readonly name: string;

  /** Makes a handle without asking the server whether there is such a world. */
  constructor(name: string) {
    this.name = name;
  }

  /** Finds a world by name. Null if there is none. */
  static get(name: string, options?: TaskOptions): Promise<World | null> {
    return send('world.get', { name }, options, (found) => found && new World(found.name));
  }

  /** Every world. */
  static getAll(options?: TaskOptions): Promise<World[]> {
    return send('world.getAll', {}, options, (all) => all.map(({ name }) => new World(name)));
  }

  /** The time of day in ticks, 0 to 23999. Noon is 6000 and midnight 18000. */
  getTime(options?: TaskOptions): Promise<number> {
    return send('world.getTime', { world: this.name }, options);
  }

  /** Sets the time of day in ticks, modulo 24000. */
  setTime(value: number, options?: TaskOptions): Promise<void> {
    return send('world.setTime', { world: this.name, value }, options, nothing);
  }

  /** Reads a block with its whole state. Above and below the world it is `minecraft:void_air`. */
  getBlock(x: number, y: number, z: number, options?: TaskOptions): Promise<Block> {
    return send('world.getBlock', { world: this.name, x, y, z }, options, toBlock);
  }

  /**
   * Writes a block, given as a type or a {@link Block}. Rejects for an unknown type or a `y` outside the world. For
   * thousands of blocks, `postBatch` is quicker.
   *
   * @example
   * await world.setBlock(0, -60, 0, 'stone');
   */
  setBlock(x: number, y: number, z: number, block: Block | string, options?: TaskOptions): Promise<void> {
    const params =
      block instanceof Object
        ? { world: this.name, x, y, z, blockType: block.type, state: block.state }
        : { world: this.name, x, y, z, blockType: block };
    return send('world.setBlock', params, options, nothing);
  }

  /** The y of the top block that stops motion or holds a fluid; one below the world for an empty column. */
  getHighestBlockY(x: number, z: number, options?: TaskOptions): Promise<number> {
    return send('world.getHighestBlockY', { world: this.name, x, z }, options);
  }

  /**
   * Reads the commonly used fields in one task.
   *
   * @example
   * const { spawnLocation } = await world.snap();
   */
  snap(options?: TaskOptions): Promise<WorldSnapshot> {
    return send('world.snap', { world: this.name }, options, toSnapshot);
  }
}

function toBlock({ type, state, x, y, z, world }: TaskResult<'world.getBlock'>): Block {
  return new Block(type, state, new Location(x, y, z, 0, 0, world));
}

function toSnapshot(fields: TaskResult<'world.snap'>): WorldSnapshot {
  return Object.freeze({
    ...fields,
    spawnLocation: Location.from(fields.spawnLocation),
    players: Object.freeze(fields.players),
  });
}
