import type { TaskFamily } from '../declare.ts';
import { entitySettings, point, vector } from '../entity-values.ts';
import { item } from '../item.ts';
import { bool, done, int, limited, list, named, nullable, number, object, optional, string } from '../shapes.ts';
import { gameMode, key, legacy, location, locationPatchFields, uuid } from '../values.ts';
import { world } from './world/values.ts';

const customName = optional(limited(legacy, { maxLength: 1024 }));
const tags = optional(limited(list(string), { maxItems: 1024 }));
const sphere = { ...point, radius: limited(number, { minimum: 0 }) };
const tagged = { uuid, tag: string };

export const snapshotFields = {
  uuid,
  type: key,
  name: string,
  customName: legacy,
  location,
  isOnGround: bool,
  isDead: bool,
  tags: list(string),
  gamemode: nullable(gameMode),
  level: nullable(int),
  velocity: object(vector),
  health: nullable(number),
  maxHealth: nullable(number),
  fireTicks: int,
  vehicle: nullable(uuid),
};
const snapshot = named('EntitySnapshot', object(snapshotFields));

export const entityTasks = {
  'entity.get': {
    doc: 'Finds an entity of any type, players too. The other `entity.*` tasks fail for one that this does not find.',
    params: { uuid },
    result: nullable(object({ uuid })),
  },
  'entity.getGone': {
    doc: 'Those of up to 1,000 entities that are gone for good: in no loaded world, and not saved in another. It is not for players.',
    params: { uuids: limited(list(uuid), { maxItems: 1000 }) },
    result: list(uuid),
  },
  'entity.snap': {
    doc: 'An `EntitySnapshot`: `{uuid, type, name, customName, location, isOnGround, isDead, tags, gamemode, level, velocity, health, maxHealth, fireTicks, vehicle}`. `gamemode` and `level` are null but for a player, and health is for what is not living.',
    params: { uuid },
    result: snapshot,
  },
  'entity.query': {
    doc: 'The entities that meet all that is given: in `world`, of `type`, with all of `tags`, and within `near.radius` of a point. Online players come first, in the order of joining.',
    params: {
      world: optional(world),
      type: optional(key),
      tags,
      near: optional(object(sphere)),
    },
    result: list(snapshot),
  },
  'entity.getType': { doc: 'Such as `minecraft:zombie` or `minecraft:player`.', params: { uuid }, result: key },
  'entity.getName': {
    doc: "A player's name. For another entity, its custom name without codes, or else its type's name in English.",
    params: { uuid },
    result: string,
  },
  'entity.getCustomName': { doc: 'Empty if there is none.', params: { uuid }, result: legacy },
  'entity.setCustomName': {
    doc: "Null clears it. A player's lasts until they quit, and no client shows it.",
    params: { uuid, value: customName },
    result: done,
  },
  'entity.setCustomNameVisible': {
    doc: 'Whether the custom name floats above it.',
    params: { uuid, value: bool },
    result: done,
  },
  'entity.getWorld': { doc: 'The name of its world.', params: { uuid }, result: string },
  'entity.getLocation': { doc: "A dropped item's yaw and pitch are 0.", params: { uuid }, result: location },
  'entity.teleport': {
    doc: 'Moves it, and stops its motion. For a player it is `player.teleport`. Another entity is refused where the limits leave no room.',
    params: { uuid, ...locationPatchFields },
    result: bool,
  },
  'entity.getBoundingBox': {
    doc: 'The space that its body takes.',
    params: { uuid },
    result: object({ minX: number, minY: number, minZ: number, maxX: number, maxY: number, maxZ: number }),
  },
  'entity.getVelocity': {
    doc: "In blocks per tick. A player's is that of their last move or push, and 0 from 100 ms after it.",
    params: { uuid },
    result: object(vector),
  },
  'entity.setVelocity': {
    doc: 'In blocks per tick. Each part is brought within -10 to 10.',
    params: { uuid, ...vector },
    result: done,
  },
  'entity.isOnGround': { doc: 'For a player, as their client says.', params: { uuid }, result: bool },
  'entity.isDead': {
    doc: 'True for a player from a death until the respawn, and for a mob in the second that it takes to fall.',
    params: { uuid },
    result: bool,
  },
  'entity.remove': {
    doc: 'Takes it out of the world, with no death and no drops. An error for a player.',
    params: { uuid },
    result: done,
  },
  'entity.getItem': {
    doc: 'The stack that a dropped item is, or that a frame or a display shows.',
    params: { uuid },
    result: nullable(item),
  },
  'entity.getTags': {
    doc: 'Tags are saved with the entity, and shared by all plugins, scripts and commands.',
    params: { uuid },
    result: list(string),
  },
  'entity.hasTag': { doc: 'Letter case counts.', params: tagged, result: bool },
  'entity.addTag': {
    doc: 'False if it has the tag already. A tag has 1 to 255 characters, and an entity up to 1,024 tags.',
    params: tagged,
    result: bool,
  },
  'entity.removeTag': { doc: 'False if it lacks the tag.', params: tagged, result: bool },
} as const satisfies TaskFamily<'entity'>;

export const worldEntityTasks = {
  'world.spawnEntity': {
    doc: 'Raises `entitySpawn`, or `projectileLaunch` for a projectile with a `shooter`, and gives the UUID. Null if that was cancelled. [Entities](entities.md) has the settings and the limits.',
    params: {
      world,
      type: key,
      ...point,
      yaw: optional(number),
      pitch: optional(number),
      velocity: optional(object(vector)),
      shooter: optional(uuid),
      customName,
      customNameVisible: optional(bool),
      tags,
      glowing: optional(bool),
      invulnerable: optional(bool),
      silent: optional(bool),
      gravity: optional(bool),
      ...entitySettings,
    },
    result: nullable(uuid),
  },
  'world.getEntities': {
    doc: 'All of them, with the players, and also those in chunks that are not loaded.',
    params: { world },
    result: list(uuid),
  },
  'world.getNearbyEntities': {
    doc: 'Those whose bodies reach into the box that goes `radius` each way from the point.',
    params: { world, ...sphere },
    result: list(uuid),
  },
} as const satisfies TaskFamily<'world'>;
