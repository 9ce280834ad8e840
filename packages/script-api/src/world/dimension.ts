import { byAxis, floored, holds } from '../blocks/box.ts';
import { chunkAt, heightRangeOf, isLoaded } from '../blocks/places.ts';
import { ArgumentOutOfBoundsError, InvalidStateError } from '../describe/errors.ts';
import { facade, membersOf } from '../describe/facade.ts';
import {
  boolean,
  enumeration,
  type Handle,
  integer,
  list,
  nothing,
  number,
  optional,
  promise,
  record,
  string,
} from '../describe/types.ts';
import { entityQuery, findEntities, findPlayers } from '../entities/query.ts';
import { type DimensionHandle, type EntityHandle, entity, player, type Vector3, vector3 } from '../handles.ts';
import { task } from '../run/link.ts';
import { hold, release } from './chunk-holds.ts';
import { commandMembers } from './commands.ts';
import { blockMembers } from './dimension-blocks.ts';
import { entityMembers } from './dimension-entities.ts';
import { dimensionIdOf, findWorld, isAbsent, loadedWorlds, mainWorld } from './dimension-ids.ts';
import { particleOf } from './particle-names.ts';

export const weatherType = enumeration('WeatherType', { Clear: 'Clear', Rain: 'Rain', Thunder: 'Thunder' });

const MAX_WEATHER_TICKS = 1_000_000;
/** Holds the chunks of `loadChunk`, as a ticking area does its own. */
const BY_HAND = Symbol();

const isValid = ({ world }: DimensionHandle): boolean => task('world.get', { name: world }) !== null;

/** For tasks that would pass over a world that is gone. The others say so themselves. */
function loaded(self: DimensionHandle): string {
  if (isValid(self)) return self.world;
  throw new InvalidStateError(`The dimension ${self.world} is not loaded.`);
}

function entitiesIn(world: string, place: Vector3): EntityHandle[] {
  const middle = byAxis((axis) => place[axis] + 0.5);
  return findEntities(world, { location: middle, maxDistance: 1 }).filter(({ uuid }) =>
    holds({ min: place, max: place }, floored(task('entity.snap', { uuid }).location)),
  );
}

const { property, method, action } = membersOf<DimensionHandle>();
const at = { location: vector3 };
const query = { options: optional(entityQuery) };

export const Dimension = facade<DimensionHandle>({
  name: 'Dimension',
  doc: 'One of the worlds that the server has loaded.',
  key: ({ world }) => world,
  members: {
    id: property('What `world.getDimension` takes, such as `minecraft:overworld`.', string, (self) =>
      self.world === mainWorld() || isValid(self) ? dimensionIdOf(self.world) : self.world,
    ),
    name: property('The name that plugins and commands know it by.', string, ({ world }) => world),
    isValid: property('Whether it is loaded.', boolean, isValid),
    heightRange: property(
      'Blocks fit from `min` up to, but not at, `max`.',
      record('NumberRange', { min: number, max: number }),
      ({ world }) => heightRangeOf(world),
    ),
    ...blockMembers,

    isChunkLoaded: method('Whether blocks there can be used.', at, boolean, ({ world }, { location }) =>
      isLoaded(world, location),
    ),
    loadChunk: method(
      'Loads the chunk at a location, and keeps it until `unloadChunk` or the end of the script.',
      at,
      promise(nothing),
      ({ world }, { location }) => hold([chunkAt(world, location)], BY_HAND),
    ),
    unloadChunk: method(
      'Undoes `loadChunk`. The chunk stays while anything else needs it.',
      at,
      nothing,
      (self, args) => release([chunkAt(self.world, args.location)], BY_HAND),
    ),

    getPlayers: method('Those here who match.', query, list(player), (self, { options }) =>
      isAbsent(self.world) ? [] : findPlayers(loaded(self), options),
    ),
    getEntities: method('Those here that match, players too.', query, list(entity), (self, { options }) =>
      isAbsent(self.world) ? [] : findEntities(loaded(self), options),
    ),
    getEntitiesAtBlockLocation: method('Those whose feet are in that block.', at, list(entity), (self, { location }) =>
      entitiesIn(loaded(self), floored(location)),
    ),
    ...entityMembers,

    playSound: action(
      "Plays a sound to the players nearby. It takes Java Edition's names and Bedrock's commonest. Any other is silent.",
      {
        soundId: string,
        ...at,
        soundOptions: optional(record('WorldSoundOptions', { pitch: optional(number), volume: optional(number) })),
      },
      nothing,
      (self, { soundId, location, soundOptions }) => {
        task('world.playSound', { world: loaded(self), sound: soundId, ...location, ...soundOptions });
      },
    ),
    spawnParticle: action(
      "Shows a particle to the players nearby. It takes Java Edition's names and Bedrock's commonest.",
      { effectName: string, ...at },
      nothing,
      (self, args) => {
        task('world.spawnParticle', { world: loaded(self), particle: particleOf(args.effectName), ...args.location });
      },
    ),
    getWeather: method('As it is now.', {}, weatherType, ({ world }) => {
      if (!task('world.getStorm', { world })) return 'Clear';
      return task('world.getThundering', { world }) ? 'Thunder' : 'Rain';
    }),
    setWeather: action(
      'Without a `duration` in ticks, it lasts as long as natural weather would.',
      { weatherType, duration: optional(integer) },
      nothing,
      ({ world }, { weatherType, duration }) => {
        if (duration !== undefined && (duration < 1 || duration > MAX_WEATHER_TICKS)) {
          throw new ArgumentOutOfBoundsError(`duration must be from 1 to ${MAX_WEATHER_TICKS}, not ${duration}.`);
        }
        const command = `minecraft:weather ${weatherType.toLowerCase()} ${duration ?? ''}`;
        task('command.run', { world, command: command.trim() });
      },
    ),
    ...commandMembers<DimensionHandle>(
      "Runs a command at this world's spawn, as a level 2 operator.",
      ({ world }, command) => task('command.run', { world, command }),
    ),
  },
  lacks: 'calculateClosestBiomeFromSeed cloneBlocks containsBiomes localizationKey placeFeature placeFeatureRule',
});

const dimensionType = record('DimensionType', { typeId: string });
const typeOf = (world: string) => ({ typeId: dimensionIdOf(world) });
const statics = membersOf<undefined>();

export const DimensionTypes = facade<Handle>({
  name: 'DimensionTypes',
  doc: 'Lists the dimensions that are loaded.',
  members: {},
  statics: {
    get: statics.method(
      'Undefined if it is not loaded.',
      { dimensionTypeId: string },
      optional(dimensionType),
      (_, args) => {
        const world = findWorld(args.dimensionTypeId);
        return world === undefined ? undefined : typeOf(world);
      },
    ),
    getAll: statics.method('The main one first.', {}, list(dimensionType), () => loadedWorlds().map(typeOf)),
  },
});
