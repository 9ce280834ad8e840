import { ask } from './channels.ts';
import { type FsData, toBase64 } from './encoding.ts';

/** The format to read. */
export interface GzipDecompressOptions {
  /** Deflate without gzip's header and checksum. */
  readonly raw?: boolean;
}

/** The format to write. */
export interface GzipCompressOptions extends GzipDecompressOptions {
  /** From 0, which only stores, to 9, which is smallest and slowest. 6 unless given. */
  readonly level?: number;
}

/** Works on data that comes in pieces. All that `write` and `finish` give, joined in order, is the output. */
export interface GzipCompressor {
  /** Takes a piece, and gives the output so far, which may be empty. */
  write(chunk: FsData): Promise<Uint8Array>;
  /** Gives the rest of the output, and closes the stream. */
  finish(): Promise<Uint8Array>;
  /** Drops the stream. It may be called again. */
  close(): Promise<void>;
}

/** The same for the other direction. Its `finish` rejects if the gzip data was cut short. */
export type GzipDecompressor = GzipCompressor;

async function transform(operation: string, args: object): Promise<Uint8Array> {
  return Uint8Array.fromBase64((await ask<{ data: string }>('util', operation, args)).data);
}

async function openStream(kind: 'compressor' | 'decompressor', options: object): Promise<GzipCompressor> {
  const { id } = await ask<{ id: string }>('util', `gzip.${kind}.create`, options);
  return {
    write: async (chunk) => transform(`gzip.${kind}.write`, { id, data: toBase64(chunk, 'utf8') }),
    finish: () => transform(`gzip.${kind}.finish`, { id }),
    close: async () => void (await ask('util', `gzip.${kind}.close`, { id })),
  };
}

/**
 * Compresses and decompresses. A string is taken as UTF-8.
 *
 * @example
 * await fs.writeFile('plots.json.gz', await Gzip.compress(JSON.stringify(plots)));
 */
export const Gzip = {
  /** Compresses all of `data`, while the plugin goes on. `options` may be just the level. */
  async compress(data: FsData, options: number | GzipCompressOptions = {}): Promise<Uint8Array> {
    const format = typeof options === 'number' ? { level: options } : options;
    return transform('gzip.compress', { ...format, data: toBase64(data, 'utf8') });
  },

  /** Decompresses all of `data`. It rejects if that is corrupt, or inflates past `util.max-output-bytes`. */
  async decompress(data: Uint8Array, options: GzipDecompressOptions = {}): Promise<Uint8Array> {
    return transform('gzip.decompress', { ...options, data: toBase64(data, 'utf8') });
  },

  /** Opens a stream that compresses. */
  createCompressor(options: GzipCompressOptions = {}): Promise<GzipCompressor> {
    return openStream('compressor', options);
  },

  /** Opens a stream that decompresses. */
  createDecompressor(options: GzipDecompressOptions = {}): Promise<GzipDecompressor> {
    return openStream('decompressor', options);
  },
};

/** Encodes text as UTF-8. `TextEncoder` does the same without a promise. */
export function stringToBytes(text: string): Promise<Uint8Array> {
  return transform('encode.utf8', { data: text });
}

/** Decodes UTF-8, with U+FFFD for bad bytes. `TextDecoder` does the same without a promise. */
export async function bytesToString(bytes: Uint8Array): Promise<string> {
  return (await ask<{ data: string }>('util', 'decode.utf8', { data: toBase64(bytes, 'utf8') })).data;
}
