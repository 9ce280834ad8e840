/** Making entities and explosions. */
import { requireLoaded } from '../blocks/places.ts';
import { InvalidStateError } from '../describe/errors.ts';
import { type Members, membersOf } from '../describe/facade.ts';
import { boolean, either, list, number, optional, record, string } from '../describe/types.ts';
import { entityType } from '../entities/entity-type.ts';
import { entitiesAlong, entityRayHits, entityRayOptions } from '../entities/rays.ts';
import { settingFields, settingsOf } from '../entities/settings.ts';
import { type DimensionHandle, entity, entityOf, itemStack, vector3 } from '../handles.ts';
import { task } from '../run/link.ts';

const spawnOptions = record(
  'SpawnEntityOptions',
  {
    initialPersistence: optional(boolean),
    initialRotation: optional(number),
    velocity: optional(vector3),
    shooter: optional(entity),
    tags: optional(list(string)),
    ...settingFields,
  },
  'spawnEvent',
);

const explosionOptions = record(
  'ExplosionOptions',
  { breaksBlocks: optional(boolean), causesFire: optional(boolean), source: optional(entity) },
  'allowUnderwater',
);

const { method, action } = membersOf<DimensionHandle>();
const at = { location: vector3 };

export const entityMembers: Members<DimensionHandle> = {
  spawnItem: action('Drops a copy of the stack.', { itemStack, ...at }, entity, ({ world }, args) =>
    entityOf(task('world.spawnItem', { world, ...args.location, item: args.itemStack.item }), 'minecraft:item'),
  ),
  spawnEntity: action(
    'The options take the settings of `Entity.configure` too. No mob despawns, so `initialPersistence` is ignored.',
    { identifier: either(entityType, string), ...at, options: optional(spawnOptions) },
    entity,
    (
      { world },
      {
        identifier,
        location,
        options: { initialPersistence: _, initialRotation: yaw, velocity, shooter, tags, ...settings } = {},
      },
    ) => {
      requireLoaded(world, location);
      const type = typeof identifier === 'string' ? identifier : identifier.key;
      const start = { yaw, velocity, shooter: shooter?.uuid, tags: tags && [...tags] };
      const uuid = task('world.spawnEntity', { world, type, ...location, ...start, ...settingsOf(settings) });
      if (!uuid) throw new InvalidStateError(`The ${type} could not be spawned.`);
      return entityOf(uuid, task('entity.getType', { uuid }));
    },
  ),
  createExplosion: action(
    "`radius` is its power: TNT's is 4, and the most is 1,000. It reaches 32 blocks at most.",
    { ...at, radius: number, explosionOptions: optional(explosionOptions) },
    boolean,
    ({ world }, { location, radius: power, explosionOptions: { breaksBlocks, causesFire, source } = {} }) => {
      requireLoaded(world, location);
      const effects = { breakBlocks: breaksBlocks, setFire: causesFire, source: source?.uuid };
      return task('world.createExplosion', { world, ...location, power, ...effects });
    },
  ),
  getEntitiesFromRay: method(
    'Those that it meets before a block, the nearest first.',
    { ...at, direction: vector3, options: optional(entityRayOptions) },
    entityRayHits,
    ({ world }, { location, direction, options }) => entitiesAlong(world, location, direction, options),
  ),
};
