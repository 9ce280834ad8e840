import { ask } from '../channels.ts';
import { encodingOf, type FsData, type FsEncoding, toBase64 } from '../encoding.ts';

/** Which part of a file to read, and as what. */
export interface ReadStreamOptions {
  /** The first byte. 0 unless given. */
  readonly start?: number;
  /** The last byte, inclusive. The file's last unless given. */
  readonly end?: number;
  /** Makes the chunks strings. A `utf8` chunk never splits a character; each `base64` chunk decodes on its own. */
  readonly encoding?: FsEncoding;
}

/** An open file. It closes itself at the end, and when a `for await` over it is left. */
export interface ReadStream<Chunk extends FsData = Uint8Array> extends AsyncIterable<Chunk> {
  /** The next chunk, of up to `maxBytes` (1 MiB at most, and unless given), or null at the end. */
  read(maxBytes?: number): Promise<Chunk | null>;
  /** Closes the file before its end. It may be called again. */
  close(): Promise<void>;
}

/** How to open a file for writing. */
export interface WriteStreamOptions {
  /** `w`, the default, empties the file; `a` appends; `wx` fails if the file exists. */
  readonly flags?: 'w' | 'a' | 'wx';
  /** How to take string chunks. `utf8` unless given. */
  readonly encoding?: FsEncoding;
}

/** An open file, written in place. To replace a file all at once or not at all, use `writeFile`. */
export interface WriteStream {
  /** How string chunks are taken. */
  readonly encoding: FsEncoding;
  /** Adds a chunk. Chunks keep their order even if they are not awaited. */
  write(chunk: FsData): Promise<void>;
  /** Flushes the file to the disk, and closes it. */
  end(): Promise<void>;
  /** Closes the file without waiting for the disk. It may be called again. */
  close(): Promise<void>;
}

export async function openRead(
  scope: string,
  path: string,
  options: ReadStreamOptions = {},
): Promise<ReadStream<FsData>> {
  const { start, end } = options;
  const encoding = encodingOf(options);
  const { id } = await ask<{ id: string }>('fs', `${scope}.openRead`, {
    path,
    start,
    end,
    asText: encoding === 'utf8',
  });
  let hasEnded = false;

  async function close(): Promise<void> {
    await ask('fs', `${scope}.close`, { id });
  }

  async function read(maxBytes?: number): Promise<FsData | null> {
    if (hasEnded) return null;
    const { data } = await ask<{ data?: string }>('fs', `${scope}.read`, { id, maxBytes });
    if (data !== undefined) return encoding ? data : Uint8Array.fromBase64(data);
    hasEnded = true;
    await close();
    return null;
  }

  return {
    read,
    close,
    async *[Symbol.asyncIterator]() {
      try {
        for (let chunk = await read(); chunk !== null; chunk = await read()) yield chunk;
      } finally {
        if (!hasEnded) await close();
      }
    },
  };
}

export async function openWrite(scope: string, path: string, options: WriteStreamOptions = {}): Promise<WriteStream> {
  const encoding = encodingOf(options) ?? 'utf8';
  const { id } = await ask<{ id: string }>('fs', `${scope}.openWrite`, { path, flags: options.flags });
  return {
    encoding,
    write: async (chunk) => void (await ask('fs', `${scope}.write`, { id, data: toBase64(chunk, encoding) })),
    end: async () => void (await ask('fs', `${scope}.end`, { id })),
    close: async () => void (await ask('fs', `${scope}.close`, { id })),
  };
}
