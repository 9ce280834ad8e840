import type { Writable } from 'node:stream';
import type * as Decoding from 'node:string_decoder';
import { loadLibrary } from '../library.ts';

/** Text without a line break is logged when this much of it has gathered, or else at the end of the turn. */
const MAX_PENDING_LENGTH = 8192;

export type Print = (level: 'INFO' | 'WARN' | 'ERROR', text: string) => void;

/** Sends the thread's standard output and error to `print`, and with them all of Node's `console`. */
export function captureOutput(print: Print): void {
  let errorLevel: 'WARN' | 'ERROR' = 'WARN';
  divert(process.stdout, (text) => print('INFO', text));
  divert(process.stderr, (text) => print(errorLevel, text));

  // `warn` and `error` write to the same stream.
  const { error } = console;
  console.error = (...values: unknown[]): void => {
    errorLevel = 'ERROR';
    try {
      error(...values);
    } finally {
      errorLevel = 'WARN';
    }
  };
}

/** The stream itself has to stay, since Node addresses its flow control to it. Only where its chunks go is changed. */
function divert(stream: Writable, print: (text: string) => void): void {
  const decoder = new (loadLibrary<typeof Decoding>('node:string_decoder').StringDecoder)();
  let pending = '';
  let isFlushDue = false;

  const flush = (): void => {
    const text = pending;
    pending = '';
    if (text !== '') print(text.replace(/\r?\n$/, '').slice(0, 2 * MAX_PENDING_LENGTH));
  };

  stream._writev = undefined;
  stream._write = (chunk: string | Buffer, _encoding, done) => {
    const text = decoder.write(chunk);
    pending += text;
    if (text.endsWith('\n') || pending.length > MAX_PENDING_LENGTH) flush();
    else if (!isFlushDue) {
      isFlushDue = true;
      setImmediate(() => {
        isFlushDue = false;
        flush();
      });
    }
    done();
  };
}
