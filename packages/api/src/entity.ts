import type { LocationPatch, TaskParams, TaskResult } from '@yeow/catalogue';
import { EntityState } from './entity-state.ts';
import type { ItemStack } from './item-stack.ts';
import { Location, type WorldLocation } from './location.ts';
import { nothing, send, type TaskOptions } from './tasks.ts';

/** The least and greatest coordinates of a body. */
export type BoundingBox = TaskResult<'entity.getBoundingBox'>;
/** In blocks per tick. */
export type Velocity = TaskResult<'entity.getVelocity'>;
/** An entity, or its UUID. */
export type EntityTarget = Pick<Entity, 'uuid'> | string;
/** What can be changed of an entity. Most suit only some types. */
export type EntitySettings = Omit<TaskParams<'entity.configure'>, 'uuid'>;
/** How a new entity is to be. */
export type SpawnOptions = Omit<TaskParams<'world.spawnEntity'>, 'world' | 'type' | 'x' | 'y' | 'z'>;
/** An entity at one moment. It is deeply frozen. */
export type EntitySnapshot = Readonly<Omit<TaskResult<'entity.snap'>, 'location' | 'tags'>> & {
  /** Where it is. */
  readonly location: WorldLocation;
  /** In the order in which they were added. */
  readonly tags: readonly string[];
};

/**
 * A handle on an entity of any type. Once that is gone, every call rejects with `Entity not found`.
 *
 * @example
 * await new Entity(player.uuid).addTag('red');
 */
export class Entity extends EntityState {
  /** Null if there is none. */
  static get(uuid: string, options?: TaskOptions): Promise<Entity | null> {
    return send('entity.get', { uuid }, options, (found) => found && new Entity(found.uuid));
  }

  /**
   * Spawns one of any type. Null if a handler cancelled that. Rejects past the limits.
   *
   * @example
   * await Entity.spawn('text_display', location, { text: '<gold>Shop', persistent: false });
   */
  static spawn(
    type: string,
    location: LocationPatch & { world: string },
    how?: SpawnOptions,
    options?: TaskOptions,
  ): Promise<Entity | null> {
    const { world, x, y, z, yaw, pitch } = location;
    return send('world.spawnEntity', { yaw, pitch, ...how, world, type, x, y, z }, options, (uuid) =>
      uuid ? new Entity(uuid) : null,
    );
  }

  /** Those of up to 1,000 UUIDs that are gone for good, and not just in a world that is not loaded. */
  static getGone(uuids: string[], options?: TaskOptions): Promise<string[]> {
    return send('entity.getGone', { uuids }, options);
  }

  /** Reads all the entities that meet a filter, in one task. */
  static query(filter: TaskParams<'entity.query'>, options?: TaskOptions): Promise<EntitySnapshot[]> {
    const { world, type, tags, near } = filter;
    return send('entity.query', { world, type, tags, near }, options, (all) => all.map(toSnapshot));
  }

  /** Reads the commonly used fields in one task. */
  snap(options?: TaskOptions): Promise<EntitySnapshot> {
    return send('entity.snap', { uuid: this.uuid }, options, toSnapshot);
  }

  /** Such as `minecraft:zombie`. */
  getType(options?: TaskOptions): Promise<string> {
    return send('entity.getType', { uuid: this.uuid }, options);
  }

  /** A player's name. For another entity, its custom name or else that of its type. */
  getName(options?: TaskOptions): Promise<string> {
    return send('entity.getName', { uuid: this.uuid }, options);
  }

  /** Empty if there is none. */
  getCustomName(options?: TaskOptions): Promise<string> {
    return send('entity.getCustomName', { uuid: this.uuid }, options);
  }

  /** It takes `§` codes, not tags. Null clears it. */
  setCustomName(value: string | null, options?: TaskOptions): Promise<void> {
    return send('entity.setCustomName', { uuid: this.uuid, value }, options, nothing);
  }

  /** Whether the custom name floats above it. */
  setCustomNameVisible(value: boolean, options?: TaskOptions): Promise<void> {
    return send('entity.setCustomNameVisible', { uuid: this.uuid, value }, options, nothing);
  }

  /** The name of its world. */
  getWorld(options?: TaskOptions): Promise<string> {
    return send('entity.getWorld', { uuid: this.uuid }, options);
  }

  /** The middle of its underside. */
  getLocation(options?: TaskOptions): Promise<WorldLocation> {
    return send('entity.getLocation', { uuid: this.uuid }, options, (location) => Location.from(location));
  }

  /** What is left out stays as it is. False if a `playerTeleport` handler cancelled the move. */
  teleport(location: LocationPatch, options?: TaskOptions): Promise<boolean> {
    const { x, y, z, yaw, pitch, world } = location;
    return send('entity.teleport', { uuid: this.uuid, x, y, z, yaw, pitch, world }, options);
  }

