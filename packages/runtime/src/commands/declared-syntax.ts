import type { Argument, ArgumentValues, CheckedParams, NamedProfile, Syntax, TypedCall } from '@yeow/catalogue';

type Declared = NonNullable<CheckedParams<'command.register'>['syntax']>;

/** How a typed command reaches its plugin. `about` goes into the request. */
export interface Delivery {
  execute(call: TypedCall, about: { overload: number; values: object }): void;
  complete(call: TypedCall, about: { overload: number; argument: string }): ReturnType<Required<Argument>['complete']>;
}

/** The syntax that a plugin declared as data, with its overloads and completers leading back to the plugin. */
export function toSyntax({ overloads, subcommands }: Declared, delivery: Delivery): Syntax {
  return {
    overloads: overloads.map(({ path, args }, overload) => ({
      path,
      args: args.map(({ name, type, optional, min, max, choices, hasCompleter }) => ({
        name,
        type,
        optional,
        min: min ?? undefined,
        max: max ?? undefined,
        choices: choices ?? undefined,
        complete: hasCompleter ? (call) => delivery.complete(call, { overload, argument: name }) : undefined,
      })),
      run(values, call) {
        const typed = args.filter(({ name }) => values[name] !== undefined);
        const plain = typed.map(({ name, type }) => [name, toData(type, values[name])]);
        delivery.execute(call, { overload, values: Object.fromEntries(plain) });
      },
    })),
    subcommands: subcommands.map(({ path, description, permission }) => ({
      path,
      description,
      permission: permission ?? undefined,
    })),
  };
}

/** A player is the game's own object, of which only the identity may leave. */
function toData(type: keyof ArgumentValues, value: unknown): unknown {
  const identity = ({ name, uuid }: NamedProfile) => ({ name, uuid: uuid ?? null });
  if (type === 'player' || type === 'profile') return identity(value as NamedProfile);
  if (type === 'players' || type === 'profiles') return (value as NamedProfile[]).map(identity);
  return value;
}
