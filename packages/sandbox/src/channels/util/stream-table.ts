import type { GzipStream } from './gzip-streams.ts';

const MAX_STREAMS = 128;

export type StreamKind = 'compressor' | 'decompressor';

/** A plugin's open streams of both kinds. One that has finished or failed is closed. */
export class StreamTable {
  readonly #streams = new Map<string, GzipStream>();
  #lastId = 0;

  open(kind: StreamKind, create: () => GzipStream): string {
    if (this.#streams.size >= MAX_STREAMS) {
      throw new Error(`A plugin can have ${MAX_STREAMS} gzip streams open at a time. Finish or close some.`);
    }
    const id = `${kind}-${++this.#lastId}`;
    this.#streams.set(id, create());
    return id;
  }

  write(kind: StreamKind, id: string, chunk: Buffer): Buffer {
    const stream = this.#take(kind, id);
    const output = stream.write(chunk);
    this.#streams.set(id, stream);
    return output;
  }

  finish(kind: StreamKind, id: string): Buffer {
    return this.#take(kind, id).finish();
  }

  close(id: string): true {
    this.#streams.delete(id);
    return true;
  }

  #take(kind: StreamKind, id: string): GzipStream {
    const stream = id.startsWith(kind) ? this.#streams.get(id) : undefined;
    if (!stream) throw new Error(`There is no open ${kind} "${id}". It may have finished, failed or been closed.`);
    this.#streams.delete(id);
    return stream;
  }
}
