import type { LocationPatch, TaskParams, TaskResult } from '@yeow/catalogue';
import type { ItemStack } from './item-stack.ts';
import { Location, type WorldLocation } from './location.ts';
import { nothing, send, type TaskOptions } from './tasks.ts';

/** The least and greatest coordinates of a body. */
export type BoundingBox = TaskResult<'entity.getBoundingBox'>;
/** In blocks per tick. */
export type Velocity = TaskResult<'entity.getVelocity'>;
/** An entity at one moment. It is deeply frozen. */
export type EntitySnapshot = Readonly<Omit<TaskResult<'entity.snap'>, 'location' | 'tags'>> & {
  /** Where it is. */
  readonly location: WorldLocation;
  /** In the order in which they were added. */
  readonly tags: readonly string[];
};

/**
 * A handle on a player or a dropped item. Once that is gone, every call rejects with `Entity not found`.
 *
 * @example
 * await new Entity(player.uuid).addTag('red');
 */
export class Entity {
  /** Its lasting identity. */
  readonly uuid: string;

  /** Makes a handle without asking the server whether there is such an entity. */
  constructor(uuid: string) {
    this.uuid = uuid;
  }

  /** Null if there is none. */
  static get(uuid: string, options?: TaskOptions): Promise<Entity | null> {
    return send('entity.get', { uuid }, options, (found) => found && new Entity(found.uuid));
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

  /** `minecraft:player` or `minecraft:item`. */
  getType(options?: TaskOptions): Promise<string> {
    return send('entity.getType', { uuid: this.uuid }, options);
  }

  /** A player's name. For an item, its custom name or else that of its type. */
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

  /** Whether the custom name floats above a dropped item. */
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

  /** True for a player from a death until the respawn. */
  isDead(options?: TaskOptions): Promise<boolean> {
    return send('entity.isDead', { uuid: this.uuid }, options);
  }

  /** Takes a dropped item out of the world. Rejects for a player. */
  remove(options?: TaskOptions): Promise<void> {
    return send('entity.remove', { uuid: this.uuid }, options, nothing);
  }

  /** What a dropped item holds. Null for a player. */
  getItem(options?: TaskOptions): Promise<ItemStack | null> {
    return send('entity.getItem', { uuid: this.uuid }, options);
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

function toSnapshot(fields: TaskResult<'entity.snap'>): EntitySnapshot {
  return Object.freeze({ ...fields, location: Location.from(fields.location), tags: Object.freeze(fields.tags) });
}
