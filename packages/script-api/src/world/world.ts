import { floored } from '../blocks/box.ts';
import { requireInside } from '../blocks/places.ts';
import { facade, membersOf } from '../describe/facade.ts';
import {
  boolean,
  enumeration,
  type Handle,
  instance,
  list,
  nothing,
  nullable,
  optional,
  string,
} from '../describe/types.ts';
import { entityQuery, findEntity, findPlayers } from '../entities/query.ts';
import { dimension, entity, player, playerOf, vector3 } from '../handles.ts';
import { dynamicProperties } from '../properties/members.ts';
import { task, tasks } from '../run/link.ts';
import { MAIN_SCOREBOARD, scoreboard } from '../scoreboard/index.ts';
import { worldEvents } from '../signals/index.ts';
import { message, toMessage } from '../text/messages.ts';
import { dimensionFor, loadedWorlds, mainWorld } from './dimension-ids.ts';
import { timeMembers } from './time.ts';

const DIFFICULTIES = { easy: 'Easy', hard: 'Hard', normal: 'Normal', peaceful: 'Peaceful' } as const;
export const difficulty = enumeration('Difficulty', {
  Easy: 'Easy',
  Hard: 'Hard',
  Normal: 'Normal',
  Peaceful: 'Peaceful',
});

const { property, method, action } = membersOf<Handle>();

const part = (name: string, doc: string) => property(doc, instance(name), () => ({ facade: name }));

export const World = facade<Handle>({
  name: 'World',
  doc: 'The whole game. Each of the worlds that the server has loaded is one of its dimensions.',
  members: {
    ...worldEvents,
    scoreboard: property('The main scoreboard.', scoreboard, () => MAIN_SCOREBOARD),
    gameRules: part('GameRules', 'The rules, as properties.'),
    tickingAreaManager: part('TickingAreaManager', 'Keeps chunks loaded for this script.'),
    seed: property("The main world's.", string, () => task('world.getSeedText', { world: mainWorld() })),
    isHardcore: property('False: the server has no hardcore mode.', boolean, () => false),

    getDimension: method(
      "Takes a world's name. `overworld` is the main world, and `nether` and `the_end` the first loaded of their kind.",
      { dimensionId: string },
      dimension,
      (_, { dimensionId }) => dimensionFor(dimensionId),
    ),
    getAllPlayers: method('Everyone online.', {}, list(player), () => findPlayers(undefined)),
    getPlayers: method('Those who match.', { options: optional(entityQuery) }, list(player), (_, { options }) =>
      findPlayers(undefined, options),
    ),
    getPlayer: method(
      'The player with this id, or null if not online.',
      { id: string },
      nullable(player),
      (_, { id }) => {
        const found = task('player.isOnline', { uuid: id }) && task('player.get', { identifier: id });
        return found ? playerOf(found.uuid, found.name) : null;
      },
    ),
    getEntity: method('The entity with this id, if it is there.', { id: string }, optional(entity), (_, { id }) =>
      findEntity(id),
    ),
    sendMessage: method('Sends it to every player and the console.', { message }, nothing, (_, args) => {
      task('server.broadcast', { message: toMessage(args.message) });
    }),

    getDefaultSpawnLocation: method("The block that a new player's feet are in.", {}, vector3, () =>
      task('world.getSpawnLocation', { world: mainWorld() }),
    ),
    setDefaultSpawnLocation: action("Moves the main world's spawn.", { spawnLocation: vector3 }, nothing, (_, args) => {
      const [world, place] = [mainWorld(), floored(args.spawnLocation)];
      requireInside(world, place);
      task('world.setSpawnLocation', { ...task('world.getSpawnLocation', { world }), world, ...place });
    }),
    getDifficulty: method("The main world's.", {}, difficulty, () => {
      return DIFFICULTIES[task('world.getDifficulty', { world: mainWorld() })];
    }),
    setDifficulty: action('Sets it in every loaded world.', { difficulty }, nothing, (_, args) => {
      const value = args.difficulty.toLowerCase() as keyof typeof DIFFICULTIES;
      tasks(...loadedWorlds().map((world) => ['world.setDifficulty', { world, value }] as const));
    }),
    ...timeMembers,
    ...dynamicProperties<Handle>(() => 'world'),
  },
  lacks: `getAimAssist getLootTableManager getPackSettings playMusic playSound primitiveShapesManager queueMusic
    soundDefinitionRegistry stopMusic structureManager`,
});
