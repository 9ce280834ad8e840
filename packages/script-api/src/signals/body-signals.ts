/** Moving, changing and dying. */
import type { Location, LocationPatch } from '@yeow/catalogue';
import { boolean, enumeration, integer, record, string, words } from '../describe/types.ts';
import { BY_MODE, GameMode } from '../entities/game-mode.ts';
import { dimension, dimensionOf, vector2, vector3 } from '../handles.ts';
import { actor, cancel, type Field, field, mod, plain, plainMod, player, textMod } from './fields.ts';
import { byEntity, bySneaker } from './filters.ts';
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

/** All of Bedrock's, for scripts to compare with. Only `none` and `selfDestruct` occur. */
const CAUSES = words(`anvil blockExplosion campfire charging contact drowning entityAttack entityExplosion fall
  fallingBlock fire fireTick fireworks flyIntoWall freezing lava lightning maceSmash magic magma none override piston
  projectile ramAttack selfDestruct sonicBoom soulCampfire stalactite stalagmite starve suffocation temperature thorns
  wither`);
export const damageCause = enumeration('EntityDamageCause', Object.fromEntries(CAUSES.map((cause) => [cause, cause])));

export const bodySignals: Signals = {
  playerMove: on('playerMove').both('A player moves or turns.', { ...journey, cancel }),
  playerTeleport: on('playerTeleport').both('A player is teleported.', {
    ...journey,
    cause: plain('cause', string, '`PLUGIN`, `COMMAND`, `SPECTATE`, or `UNKNOWN` for a fall out of the world.'),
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
  playerExpChange: on('playerExpChange').after('`/xp add` has given a player experience, or taken it.', {
    ...actor,
    amount: plain('amount', integer, 'In points.'),
  }),
  playerLevelChange: on('playerLevelChange').after("A player's experience level has changed.", {
    ...actor,
    oldLevel: plain('oldLevel', integer, 'The level before.'),
    newLevel: plain('newLevel', integer, 'The level after.'),
  }),
  playerDeath: on('playerDeath').both('A player dies. If it is cancelled, they keep their health.', {
    ...actor,
    deathType: plain('deathType', string, 'Such as `minecraft:generic_kill`.'),
    deathMessage: textMod('deathMessage', 'What everyone is told. An empty one announces nothing.'),
    keepInventory: plainMod('keepInventory', boolean, 'Whether they keep their items and experience.'),
    cancel,
  }),
  entityDie: on('playerDeath').after(
    'A player has died.',
    {
      deadEntity: player,
      damageSource: field(
        '`selfDestruct` is `/kill`.',
        record('EntityDamageSource', { cause: damageCause }),
        (death) => ({
          cause: death.deathType === 'minecraft:generic_kill' ? 'selfDestruct' : 'none',
        }),
      ),
    },
    { filter: byEntity },
  ),
  playerRespawn: on('playerRespawn').both('A dead player respawns.', { ...actor, ...destination('respawnLocation') }),
};
