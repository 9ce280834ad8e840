import type { GameTasks } from '@yeow/catalogue';
import type { Permissions } from '../permissions/permissions.ts';
import { parseLegacy, parseMessage } from '../text/index.ts';
import type { Worlds } from '../worlds/worlds.ts';
import type { Movement } from './movement.ts';
import type { Profile } from './profile.ts';
import type { Roster } from './roster.ts';
import type { Stays } from './stays.ts';

interface Parts {
  readonly roster: Roster;
  readonly stays: Stays;
  readonly movement: Movement;
  readonly permissions: Permissions;
  readonly worlds: Worlds;
}

const profileOf = ({ uuid, name }: Profile): Profile => ({ uuid, name });

export const playerTasks = ({ roster, stays, movement, permissions, worlds }: Parts) =>
  ({
    'player.get': ({ identifier }) => {
      const player = roster.search(identifier);
      return player ? profileOf(player) : null;
    },
    'player.getAll': () => roster.online.map(profileOf),
    'player.isOnline': ({ uuid }) => roster.find(uuid)?.isOnline ?? false,
    'player.isOp': ({ uuid }) => permissions.isOp(roster.get(uuid).uuid),
    'player.getLocation': ({ uuid }) => roster.get(uuid).location,
    'player.teleport': (params, caller) => {
      const player = roster.get(params.uuid);
      if (params.world) worlds.get(params.world);
      return movement.teleport(player, params, 'PLUGIN', caller);
    },
    'player.sendMessage': ({ uuid, message }) =>
      roster.get(uuid).session.send({ kind: 'message', text: parseMessage(message) }),
    'player.kick': ({ uuid, reason }) => stays.kick(roster.get(uuid), parseLegacy(reason || 'Kicked from the server')),
    'player.hasPermission': ({ uuid, permission }, caller) =>
      permissions.check(roster.get(uuid).uuid, typeof permission === 'string' ? permission : permission.node, caller),
    'player.snap': (params) => {
      const { uuid, name, location, gameMode, isFlying, isSneaking, isSprinting } = roster.get(params.uuid);
      const isOp = permissions.isOp(uuid);
      return { uuid, name, location, gamemode: gameMode, isOp, isFlying, isSneaking, isSprinting };
    },
  }) satisfies Partial<GameTasks>;
