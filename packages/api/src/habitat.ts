import type { SpawnOptions } from './entity.ts';
import type { ItemStack } from './item-stack.ts';
import { Level } from './level.ts';
import { nothing, send, type TaskOptions } from './tasks.ts';

/** The part of `World` that makes and finds entities. */
export abstract class Habitat extends Level {
  /** Drops items that players can pick up. With a type in place of an item, `amount` is 1 unless given. */
  dropItem(
    x: number,
    y: number,
    z: number,
    item: ItemStack | string,
    amount?: number,
    options?: TaskOptions,
  ): Promise<void> {
    const dropped = typeof item === 'string' ? { itemType: item, amount } : { item };
    return send('world.dropItem', { world: this.name, x, y, z, ...dropped }, options, nothing);
  }

  /** Drops an item as one entity, and gives its UUID. */
  spawnItem(x: number, y: number, z: number, item: ItemStack, options?: TaskOptions): Promise<string> {
    return send('world.spawnItem', { world: this.name, x, y, z, item }, options);
  }

  /** Spawns an entity of any type, and gives its UUID. Null if a handler cancelled that. Rejects past the limits. */
  spawnEntity(type: string, x: number, y: number, z: number, how?: SpawnOptions & TaskOptions): Promise<string | null> {
    return send('world.spawnEntity', { ...how, type, world: this.name, x, y, z }, how);
  }

  /** A `power` of 4 is that of TNT, and 1,000 the most. False if a `blockExplode` handler cancelled it. */
  createExplosion(
    x: number,
    y: number,
    z: number,
    power?: number,
    setFire?: boolean,
    breakBlocks?: boolean,
    options?: TaskOptions,
  ): Promise<boolean> {
    return send('world.createExplosion', { world: this.name, x, y, z, power, setFire, breakBlocks }, options);
  }

  /** Lightning that hurts and burns. */
  strikeLightning(x: number, y: number, z: number, options?: TaskOptions): Promise<void> {
    return send('world.strikeLightning', { world: this.name, x, y, z }, options, nothing);
  }

  /** Only its flash and thunder. */
  strikeLightningEffect(x: number, y: number, z: number, options?: TaskOptions): Promise<void> {
    return send('world.strikeLightningEffect', { world: this.name, x, y, z }, options, nothing);
  }

  /** The UUIDs of all its entities, with the players. */
  getEntities(options?: TaskOptions): Promise<string[]> {
    return send('world.getEntities', { world: this.name }, options);
  }

  /** The UUIDs of the entities in a box, not a sphere, that goes `radius` each way from the point. */
  getNearbyEntities(x: number, y: number, z: number, radius: number, options?: TaskOptions): Promise<string[]> {
    return send('world.getNearbyEntities', { world: this.name, x, y, z, radius }, options);
  }
}
