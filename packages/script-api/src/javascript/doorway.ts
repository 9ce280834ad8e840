import type { Bridge } from '../run/requests.ts';
import type { Unit } from '../run/units.ts';

/** A thrown value as text. `stack` has only the frames. */
export interface Thrown {
  readonly message: string;
  readonly stack: string;
  readonly causes?: readonly Thrown[];
}

export interface RealmOptions {
  readonly bridge: Bridge;
  /** What stack traces call the script's own code. */
  readonly scriptName: string;
  /** It belongs to the realm, and never throws. */
  describe(error: unknown): Thrown;
}

/** A script's realm, as its worker has it. Whatever touches a script's values runs in there. */
export interface Doorway {
  /** Starts the top level, which takes a function from a module's name to its exports. */
  load(main: (importModule: (name: string) => object) => Promise<void>): void;
  /** To be called once the load's promise reactions have run. Gives what the top level threw, if it did. */
  endLoad(): string | undefined;
  /** Runs a unit's callback, and logs what that throws. */
  enter(unit: Unit): 'returned' | 'yielded' | 'threw';
  /** Names the unit that was entered last, with its place. */
  whereabouts(): string;
  reportRejection(reason: unknown): void;
  error(message: string): Error;
}
