import type { Strikes } from '@yeow/scheduler';

/** The one name that a program's code takes from outside: a function from a module's name to its exports. */
export const IMPORT_FUNCTION = '__yeowImport';

/** A script, as its worker is given it. */
export type Program = JavaScriptProgram | PythonProgram;

export interface JavaScriptProgram {
  readonly language: 'javascript';
  readonly id: string;
  /** The body of a strict async function, so it has no `import` or `export`, and may `await`. */
  readonly code: string;
  /** From `code` to the script's files, which it names from the server's folder: `scripts/arena.ts`. */
  readonly sourceMap: string;
}

/** Its worker compiles it. Files are named from the scripts folder: `arena/main.py`. */
export interface PythonProgram {
  readonly language: 'python';
  readonly id: string;
  readonly entry: string;
  readonly files: ReadonlyMap<string, Uint8Array>;
}

/** Why a run has ended by itself. A `lost` one could not be interrupted, and is worth starting again. */
export interface Ending {
  readonly kind: 'quarantined' | 'memory' | 'lost';
  /** For the log and `/qs list`. */
  readonly cause: string;
}

/** One load of a script. */
export interface Run {
  /** Resolves once the run has ended by itself and has been cleaned up. It never does after `stop`. */
  readonly ended: Promise<Ending>;
  /** Runs the top level. Resolves to what went wrong, with the place, if anything did. The run is over then. */
  load(): Promise<string | undefined>;
  /** Runs `scriptUnload`, fails outstanding results with `reason`, and frees all. Safe at any time, and twice. */
  stop(reason: string): Promise<void>;
}

/**
 * Readies a run on a thread of its own, without running any of the script. Rejects, with the place in the message, if
 * the engine cannot compile the program.
 */
export type PrepareRun = (program: Program, strikes: Strikes) => Promise<Run>;
