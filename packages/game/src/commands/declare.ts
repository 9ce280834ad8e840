import {
  type Argument,
  type ArgumentValues,
  type Overload,
  type PermissionDefault,
  type Subcommand,
  TaskError,
  type TypedCall,
  type TypedCommand,
} from '@yeow/catalogue';
import type { Player } from '../players/player.ts';
import type { Roster } from '../players/roster.ts';
import type { IssuedCall } from './issuer.ts';

type Declared = Omit<Argument, 'name'>;

interface GameValues extends ArgumentValues {
  player: Player;
  players: readonly Player[];
}

type ValueOf<A extends Declared> = A extends { choices: readonly (infer Word)[] } ? Word : GameValues[A['type']];

type Values<Args extends Record<string, Declared>> = {
  readonly [Name in keyof Args]: ValueOf<Args[Name]> | (Args[Name] extends { optional: true } ? undefined : never);
};

/** One way to type a command: the subcommands in `path`, then `args` in the order written. */
export function overload<const Args extends Record<string, Declared>>(
  path: string,
  args: Args,
  run: (values: Values<Args>, call: IssuedCall) => unknown,
): Overload {
  const named = Object.entries(args).map(([name, argument]) => ({ ...argument, name }));
  return { path, args: named, run: run as Overload['run'] };
}

/** A fixed word between arguments. */
export const keyword = <const Word extends string>(word: Word) => ({ type: 'choice', choices: [word] }) as const;

/** A plugin may bring its own `/tp` or `/ban`, but cannot take these names. */
const RESERVED = ['help', 'op', 'deop'];

/** One of the game's own commands. Its permission is `minecraft.command.<name>`. */
export function gameCommand(
  name: string,
  holders: PermissionDefault,
  description: string,
  overloads: readonly Overload[],
  subcommands?: readonly Subcommand[],
): TypedCommand {
  const permission = { node: `minecraft.command.${name}`, default: holders };
  const yields = !RESERVED.includes(name);
  return { namespace: 'minecraft', name, description, permission, yields, syntax: { overloads, subcommands } };
}

/** For feedback. */
export const nameOfAll = (all: readonly { readonly name: string }[], plural = 'players'): string =>
  all.length === 1 && all[0] ? all[0].name : `${all.length} ${plural}`;

/** The player who typed the command. Refuses the console. */
export function playerOf({ sender }: TypedCall, roster: Roster): Player {
  if (!sender.isPlayer) throw new TaskError('A player is required to run this command here');
  return roster.get(sender.uuid);
}
