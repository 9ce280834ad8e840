import type * as Zlib from 'node:zlib';
import type { JsonObject } from '@yeow/frames';
import { loadLibrary } from '../../library.ts';

export interface Format {
  /** Deflate without gzip's header and checksum. */
  readonly raw: boolean;
  readonly level: number;
}

/** One whole input, to be worked on by this thread or by Node's pool. */
export interface Job {
  readonly inputBytes: number;
  runHere(): Buffer;
  runOnPool(): Promise<Buffer>;
}

const DEFAULT_LEVEL = 6;

export function readFormat({ raw, level }: JsonObject): Format {
  const chosen = level ?? DEFAULT_LEVEL;
  if (typeof chosen !== 'number' || !Number.isInteger(chosen) || chosen < 0 || chosen > 9) {
    throw new Error(`level must be 0-9, not ${JSON.stringify(level)}`);
  }
  return { raw: raw === true, level: chosen };
}

export function tooMuchOutput(maxBytes: number): Error {
  return new Error(`The data inflates past util.max-output-bytes (${maxBytes}).`);
}

export function corrupt(raw: boolean, reason: string): Error {
  return new Error(`The data is not valid ${raw ? 'deflate' : 'gzip'}: ${reason}`);
}

export function compression(input: Buffer, { raw, level }: Format): Job {
  return job(raw ? 'deflateRaw' : 'gzip', input, { level }, (error) => error);
}

export function decompression(input: Buffer, { raw }: Format, maxOutputLength: number): Job {
  const { Z_SYNC_FLUSH, Z_FINISH } = loadLibrary<typeof Zlib>('node:zlib').constants;
  // By the contract, raw input may be cut short.
  const options = { maxOutputLength, finishFlush: raw ? Z_SYNC_FLUSH : Z_FINISH };
  return job(raw ? 'inflateRaw' : 'gunzip', input, options, ({ code, message }) =>
    code === 'ERR_BUFFER_TOO_LARGE' ? tooMuchOutput(maxOutputLength) : corrupt(raw, message),
  );
}

function job(
  method: 'gzip' | 'gunzip' | 'deflateRaw' | 'inflateRaw',
  input: Buffer,
  options: Zlib.ZlibOptions,
  explain: (error: NodeJS.ErrnoException) => Error,
): Job {
  const zlib = loadLibrary<typeof Zlib>('node:zlib');
  return {
    inputBytes: input.length,
    runHere() {
      try {
        return zlib[`${method}Sync`](input, options);
      } catch (error) {
        throw explain(error as Error);
      }
    },
    runOnPool: () =>
      new Promise((resolve, reject) => {
        zlib[method](input, options, (error, output) => (error ? reject(explain(error)) : resolve(output)));
      }),
  };
}
