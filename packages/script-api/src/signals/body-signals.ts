/** Moving and changing. */
import type { Location, LocationPatch } from '@yeow/catalogue';
import { boolean, integer, optional, string } from '../describe/types.ts';
import { BY_MODE, GameMode } from '../entities/game-mode.ts';
import { dimension, dimensionOf, vector2, vector3 } from '../handles.ts';
import { actor, cancel, type Field, field, mod, plain, plainMod, player } from './fields.ts';
import { bySneaker } from './filters.ts';
import { on, type Signals } from './signal.ts';

const rotationOf = ({ pitch, yaw }: Location) => ({ x: pitch, y: yaw });

type At<K extends string> = Readonly<Record<K, Location>>;

/** The three fields that stand for a location of the game's which a handler can change. */
function destination<K extends string>(name: K): Record<'toLocation' | 'toRotation' | 'toDimension', Field<At<K>>> {
  const patch = (fields: At<K>, changes: Partial<LocationPatch>): object => ({
    [name]: { ...fields[name], ...changes },
  });
  return {
    toLocation: mod(
      'Where their feet end up.',
      vector3,
      (fields) => fields[name],
      (point, fields) => patch(fields, point),
    ),
    toRotation: mod(
      'How they end up facing.',
      vector2,
      (fields) => rotationOf(fields[name]),
      ({ x, y }, fields) => patch(fields, { pitch: x, yaw: y }),
    ),
    toDimension: mod(
      'Where they end up.',
      dimension,
      (fields) => dimensionOf(fields[name].world),
      ({ world }, fields) => patch(fields, { world }),
    ),
  };
}

const source: Record<'fromLocation' | 'fromRotation' | 'fromDimension', Field<At<'from'>>> = {
  fromLocation: plain('from', vector3, 'Where their feet were.'),
  fromRotation: field('How they were facing.', vector2, ({ from }) => rotationOf(from)),
  fromDimension: field('Where they were.', dimension, ({ from }) => dimensionOf(from.world)),
};

const journey = { ...actor, ...source, ...destination('to') };

export const bodySignals: Signals = {
  playerMove: on('playerMove').both('A player moves or turns.', { ...journey, cancel }),
  playerTeleport: on('playerTeleport').both('A player is teleported.', {
    ...journey,
    cause: plain('cause', string, '`PLUGIN`, `COMMAND`, `SPECTATE`, `ENDER_PEARL` or `UNKNOWN`.'),
    cancel,
  }),
  playerDimensionChange: on('playerTeleport', { when: ({ from, to }) => from.world !== to.world }).after(
    'A player has been teleported to another dimension. A respawn in another is not reported.',
    journey,
  ),
  playerGameModeChange: on('playerGameModeChange').both("A player's game mode changes.", {
    ...actor,
    fromGameMode: field('The old one.', GameMode, ({ oldGameMode }) => BY_MODE[oldGameMode]),
    toGameMode: field('The new one.', GameMode, ({ newGameMode }) => BY_MODE[newGameMode]),
    cancel,
  }),
  playerToggleSneak: on('playerToggleSneak').both('A player starts or stops sneaking.', {
    ...actor,
    sneaking: plain('sneaking', boolean, 'True as they start.'),
    cancel,
  }),
  entityStartSneaking: on('playerToggleSneak', { where: { sneaking: [true] } }).after(
    'A player has started sneaking.',
    { entity: player },
    { filter: bySneaker },
  ),
  entityStopSneaking: on('playerToggleSneak', { where: { sneaking: [false] } }).after(
    'A player has stopped sneaking.',
    { entity: player },
    { filter: bySneaker },
  ),
  playerToggleFlight: on('playerToggleFlight').both('A player who may fly starts or stops flying.', {
    ...actor,
    flying: plain('flying', boolean, 'True as they start.'),
    cancel,
  }),
  playerExpChange: on('playerExpChange').after(
    'A player has picked up an orb, or `/xp add` has given them experience or taken it.',
    {
      ...actor,
      amount: plain('amount', integer, 'In points.'),
    },
  ),
  playerLevelChange: on('playerLevelChange').after("A player's experience level has changed.", {
    ...actor,
    oldLevel: plain('oldLevel', integer, 'The level before.'),
    newLevel: plain('newLevel', integer, 'The level after.'),
  }),
  foodLevelChange: on('foodLevelChange').both("Hunger or a meal changes a player's food level.", {
    ...actor,
    oldFoodLevel: plain('oldFoodLevel', integer, 'From 0 to 20.'),
    newFoodLevel: plainMod('newFoodLevel', integer, 'What it becomes.'),
    cancel,
  }),
  playerAdvancementDone: on('playerAdvancementDone').after('A player has completed an advancement.', {
    ...actor,
    advancement: plain('advancement', string, 'Its key.'),
    title: field('Undefined if it is not displayed.', optional(string), ({ title }) => title?.text),
    description: field('Undefined if it is not displayed.', optional(string), ({ description }) => description?.text),
  }),
  playerRespawn: on('playerRespawn').both('A dead player respawns.', { ...actor, ...destination('respawnLocation') }),
};
