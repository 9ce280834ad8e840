import type { TaskParams } from '@yeow/catalogue';
import type { CommandOptions, CommandPayload, Completer } from './commands.ts';
import { type ArgumentOptions, type Arguments, toValue, type ValuesOf } from './commands-arguments.ts';
import { type PermissionOptions, permissionOfCommand } from './permissions.ts';

type NoArguments = Record<never, never>;

/** What the handler of a typed command gets. */
export interface TypedPayload<Args extends Arguments> extends Omit<CommandPayload, 'args'> {
  /** The arguments by name, read and checked. */
  readonly args: ValuesOf<Args>;
}

/** One way to type a command. */
export interface Overload<Args extends Arguments = NoArguments> {
  /** Such as `{target: 'player', count: {type: 'integer', min: 1, optional: true}}`. */
  readonly args?: Args & Arguments;
  /** Runs for a line that fits. It may be async; the server does not wait for it. If it throws, a player is told so. */
  readonly run: (payload: TypedPayload<Args>) => unknown;
}

/** A subcommand. It needs at least one of `run`, `overloads` and `subcommands`. */
export interface Subcommand<Args extends Arguments = NoArguments> extends Partial<Overload<Args>> {
  /** One line for `/help`. */
  readonly description?: string;
  /** Needed on top of those of the commands above it. A bare node is for operators, unless registered otherwise. */
  readonly permission?: string | PermissionOptions;
  /** More ways to type it, tried in order after `args`. Make one that has arguments with {@link overload}. */
  readonly overloads?: readonly Overload[];
  /** By the word that leads to each. Make one that has arguments with {@link subcommand}. */
  readonly subcommands?: Readonly<Record<string, Subcommand>>;
}

/** A command whose arguments the server reads, checks and completes. */
export interface TypedCommandOptions<Args extends Arguments = NoArguments>
  extends Subcommand<Args>,
    Pick<CommandOptions, 'aliases'> {}

/**
 * Gives the handler of one of `overloads` the types of its own arguments.
 *
 * @example
 * overload({ args: { to: 'position' }, run: ({ args, reply }) => reply(`y is ${args.to.y}`) });
 */
export function overload<const Args extends Arguments = NoArguments>(declaration: Overload<Args>): Overload {
  return declaration as Overload;
}

/**
 * Gives the handler of one of `subcommands` the types of its own arguments.
 *
 * @example
 * registerCommand('warp', {
 *   subcommands: { set: subcommand({ args: { name: 'word' }, run: ({ args, reply }) => reply(args.name) }) },
 * });
 */
export function subcommand<const Args extends Arguments = NoArguments>(declaration: Subcommand<Args>): Subcommand {
  return declaration as Subcommand;
}

type WireSyntax = NonNullable<TaskParams<'command.register'>['syntax']>;

interface Entry {
  readonly path: string;
  readonly args: ReadonlyMap<string, ArgumentOptions>;
  readonly run: Overload['run'];
}

/** A typed command laid flat, as `command.register` takes it. The server names an overload by its index. */
export class FlatSyntax {
  readonly #name: string;
  readonly #overloads: Entry[] = [];
  readonly #subcommands: NonNullable<WireSyntax['subcommands']> = [];

  constructor(name: string, command: Subcommand) {
    this.#name = name;
    this.#add('', command);
  }

  get data(): WireSyntax {
    const overloads = this.#overloads.map(({ path, args }) => ({
      path,
      args: [...args].map(([name, { type, optional, min, max, choices, completer }]) => ({
        name,
        type,
        optional,
        min,
        max,
        choices: choices as string[] | undefined,
        hasCompleter: completer !== undefined,
      })),
    }));
    return { overloads, subcommands: this.#subcommands };
  }

  run(index: number, values: Readonly<Record<string, unknown>>, payload: CommandPayload): unknown {
    const { args, run } = this.#overloads[index] as Entry;
    const read = [...args].map(([name, { type }]) => [
      name,
      Object.hasOwn(values, name) ? toValue(type, values[name]) : undefined,
    ]);
    return run({ ...payload, args: Object.fromEntries(read) });
  }

  completerOf(index: number, argument: string): Completer {
    return this.#overloads[index]?.args.get(argument)?.completer as Completer;
  }

  #add(path: string, { args, run, overloads = [], subcommands = {} }: Subcommand): void {
    const where = `Command "${`${this.#name} ${path}`.trimEnd()}"`;
    const all = args || run ? [{ args, run }, ...overloads] : overloads;
    if (all.length + Object.keys(subcommands).length === 0 || all.some((one) => typeof one.run !== 'function')) {
      throw new TypeError(`${where} has no executor. Give it { executor }, or { args, run } for typed arguments.`);
    }
    for (const one of all) {
      const declared = Object.entries((one.args ?? {}) as Arguments);
      const named = declared.map(([name, type]) => [name, typeof type === 'string' ? { type } : type] as const);
      this.#overloads.push({ path, args: new Map(named), run: one.run as Overload['run'] });
    }
    for (const [word, child] of Object.entries(subcommands)) {
      if (!/^\S+$/.test(word)) throw new TypeError(`${where} has the subcommand "${word}", which is not one word.`);
      const childPath = `${path} ${word}`.trimStart();
      const permission = child.permission === undefined ? undefined : permissionOfCommand(child.permission);
      this.#subcommands.push({ path: childPath, description: child.description, permission });
      this.#add(childPath, child);
    }
  }
}
