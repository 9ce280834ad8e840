import type {
  Argument,
  ArgumentValues,
  Overload,
  PermissionDefault,
  Subcommand,
  TypedCall,
  TypedCommand,
} from '@yeow/catalogue';
import type { Player } from '../players/player.ts';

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
  run: (values: Values<Args>, call: TypedCall) => unknown,
): Overload {
  const named = Object.entries(args).map(([name, argument]) => ({ ...argument, name }));
  return { path, args: named, run: run as Overload['run'] };
}

/** A fixed word between arguments. */
export const keyword = <const Word extends string>(word: Word) => ({ type: 'choice', choices: [word] }) as const;

/** One of the game's own commands. Its permission is `minecraft.command.<name>`. */
export function gameCommand(
  name: string,
  holders: PermissionDefault,
  description: string,
  overloads: readonly Overload[],
  subcommands?: readonly Subcommand[],
): TypedCommand {
  const permission = { node: `minecraft.command.${name}`, default: holders };
  return { namespace: 'minecraft', name, description, permission, syntax: { overloads, subcommands } };
}