  /** The space that its body takes. */
  getBoundingBox(options?: TaskOptions): Promise<BoundingBox> {
    return send('entity.getBoundingBox', { uuid: this.uuid }, options);
  }

  /** A player's is that of their last move. */
  getVelocity(options?: TaskOptions): Promise<Velocity> {
    return send('entity.getVelocity', { uuid: this.uuid }, options);
  }

  /** Launches it, at up to 10 blocks per tick along each axis. */
  setVelocity({ x, y, z }: Velocity, options?: TaskOptions): Promise<void> {
    return send('entity.setVelocity', { uuid: this.uuid, x, y, z }, options, nothing);
  }

  /** Whether a block bears it. */
  isOnGround(options?: TaskOptions): Promise<boolean> {
    return send('entity.isOnGround', { uuid: this.uuid }, options);
  }

  /** The name that 0.5 has for {@link isOnGround}. */
  isOnGroundAsync(options?: TaskOptions): Promise<boolean> {
    return this.isOnGround(options);
  }

  /** True for a player from a death until the respawn, and for a mob while it falls. */
  isDead(options?: TaskOptions): Promise<boolean> {
    return send('entity.isDead', { uuid: this.uuid }, options);
  }

  /** Takes it out of the world, with no death and no drops. Rejects for a player. */
  remove(options?: TaskOptions): Promise<void> {
    return send('entity.remove', { uuid: this.uuid }, options, nothing);
  }

  /** The stack that a dropped item is, or that a frame or a display shows. */
  getItem(options?: TaskOptions): Promise<ItemStack | null> {
    return send('entity.getItem', { uuid: this.uuid }, options);
  }

  /** Changes the settings that are given. Rejects if one does not suit its type. */
  configure(settings: EntitySettings, options?: TaskOptions): Promise<void> {
    return send('entity.configure', { ...settings, uuid: this.uuid }, options, nothing);
  }

  /** The UUID of who is blamed for a projectile or for TNT. */
  getShooter(options?: TaskOptions): Promise<string | null> {
    return send('entity.getShooter', { uuid: this.uuid }, options);
  }

  /** Null blames nobody. */
  setShooter(shooter: EntityTarget | null, options?: TaskOptions): Promise<void> {
    return send('entity.setShooter', { uuid: this.uuid, shooter: shooter && uuidOf(shooter) }, options, nothing);
  }

  /** The UUIDs of those who ride it. */
  getPassengers(options?: TaskOptions): Promise<string[]> {
    return send('entity.getPassengers', { uuid: this.uuid }, options);
  }

  /** The UUID of what it rides. */
  getVehicle(options?: TaskOptions): Promise<string | null> {
    return send('entity.getVehicle', { uuid: this.uuid }, options);
  }

  /** Seats another entity on it. False if that would make a ring, or a move was cancelled. */
  addPassenger(passenger: EntityTarget, options?: TaskOptions): Promise<boolean> {
    return send('entity.addPassenger', { uuid: this.uuid, passenger: uuidOf(passenger) }, options);
  }

  /** False if that entity does not ride it. */
  removePassenger(passenger: EntityTarget, options?: TaskOptions): Promise<boolean> {
    return send('entity.removePassenger', { uuid: this.uuid, passenger: uuidOf(passenger) }, options);
  }

  /** Tags are saved with the entity, and shared by all plugins, scripts and commands. */
  getTags(options?: TaskOptions): Promise<string[]> {
    return send('entity.getTags', { uuid: this.uuid }, options);
  }

  /** Letter case counts. */
  hasTag(tag: string, options?: TaskOptions): Promise<boolean> {
    return send('entity.hasTag', { uuid: this.uuid, tag }, options);
  }

  /** False if it has the tag already. Rejects past 255 characters, or 1,024 tags. */
  addTag(tag: string, options?: TaskOptions): Promise<boolean> {
    return send('entity.addTag', { uuid: this.uuid, tag }, options);
  }

  /** False if it lacks the tag. */
  removeTag(tag: string, options?: TaskOptions): Promise<boolean> {
    return send('entity.removeTag', { uuid: this.uuid, tag }, options);
  }
}

export const uuidOf = (target: EntityTarget): string => (typeof target === 'string' ? target : target.uuid);

function toSnapshot(fields: TaskResult<'entity.snap'>): EntitySnapshot {
  return Object.freeze({
    ...fields,
    location: Location.from(fields.location),
    tags: Object.freeze(fields.tags),
    velocity: Object.freeze(fields.velocity),
  });
}
