import { type Handlers, type Log, TaskError } from '@yeow/catalogue';
import { andThen } from '../actions/eventually.ts';
import type { Permissions } from '../permissions/permissions.ts';
import type { Roster } from '../players/roster.ts';
import type { Worlds } from '../worlds/worlds.ts';
import type { Commands } from './commands.ts';
import { consoleIssuer, type Issuer, playerIssuer } from './issuer.ts';

/** That of a command block, and of Bedrock's scripts. */
const RUN_LEVEL = 2;

interface Parts {
  readonly commands: Commands;
  readonly permissions: Permissions;
  readonly roster: Roster;
  readonly worlds: Worlds;
  readonly log: Log;
}

/** A command that finds nobody or changes nothing says so with a plain `TaskError`. Any other type is a fault. */
const cameToNothing = ({ type }: TaskError): boolean => type === 'IllegalArgumentException';

function trailingSpaces(line: string): string {
  const rest = line.slice(line.trimEnd().length);
  return /^ *$/.test(rest) ? rest : '';
}

export function commandTasks({ commands, permissions, roster, worlds, log }: Parts): Handlers<'command'> {
  /** Bedrock's scripts have no other way to kick. Yeow's own commands would let one unload itself, or a guard. */
  const may = (node: string): boolean =>
    node === 'minecraft.command.kick' || (!/^yeow\.command\./i.test(node) && permissions.isGrantedAt(RUN_LEVEL, node));

  function senderOf(uuid: string | null | undefined, worldName: string | null | undefined): Issuer {
    if (typeof uuid === 'string') {
      const player = roster.get(uuid);
      if (!player.isOnline) throw new TaskError('Player not found');
      return playerIssuer(player, log);
    }
    const { spawn } = typeof worldName === 'string' ? worlds.get(worldName) : worlds.main;
    return consoleIssuer(log, () => spawn);
  }

  return {
    'command.dispatch': ({ command }, caller) => commands.dispatch(command, caller),
    'command.run': ({ command, uuid, world }, cause) => {
      const output: string[] = [];
      let failure: TaskError | undefined;
      const reply = (text: string): void => void output.push(text);
      const failed = (error: TaskError): void => {
        failure = error;
      };
      const issuer = { ...senderOf(uuid, world), cause, may, failed, reply, report: reply, refuse: reply };
      // Spaces at the end may be part of a message.
      const line = commands.withoutSlash(command) + trailingSpaces(command);
      return andThen(commands.runTyped(issuer, line), () => {
        if (failure && !cameToNothing(failure)) throw failure;
        return { successCount: failure ? 0 : 1, output };
      });
    },
  };
}
