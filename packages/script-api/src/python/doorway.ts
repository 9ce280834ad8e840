import type { Bridge } from '../run/requests.ts';
import type { Unit } from '../run/units.ts';

/** What the binding calls in the interpreter. A failure is its traceback, or empty if it is not worth a line. */
export interface PythonSide {
  /** Calls a function that Python has lent, with the JSON of its arguments. Gives the failure, if there is one. */
  invoke(id: number, args: string): string | undefined;
  /** Advances a generator that Python has lent. Gives whether there is more, or the failure. */
  step(id: number): boolean | string;
}

export interface PythonOptions {
  readonly bridge: Bridge;
  readonly python: PythonSide;
}

/** A string is JSON or, if it is empty, the object that was called. Any other reply is the result itself. */
export type PythonReply = string | number | boolean | undefined;

/** What the interpreter calls in the binding. `Host` in `_yeow/host.py` is its other half. Only primitives cross. */
export interface PythonHost {
  /** Carries out an operation on an object, or with 0 on its class. The arguments are JSON. */
  call(operation: number, self: number, args: string): PythonReply;
  /** The same, with a place ahead of the other arguments. */
  call_at(operation: number, self: number, rest: string, x: number, y: number, z: number): PythonReply;
  /** The JSON of a module's constant. */
  constant(name: string): string;
  /** The JSON of an iterator's next few values, which are none at its end. */
  pull(id: number): string;
  /** The JSON of the ids of objects and iterators that Python has dropped, or futures that it has cancelled. */
  release(ids: string): void;
  /** Whether a function or generator that Python has lent may still be called. */
  keeps(id: number): boolean;
  log: Bridge['log'];
}

/** The facades of a Python run, as its worker has them. */
export interface PythonDoorway {
  readonly host: PythonHost;
  /** Runs a unit's callback, and logs what that raises. */
  enter(unit: Unit): 'returned' | 'yielded' | 'threw';
  /** Forgets a job that the main thread is about to end. */
  endJob(id: number): void;
  /** The JSON of the promises that have settled and the loans that have ended, or empty if there are none. */
  takeNews(): string;
  /** Names the unit that was entered last. */
  whereabouts(): string;
}
