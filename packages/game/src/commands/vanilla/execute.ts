import { TaskError, type TypedCommand } from '@yeow/catalogue';
import type { Worlds } from '../../worlds/worlds.ts';
import type { Commands } from '../commands.ts';
import type { Completion } from '../completion.ts';
import { gameCommand, keyword, overload } from '../declare.ts';
import { BAD_COMMAND, type IssuedCall } from '../issuer.ts';
import type { CommandRegistry } from '../registry.ts';

/** The words between the label and the inner command: `in <world> run`. */
const LEADING_WORDS = 3;

interface Parts {
  readonly registry: CommandRegistry;
  readonly commands: Commands;
  readonly completion: Completion;
  readonly worlds: Worlds;
}

export function executeCommand({ registry, commands, completion, worlds }: Parts): TypedCommand {
  /** Nesting would gain nothing, and a long line could nest deeper than the stack. */
  const isNested = (line: string) => registry.find(line.split(' ', 1)[0] ?? '')?.permission === execute.permission;
  const complete = (call: IssuedCall) => {
    const line = call.args.slice(LEADING_WORDS).join(' ');
    return isNested(line) ? [] : completion.matches(call.issuer, line);
  };

  const args = { world: { type: 'world' }, run: keyword('run'), command: { type: 'text', complete } } as const;
  const execute: TypedCommand = gameCommand('execute', 'op', 'Runs a command in another world.', [
    overload('in', args, ({ world, command }, call) => {
      const line = commands.withoutSlash(command);
      if (isNested(line)) throw new TaskError('/execute cannot run /execute', BAD_COMMAND);
      const { issuer } = call;
      const origin = issuer.player ? { ...call.origin, world } : worlds.get(world).spawn;
      return commands.runTyped({ ...issuer, origin: () => origin }, line);
    }),
  ]);
  return execute;
}
