import type { GameTasks, Log } from '@yeow/catalogue';
import { andThen } from '../actions/eventually.ts';
import type { Commands } from '../commands/commands.ts';
import { playerIssuer } from '../commands/issuer.ts';
import type { CommandRegistry } from '../commands/registry.ts';
import type { Subjects } from '../entities/index.ts';
import { snapshotOf } from '../entities/snapshot.ts';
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
  readonly commands: Commands;
  readonly registry: CommandRegistry;
  readonly subjects: Subjects;
  readonly log: Log;
}

const profileOf = ({ uuid, name }: Profile): Profile => ({ uuid, name });

export const playerTasks = ({
  roster,
  stays,
  movement,
  permissions,
  worlds,
  commands,
  registry,
  subjects,
  log,
}: Parts) =>
  ({
    'player.get': ({ identifier }) => {
      const player = roster.search(identifier);
      return player ? profileOf(player) : null;
    },
    'player.getAll': () => roster.online.map(profileOf),
    'player.isOnline': ({ uuid }) => roster.find(uuid)?.isOnline ?? false,
    'player.isOp': ({ uuid }) => permissions.isOp(roster.get(uuid).uuid),
    'player.getOpLevel': ({ uuid }) => permissions.levelOf(roster.get(uuid).uuid),
    'player.getLocation': ({ uuid }) => roster.get(uuid).location,
    'player.getWorld': ({ uuid }) => roster.get(uuid).world.name,
    'player.getPing': ({ uuid }) => roster.get(uuid).latencyMs,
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
    // Past the player's queue, which may be parked on the very event that the caller is handling.
    'player.performCommand': ({ uuid, command }, cause) => {
      const player = roster.get(uuid);
      if (!player.isOnline) return false;
      const line = commands.withoutSlash(command);
      const exists = registry.find(line.split(' ', 1)[0] ?? '') !== undefined;
      return andThen(commands.runTyped({ ...playerIssuer(player, log), cause }, line), () => exists);
    },
    'player.snap': (params) => {
      const player = roster.get(params.uuid);
      const { uuid, gameMode: gamemode, isFlying, isSneaking, isSprinting } = player;
      const { health, food } = player.vitals;
      const { level } = player.experience;
      const isOp = permissions.isOp(uuid);
      const own = { gamemode, isOp, isFlying, isSneaking, isSprinting, health, food, level };
      return Object.assign(snapshotOf(subjects.of(player)), own);
    },
  }) satisfies Partial<GameTasks>;
