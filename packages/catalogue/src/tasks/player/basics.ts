import type { TaskFamily } from '../../declare.ts';
import { bool, done, either, int, list, nullable, number, object, optional, string } from '../../shapes.ts';
import { gameMode, legacy, location, locationPatchFields, message, permissionNode, uuid } from '../../values.ts';
import { snapshotFields } from '../entity.ts';

const playerRef = object({ uuid, name: string });

export const basicTasks = {
  'player.get': {
    doc: 'Finds an online player by UUID, or by name or its beginning, in any letter case.',
    params: { identifier: string },
    result: nullable(playerRef),
  },
  'player.getAll': { doc: 'The online players.', params: {}, result: list(playerRef) },
  'player.isOnline': { doc: 'False for an unknown player, never an error.', params: { uuid }, result: bool },
  'player.isOp': { doc: 'Whether the player is an operator.', params: { uuid }, result: bool },
  'player.getOpLevel': { doc: 'From 1 to 4 for an operator, and otherwise 0.', params: { uuid }, result: int },
  'player.getLocation': { doc: "The position of the player's feet.", params: { uuid }, result: location },
  'player.teleport': {
    doc: 'Raises `playerTeleport`. A missing world, yaw or pitch stays as it is. False if the event was cancelled.',
    params: { uuid, ...locationPatchFields },
    result: bool,
  },
  'player.sendMessage': { doc: 'Sends a chat message.', params: { uuid, message }, result: done },
  'player.kick': { doc: 'Disconnects the player.', params: { uuid, reason: optional(legacy) }, result: done },
  'player.hasPermission': {
    doc: 'Raises `permissionCheck`, then falls back on the default of the node.',
    params: { uuid, permission: either(object({ node: permissionNode }), permissionNode) },
    result: bool,
  },
  'player.snap': {
    doc: 'The commonly read fields in one task, with all of `entity.snap`.',
    params: { uuid },
    result: object({
      ...snapshotFields,
      gamemode: gameMode,
      isOp: bool,
      isFlying: bool,
      isSneaking: bool,
      isSprinting: bool,
      health: number,
      food: int,
      level: int,
    }),
  },
} as const satisfies TaskFamily<'player'>;
