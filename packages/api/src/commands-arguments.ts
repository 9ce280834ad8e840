import type { ArgumentType, ArgumentValues, GameMode } from '@yeow/catalogue';
import { Block } from './block.ts';
import type { Completer } from './commands.ts';
import type { ItemStack } from './item-stack.ts';
import { Location, type WorldLocation } from './location.ts';
import { Player } from './player.ts';
import { World } from './world.ts';

/** Someone who may be offline. */
export interface NamedPlayer {
  /** The name of an online player, or else the name or UUID as it was typed. */
  readonly name: string;
  /** Null for a name that no online player has. */
  readonly uuid: string | null;
}

/** The types of argument, and what a handler gets for each. */
export interface ArgumentTypes {
  /** Letters A to Z, digits and `_ . + -`. */
  word: string;
  /** A word, or any text in quotes. */
  string: string;
  /** The rest of the line. */
  text: string;
  /** 32 bits. */
  integer: number;
  /** Such as `-1.5`. */
  number: number;
  /** `true` or `false`. */
  boolean: boolean;
  /** One of `choices`. */
  choice: string;
  /** An online player, by name, UUID or selector. */
  player: Player;
  /** At least one online player. */
  players: Player[];
  /** A name or UUID of someone who may be offline, or a selector. */
  profile: NamedPlayer;
  /** As `profile`, but a selector may match several. */
  profiles: NamedPlayer[];
  /** `x y z`, with `~` or `^`, in the sender's world and with the sender's facing. A whole x or z gains 0.5. */
  position: WorldLocation;
  /** `x y z` in whole blocks, with `~` or `^`, in the sender's world. */
  blockPosition: WorldLocation;
  /** A yaw and a pitch in degrees, with `~`. */
  rotation: ArgumentValues['rotation'];
  /** Such as `oak_stairs[facing=east]`. Its `state` has the properties that were typed. */
  block: Block;
  /** A key, such as `minecraft:diamond`. */
  item: string;
  /** An item as `/give` takes it, such as `stick[custom_name="Wand"]`. Its amount is 1. */
  itemStack: ItemStack;
  /** `survival`, `creative`, `adventure` or `spectator`. */
  gameMode: GameMode;
  /** Such as `1d`, `10s` or `5t`, in ticks. */
  duration: number;
  /** A loaded world, by name. */
  world: World;
  /** Such as `arena:round/1` or `lobby`, as typed. */
  key: string;
  /** Entries of a scoreboard: any one word, or the names of the players that a selector matches. */
  scoreHolders: string[];
  /** As `players`, but `@e` and `@n` match other entities too. The values are UUIDs. */
  entities: string[];
}

/** An argument that needs more said than its type. */
export interface ArgumentOptions {
  /** What may be typed. */
  readonly type: keyof ArgumentTypes;
  /** It may be left out, and so must every argument after it. */
  readonly optional?: boolean;
  /** The least `integer`, `number` or `duration`. */
  readonly min?: number;
  /** The greatest `integer`, `number` or `duration`. */
  readonly max?: number;
  /** The words of a `choice`. */
  readonly choices?: readonly string[];
  /** Suggests values. The server keeps those that begin with the word being typed. */
  readonly completer?: Completer;
}

/** Arguments by name, in the order in which they are typed. */
export type Arguments = Readonly<Record<string, Exclude<keyof ArgumentTypes, 'choice'> | ArgumentOptions>>;

type ValueOf<A> = A extends keyof ArgumentTypes
  ? ArgumentTypes[A]
  : A extends ArgumentOptions
    ?
        | (A extends { choices: readonly (infer Word)[] } ? Word : ArgumentTypes[A['type']])
        | ('optional' extends keyof A ? (true extends A['optional'] ? undefined : never) : never)
    : never;

/** What a handler gets for these arguments. One that was left out is undefined. */
export type ValuesOf<Args extends Arguments> = { -readonly [Name in keyof Args]: ValueOf<Args[Name]> };

const toPlayer = ({ uuid, name }: ArgumentValues['player']) => new Player(uuid, name);

const CONVERSIONS: { readonly [T in ArgumentType]?: (data: ArgumentValues[T]) => ArgumentTypes[T] } = {
  player: toPlayer,
  players: (all) => all.map(toPlayer),
  position: (data) => Location.from(data),
  blockPosition: ({ x, y, z, world }) => Location.from({ x, y, z, world }),
  block: ({ type, state }) => new Block(type, state),
  world: (name) => new World(name),
};

/** Turns what the server sends for an argument into the API's own objects. */
export function toValue(type: ArgumentType, data: unknown): unknown {
  const convert = CONVERSIONS[type];
  return convert ? convert(data as never) : data;
}
