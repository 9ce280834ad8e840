import type * as Pako from 'pako';
import { loadLibrary } from '../../library.ts';
import { corrupt, type Format, tooMuchOutput } from './gzip.ts';

/** Works on the plugin's thread, in pako: Node's streams cannot answer a sync frame. It is spent once it throws. */
export interface GzipStream {
  write(chunk: Buffer): Buffer;
  finish(): Buffer;
}

const NOTHING = Buffer.alloc(0);

/** zlib's way to ask for a 32 KiB window in gzip's wrapping, and no other. */
const GZIP_WINDOW_BITS = 31;

export function compressor({ raw, level }: Format): GzipStream {
  const { Deflate } = loadLibrary<typeof Pako>('pako');
  const deflate = new Deflate({ raw, gzip: !raw, level } as Pako.DeflateOptions);
  const output: Uint8Array[] = [];
  deflate.onData = (piece) => void output.push(piece);

  function push(chunk: Buffer, isLast: boolean): Buffer {
    deflate.push(chunk, isLast);
    return Buffer.concat(output.splice(0));
  }

  return { write: (chunk) => push(chunk, false), finish: () => push(NOTHING, true) };
}

/** `maxBytes` limits what one chunk inflates to. The stream as a whole is never held, so it may be of any length. */
export function decompressor({ raw }: Format, maxBytes: number): GzipStream {
  const { Inflate, Z_SYNC_FLUSH } = loadLibrary<typeof Pako>('pako');
  const output: Uint8Array[] = [];
  let outputBytes = 0;
  let inflate = startMember();

  function startMember(): Pako.Inflate {
    const member = new Inflate(raw ? { raw } : { windowBits: GZIP_WINDOW_BITS });
    member.onData = (piece) => {
      outputBytes += piece.length;
      if (outputBytes > maxBytes) throw tooMuchOutput(maxBytes);
      output.push(piece);
    };
    return member;
  }

  return {
    write(chunk) {
      // A gzip file may have several members, and pako finds the next only within a chunk. Zeros are padding.
      if (!raw && inflate.ended && chunk[0]) inflate = startMember();
      outputBytes = 0;
      if (chunk.length > 0 && !inflate.push(chunk, Z_SYNC_FLUSH)) throw corrupt(raw, inflate.msg);
      return Buffer.concat(output.splice(0));
    },
    finish() {
      if (!raw && !inflate.ended) throw corrupt(raw, 'unexpected end of file');
      return NOTHING;
    },
  };
}
