import type { Argument, Location } from '@yeow/catalogue';
import type { Board } from '../../displays/board.ts';
import type { Subjects } from '../../entities/subjects.ts';
import type { Materials } from '../../materials/materials.ts';
import type { Player } from '../../players/player.ts';
import type { Roster } from '../../players/roster.ts';
import type { Reader } from '../syntax/reader.ts';

/** What arguments can name. */
export interface Surroundings {
  readonly materials: Materials;
  readonly roster: Roster;
  readonly subjects: Subjects;
  /** The main one. */
  readonly board: Board;
  /** The main world comes first. */
  worldNames(): readonly string[];
  /** From 0 up to 1. */
  random(): number;
}

/** The surroundings, as one sender sees them. */
export interface Scene extends Surroundings {
  readonly origin: Location;
  /** Undefined for the console. */
  readonly self: Player | undefined;
}

/** An argument that is well formed. What it means is found later, once the sender's permissions are known. */
export interface Reading<Value = unknown> {
  readonly isSelector?: boolean;
  /** Throws a `TaskError` if there is no such thing. */
  resolve(scene: Scene): Value;
}

/** How one type of argument is read. It must take nothing that the client's parser for the type refuses. */
export interface Kind<Value> {
  /** Such as `an integer from 1 to 64`. */
  expects(argument: Argument): string;
  /** Throws a `Mistake`. */
  read(reader: Reader, argument: Argument, materials: Materials): Reading<Value>;
  /** Candidates for the word being typed, unfiltered. */
  suggest?(word: string, scene: Scene, maySelect: boolean): readonly string[];
  /** How many words it spans. One, unless given. */
  readonly words?: number;
}

export const fixed = <Value>(value: Value): Reading<Value> => ({ resolve: () => value });
