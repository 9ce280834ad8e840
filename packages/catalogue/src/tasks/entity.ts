import type { TaskFamily } from '../declare.ts';
import { item } from '../item.ts';
import { bool, done, int, limited, list, named, nullable, number, object, optional, string } from '../shapes.ts';
import { coordinate, gameMode, key, legacy, location, locationPatchFields, uuid } from '../values.ts';
import { world } from './world/values.ts';

const vector = { x: number, y: number, z: number };
const sphere = { x: coordinate, y: coordinate, z: coordinate, radius: limited(number, { minimum: 0 }) };
const tagged = { uuid, tag: string };

const snapshot = named(
  'EntitySnapshot',
  object({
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
  }),
);

export const entityTasks = {
  'entity.get': {
    doc: 'Finds a player or a dropped item. The other `entity.*` tasks fail for one that this does not find.',
    params: { uuid },
    result: nullable(object({ uuid })),
  },
  'entity.snap': {
    doc: 'An `EntitySnapshot`: `{uuid, type, name, customName, location, isOnGround, isDead, tags, gamemode, level}`. The last two are null but for a player.',
    params: { uuid },
    result: snapshot,
  },
  'entity.query': {
    doc: 'The entities that meet all that is given: in `world`, of `type`, with all of `tags`, and within `near.radius` of a point. Online players come first, in the order of joining.',
    params: {
      world: optional(world),
      type: optional(key),
      tags: optional(limited(list(string), { maxItems: 1024 })),
      near: optional(object(sphere)),
    },
    result: list(snapshot),
  },
  'entity.getType': { doc: '`minecraft:player` or `minecraft:item`.', params: { uuid }, result: key },
  'entity.getName': {
    doc: "A player's name. For a dropped item, its custom name without codes, or else its type's name in English.",
    params: { uuid },
    result: string,
  },
  'entity.getCustomName': { doc: 'Empty if there is none.', params: { uuid }, result: legacy },
  'entity.setCustomName': {
    doc: "Null clears it. A player's lasts until they quit, and no client shows it.",
    params: { uuid, value: optional(limited(legacy, { maxLength: 1024 })) },
    result: done,
  },
  'entity.setCustomNameVisible': {
    doc: 'Whether the custom name floats above a dropped item.',
    params: { uuid, value: bool },
    result: done,
  },
  'entity.getWorld': { doc: 'The name of its world.', params: { uuid }, result: string },
  'entity.getLocation': { doc: "A dropped item's yaw and pitch are 0.", params: { uuid }, result: location },
  'entity.teleport': {
    doc: 'Moves it, and stops its motion. For a player it is `player.teleport`. An item is refused where `world.dropItem` would be.',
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
  'entity.isDead': { doc: 'True for a player from a death until the respawn.', params: { uuid }, result: bool },
  'entity.remove': {
    doc: 'Takes a dropped item out of the world. An error for a player.',
    params: { uuid },
    result: done,
  },
  'entity.getItem': { doc: 'What a dropped item holds. Null for a player.', params: { uuid }, result: nullable(item) },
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
  'world.getEntities': {
    doc: 'The players and dropped items, also those in chunks that are not loaded.',
    params: { world },
    result: list(uuid),
  },
  'world.getNearbyEntities': {
    doc: 'Those whose bodies reach into the box that goes `radius` each way from the point.',
    params: { world, ...sphere },
    result: list(uuid),
  },
} as const satisfies TaskFamily<'world'>;
