import type * as TraceMapping from '@jridgewell/trace-mapping';
import { loadLibrary } from '../library.ts';

/** What a plugin's or a worker's script is called in stack traces. */
export const SCRIPT_NAME = 'main.js';

const POSITION = /(?<![\w./\\-])main\.js:(\d+):(\d+)/g;
const INLINE_MAP = 'data:application/json;base64,';

type Lookup = (line: number, column: number) => string | undefined;

/** Turns positions in a bundle into those of its sources. The map is decoded when the first one is asked for. */
export class SourceMap {
  #read: () => string | undefined;
  #lookUp: Lookup | undefined;

  /** For a thread that may be interrupted, which would leave the library half loaded for good. */
  static loadDecoder(): typeof TraceMapping {
    return loadLibrary('@jridgewell/trace-mapping');
  }

  constructor(text: string | undefined) {
    this.#read = () => text;
  }

  /** Takes the map from a script's `sourceMappingURL`, if the map is in there. */
  adopt(url: string | undefined): void {
    if (!url?.startsWith(INLINE_MAP)) return;
    this.#read = () => Buffer.from(url.slice(INLINE_MAP.length), 'base64').toString();
    this.#lookUp = undefined;
  }

  /** Rewrites each `main.js:line:column` that the map knows. */
  apply(text: string): string {
    return text.replace(POSITION, (position, line, column) => {
      try {
        this.#lookUp ??= decode(this.#read());
        return this.#lookUp(Number(line), Number(column)) ?? position;
      } catch (error) {
        // A broken map is not parsed again for every line. A full call stack is no fault of the map's.
        if (!(error instanceof RangeError)) this.#lookUp ??= () => undefined;
        return position;
      }
    });
  }
}

function decode(text: string | undefined): Lookup {
  if (text === undefined) return () => undefined;
  const { TraceMap, originalPositionFor } = SourceMap.loadDecoder();
  const json = JSON.parse(text);
  // A map for a debugger has URLs as its sources, and their usual short names beside them.
  const map = new TraceMap({ ...json, sources: json.x_yeow_names ?? json.sources });
  return (line, column) => {
    // V8 counts columns from 1, and a map from 0.
    const found = originalPositionFor(map, { line, column: column - 1 });
    return found.source ? `${found.source}:${found.line}:${found.column + 1}` : undefined;
  };
}
