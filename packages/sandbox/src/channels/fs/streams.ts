import { closeSync, fstatSync, readSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { isGranted } from '@yeow/fs-assets/files';
import type { Arguments } from './arguments.ts';
import type { Operation } from './disk.ts';
import { about, atOnce, refusal } from './errors.ts';
import { type Flags, openFile, SLICE_BYTES, writeAll } from './files.ts';
import type { Places, Scope } from './places.ts';
import type { Job } from './queue.ts';

const MAX_OPEN_STREAMS = 256;

interface Stream {
  readonly id: string;
  fd: number;
  readonly scope: Scope;
  /** As the plugin gave it. */
  readonly path: string;
  readonly flags: Flags;
  /** Of a read stream: the next byte, and the last. */
  at: number;
  last: number;
  /** Set if the stream gives text. It holds back the start of a character that a chunk has cut. */
  decoder?: StringDecoder;
}

/** A plugin's open files. Nothing is buffered here, and Node closes a worker's descriptors when the worker ends. */
export class Streams {
  readonly #places: Places;
  readonly #permissions: readonly string[];
  readonly #open = new Map<string, Stream>();
  /** Starts anywhere, so that an id that was kept over a reload names nothing. */
  #lastId = Math.floor(Math.random() * 2 ** 40);

  constructor(places: Places, permissions: readonly string[]) {
    this.#places = places;
    this.#permissions = permissions;
  }

  operations(scope: Scope): Record<string, Operation> {
    return {
      openRead: (args) => ({ job: this.#openRead(scope, args) }),
      openWrite: (args) => ({ job: this.#openWrite(scope, args) }),
      read: (args) => ({ job: this.#read(args.text('id'), args.count('maxBytes', 1, SLICE_BYTES)) }),
      write: (args) => ({ job: this.#write(args.text('id'), args.data('base64')), bytes: args.text('data').length }),
      end: (args) => ({ job: this.#end(args.text('id')) }),
      close: (args) => ({ job: this.#close(args.text('id')) }),
    };
  }

  #openRead(scope: Scope, args: Arguments): Job {
    const path = args.path();
    const start = args.count('start', 0, 0);
    const last = args.count('end', start, Number.POSITIVE_INFINITY);
    const decoder = args.values.asText === true ? new StringDecoder() : undefined;
    return atOnce(path, () => {
      const stream = Object.assign(this.#add(scope, path, 'r'), { at: start, last, decoder });
      const { size } = fstatSync(stream.fd);
      if (start <= size) return { id: stream.id, size };
      this.#remove(stream);
      throw refusal(`"start" (${start}) is past the end (${size})`);
    });
  }

  #openWrite(scope: Scope, args: Arguments): Job {
    const path = args.path();
    const flags = args.values.flags ?? 'w';
    if (flags !== 'w' && flags !== 'a' && flags !== 'wx') throw args.mistake('flags', '"w", "a" or "wx"');
    return atOnce(path, () => ({ id: this.#add(scope, path, flags).id }));
  }

  *#read(id: string, maxBytes: number): Job {
    const stream = this.#get(id, 'read');
    return yield* atOnce(stream.path, () => nextChunk(stream, Math.min(maxBytes, SLICE_BYTES)));
  }

  *#write(id: string, data: string): Job {
    const stream = this.#get(id, 'write');
    yield* about(stream.path, () => writeAll(this.#liveFile(stream), [Buffer.from(data, 'base64')]));
    return true;
  }

  *#end(id: string): Job {
    const stream = this.#get(id, 'end');
    try {
      return yield* about(stream.path, function* () {
        yield stream.fd;
        return true;
      });
    } finally {
      this.#remove(stream);
    }
  }

  *#close(id: string): Job {
    const stream = this.#open.has(id) && this.#get(id, 'close');
    if (stream) yield* atOnce(stream.path, () => this.#remove(stream));
    return true;
  }

  /** What is written to a file that has been replaced or deleted is lost. An appender moves on to the new one. */
  #liveFile(stream: Stream): number {
    const { fd, scope, path, flags } = stream;
    if (fstatSync(fd).nlink > 0) return fd;
    if (flags !== 'a') throw refusal('replaced or deleted while it was open');
    stream.fd = openFile(this.#places.locate(scope, path, 'change'), flags);
    closeSync(fd);
    return stream.fd;
  }

  #add(scope: Scope, path: string, flags: Flags): Stream {
    if (this.#open.size >= MAX_OPEN_STREAMS) {
      throw new Error(`Too many open files: ${path} would pass the limit of ${MAX_OPEN_STREAMS}. Close some streams.`);
    }
    const fd = openFile(this.#places.locate(scope, path, flags === 'r' ? 'read' : 'change'), flags);
    const stream = { id: `stream_${++this.#lastId}`, fd, scope, path, flags, at: 0, last: 0 };
    this.#open.set(stream.id, stream);
    return stream;
  }

  #get(id: string, operation: 'read' | 'write' | 'end' | 'close'): Stream {
    const stream = this.#open.get(id);
    if (!stream) throw new Error(`Stream not found: ${id.slice(0, 100)}. It may have been closed.`);
    // The frame was checked by the scope that it names, which need not be the stream's.
    const node = `fs:${stream.scope}.${operation}`;
    if (!isGranted(this.#permissions, node)) throw new Error(`Permission denied: ${node}`);
    if (operation !== 'close' && (operation === 'read') !== (stream.flags === 'r')) {
      throw new Error(`not open for ${operation === 'read' ? 'reading' : 'writing'}: ${stream.path}`);
    }
    return stream;
  }

  #remove({ id, fd }: Stream): void {
    this.#open.delete(id);
    closeSync(fd);
  }
}

function nextChunk(stream: Stream, maxBytes: number): { data: string } | { eof: true } {
  const buffer = Buffer.allocUnsafe(Math.min(maxBytes, stream.last + 1 - stream.at));
  const bytes = buffer.subarray(0, readSync(stream.fd, buffer, 0, buffer.length, stream.at));
  stream.at += bytes.length;
  if (bytes.length === 0) {
    const rest = stream.decoder?.end();
    return rest ? { data: rest } : { eof: true };
  }
  const data = stream.decoder?.write(bytes) ?? bytes.toString('base64');
  return data ? { data } : nextChunk(stream, maxBytes);
}
