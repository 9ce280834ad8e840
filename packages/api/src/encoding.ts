import { ask } from './channels.ts';

/** How a string stands for bytes. */
export type FsEncoding = 'utf8' | 'base64';

/** What can be written: bytes, or a string, which is UTF-8 text unless the encoding is `base64`. */
export type FsData = Uint8Array | string;

/** The long form of a read's encoding. */
export interface ReadFileOptions {
  /** Without it, the read gives bytes. */
  readonly encoding?: FsEncoding;
}

/** The long form of a write's encoding. */
export interface WriteFileOptions {
  /** How to take a string. `utf8` unless given. */
  readonly encoding?: FsEncoding;
}

/** Reads a whole file, of up to 64 MiB. */
export interface Read {
  /** Reads a whole file as bytes. */
  (path: string, options?: { readonly encoding?: undefined }): Promise<Uint8Array>;
  /** Reads a whole file as a string. */
  (path: string, encoding: FsEncoding | { readonly encoding: FsEncoding }): Promise<string>;
  /** Reads a whole file: as a string with an encoding, and as bytes without. */
  (path: string, options?: FsEncoding | ReadFileOptions): Promise<FsData>;
}

export function encodingOf(options: FsEncoding | ReadFileOptions | undefined): FsEncoding | undefined {
  const encoding: string | undefined = typeof options === 'string' ? options : options?.encoding;
  if (encoding === undefined || encoding === 'base64') return encoding;
  if (/^utf-?8$/i.test(encoding)) return 'utf8';
  throw new TypeError(`The encoding must be 'utf8' or 'base64', not '${encoding}'.`);
}

export function toBase64(data: FsData, encoding: FsEncoding | undefined): string {
  if (typeof data === 'string') return encoding === 'base64' ? data : new TextEncoder().encode(data).toBase64();
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength).toBase64();
  throw new TypeError('The data to write must be a string or a Uint8Array. For an object, use JSON.stringify.');
}

export function reader(channel: 'fs' | 'assets', asText: string, asBase64: string): Read {
  return (async (path: string, options?: FsEncoding | ReadFileOptions): Promise<FsData> => {
    const encoding = encodingOf(options);
    const { data } = await ask<{ data: string }>(channel, encoding === 'utf8' ? asText : asBase64, { path });
    return encoding ? data : Uint8Array.fromBase64(data);
  }) as Read;
}
