import type { Caller, CommandCall } from './game-host.ts';
import type { CheckedItem } from './item.ts';
import type { BlockState, GameMode, Location, Permission } from './values.ts';

export const ARGUMENT_TYPES = [
  'word',
  'string',
  'text',
  'integer',
  'number',
  'boolean',
  'choice',
  'player',
  'players',
  'profile',
  'profiles',
  'position',
  'blockPosition',
  'rotation',
  'block',
  'item',
  'itemStack',
  'gameMode',
  'duration',
  'world',
  'key',
  'scoreHolders',
  'entities',
] as const;

export type ArgumentType = (typeof ARGUMENT_TYPES)[number];

/** Someone who may be offline. `name` is then as typed, and `uuid` is known only if that was a UUID. */
export interface NamedProfile {
  readonly name: string;
  readonly uuid: string | undefined;
}

/** What each type of argument is read as. A player may be the game's own object, which holds much more. */
export interface ArgumentValues {
  word: string;
  string: string;
  text: string;
  integer: number;
  number: number;
  boolean: boolean;
  choice: string;
  player: { readonly uuid: string; readonly name: string };
  /** Never empty. */
  players: readonly ArgumentValues['player'][];
  profile: NamedProfile;
  /** Never empty. */
  profiles: readonly NamedProfile[];
  /** With the world and the facing of the call's origin. */
  position: Location;
  blockPosition: Location;
  rotation: { readonly yaw: number; readonly pitch: number };
  /** `state` has only the properties that were typed. */
  block: { readonly type: string; readonly state: BlockState };
  /** Its key. */
  item: string;
  /** With the components that were typed, and an amount of 1. */
  itemStack: CheckedItem;
  gameMode: GameMode;
  /** In ticks. */
  duration: number;
  /** Its name. */
  world: string;
  /** As typed, with or without a namespace. */
  key: string;
  /** Entries of a scoreboard: the names of selected players, or one word. Never empty. */
  scoreHolders: readonly string[];
  /** The UUIDs of players and other entities. Never empty. */
  entities: readonly string[];
}

export interface Argument {
  readonly name: string;
  readonly type: ArgumentType;
  /** Only optional arguments may follow it. */
  readonly optional?: boolean;
  /** Bounds of an `integer`, a `number` or a `duration`. */
  readonly min?: number;
  readonly max?: number;
  /** The words of a `choice`. */
  readonly choices?: readonly string[];
  /** Takes the place of the type's own suggestions. Those that do not begin with the typed word are dropped. */
  complete?(call: TypedCall): readonly string[] | undefined | Promise<readonly string[] | undefined>;
}

export interface TypedCall extends CommandCall {
  /** What `~`, `^` and selectors start from: the player, or for the console a world's spawn. */
  readonly origin: Location;
  /** The sender of the task that runs the command, if one does. */
  readonly cause: Caller | undefined;
  /** Replies, and logs a player's deed to the console. */
  report(text: string): void;
}

/** One way to type a command. */
export interface Overload {
  /** The subcommands before the arguments, such as `group add`. Empty for the command itself. */
  readonly path: string;
  readonly args: readonly Argument[];
  /** A `TaskError` is told to the sender. A promise holds back the console's next line, or the task's lane. */
  run(values: Readonly<Record<string, ArgumentValues[ArgumentType] | undefined>>, call: TypedCall): unknown;
}

/** Says more of a path that some overload has or begins with. */
export interface Subcommand {
  readonly path: string;
  readonly description?: string;
  /** Needed on top of the command's own, and of those of shorter paths. */
  readonly permission?: Permission;
}

export interface Syntax {
  /** Where a line fits several, the first is run. */
  readonly overloads: readonly Overload[];
  readonly subcommands?: readonly Subcommand[];
}
