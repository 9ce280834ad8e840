import { ArgumentOutOfBoundsError } from '../describe/errors.ts';
import { changing, facade, lasting, membersOf } from '../describe/facade.ts';
import { boolean, enumeration, integer, nothing, number, optional, record, string } from '../describe/types.ts';
import { blockOf, dimension, dimensionOf, type PlayerHandle, vector3 } from '../handles.ts';
import { task } from '../run/link.ts';
import { message, toMessage } from '../text/messages.ts';
import { particleOf } from '../world/particle-names.ts';
import { Entity } from './entity.ts';
import { experience } from './experience.ts';
import { anyGameMode, BY_MODE, GameMode, modeOf } from './game-mode.ts';
import { screenDisplay, screenOf } from './screen-display.ts';

export const PlayerPermissionLevel = enumeration('PlayerPermissionLevel', {
  Visitor: 0,
  Member: 1,
  Operator: 2,
  Custom: 3,
});
export const CommandPermissionLevel = enumeration('CommandPermissionLevel', {
  Any: 0,
  GameDirectors: 1,
  Admin: 2,
  Host: 3,
  Owner: 4,
});

const dimensionLocation = record('DimensionLocation', { dimension, x: number, y: number, z: number });
const soundOptions = record('PlayerSoundOptions', {
  location: optional(vector3),
  volume: optional(number),
  pitch: optional(number),
});

const isOp = ({ uuid }: PlayerHandle): boolean => task('player.isOp', { uuid });

const { property, method, action } = membersOf<PlayerHandle>();

export const Player = facade<PlayerHandle>({
  name: 'Player',
  doc: 'Someone who is playing. Their `name` can be read after they have left.',
  extends: Entity,
  members: {
    name: lasting(property('The name that they logged in with.', string, ({ name }) => name)),
    sendMessage: method('Sends a chat message to them alone.', { message }, nothing, ({ uuid, name }, { message }) =>
      task('player.sendMessage', { uuid, message: toMessage(message, name) }),
    ),
    onScreenDisplay: property('Their titles and action bar.', screenDisplay, screenOf),
    playSound: action(
      'Plays a sound to them alone, by default where they stand.',
      { soundId: string, soundOptions: optional(soundOptions) },
      nothing,
      ({ uuid }, { soundId, soundOptions: { location: at, ...loudness } = {} }) =>
        task('player.playSound', { uuid, sound: soundId, at, ...loudness }),
    ),
    spawnParticle: action(
      'Shows a particle to them alone.',
      { effectName: string, location: vector3 },
      nothing,
      ({ uuid }, { effectName, location }) =>
        task('player.spawnParticle', { uuid, particle: particleOf(effectName), ...location }),
    ),

    getGameMode: method('As it is now.', {}, GameMode, ({ uuid }) => BY_MODE[task('player.getGamemode', { uuid })]),
    setGameMode: action('It takes any letter case.', { gameMode: anyGameMode }, nothing, ({ uuid }, { gameMode }) =>
      task('player.setGamemode', { uuid, value: modeOf(gameMode) }),
    ),
    isFlying: property('In creative or spectator mode, or by leave of a plugin.', boolean, ({ uuid }) =>
      task('player.isFlying', { uuid }),
    ),
    selectedSlotIndex: changing(
      property(
        'The slot of the hotbar that they hold, from 0 to 8.',
        integer,
        ({ uuid }) => task('player.getHeldSlot', { uuid }),
        ({ uuid }, value) => {
          if (value < 0 || value > 8)
            throw new ArgumentOutOfBoundsError(`selectedSlotIndex must be from 0 to 8, not ${value}.`);
          task('player.setHeldSlot', { uuid, value });
        },
      ),
    ),
    ...experience,

    getSpawnPoint: method(
      "The block where they respawn. Undefined if that is the world's spawn.",
      {},
      optional(dimensionLocation),
      ({ uuid }) => {
        const spot = task('player.getBedLocation', { uuid });
        return spot ? { ...blockOf(spot.world, spot), dimension: dimensionOf(spot.world) } : undefined;
      },
    ),
    setSpawnPoint: action(
      'Has them respawn in the middle of that block, or with none at the spawn.',
      { spawnPoint: optional(dimensionLocation) },
      nothing,
      ({ uuid }, { spawnPoint }) => {
        const at = spawnPoint && blockOf(spawnPoint.dimension.world, spawnPoint);
        task('player.setBedLocation', {
          uuid,
          location: at && { world: at.world, x: at.x + 0.5, y: at.y, z: at.z + 0.5 },
        });
      },
    ),

    isOp: method('Whether they are an operator.', {}, boolean, isOp),
    playerPermissionLevel: property('`Operator` or `Member`.', PlayerPermissionLevel, (self) => (isOp(self) ? 2 : 1)),
    commandPermissionLevel: property(
      'Their level in `ops.json`, or 0. It cannot be set.',
      CommandPermissionLevel,
      ({ uuid }) => task('player.getOpLevel', { uuid }) as 0 | 1 | 2 | 3 | 4,
    ),
  },
  lacks: `camera clearPropertyOverridesForEntity clientSystemInfo fogSettings getAimAssist getControlScheme getItemCooldown
    graphicsMode inputInfo inputPermissions isEmoting isGliding isJumping locatorBar playMusic queueMusic
    removePropertyOverrideForEntity setControlScheme setPropertyOverrideForEntity startItemCooldown stopMusic`,
});
