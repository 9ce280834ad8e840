import type { JsonObject } from '@yeow/frames';
import type { Channel, ChannelContext, Request } from '../channel.ts';
import { textField } from '../fields.ts';
import { bytesField, frameBytesFor } from './base64.ts';
import { compression, decompression, type Format, type Job, readFormat } from './gzip.ts';
import { compressor, decompressor, type GzipStream } from './gzip-streams.ts';
import { JobQueue } from './job-queue.ts';
import { type StreamKind, StreamTable } from './stream-table.ts';

/** Only an async frame may be given a promise. */
type Operation = (args: JsonObject, isAsync: boolean) => unknown;

const asData = (bytes: Buffer): object => ({ data: bytes.toString('base64') });

/** The `util` channel. A stream's operations run as they are sent, which keeps their order in any mix of frames. */
export function openUtil({ settings, answer, onErrand }: ChannelContext): Channel {
  const { utilMaxInputBytes, utilMaxOutputBytes } = settings;
  const streams = new StreamTable();
  const jobs = new JobQueue(utilMaxInputBytes);

  function withinLimit(bytes: Buffer): Buffer {
    if (bytes.length <= utilMaxInputBytes) return bytes;
    throw new Error(`The data (${bytes.length} bytes) is past util.max-input-bytes (${utilMaxInputBytes}).`);
  }

  const input = (args: JsonObject): Buffer => withinLimit(bytesField(args, 'data'));
  const run = (job: Job, isAsync: boolean): unknown => (isAsync ? jobs.add(job).then(asData) : asData(job.runHere()));

  const streamOperations = (kind: StreamKind, create: (format: Format) => GzipStream): Record<string, Operation> => ({
    [`gzip.${kind}.create`]: (args) => ({ id: streams.open(kind, () => create(readFormat(args))) }),
    [`gzip.${kind}.write`]: (args) => asData(streams.write(kind, textField(args, 'id'), input(args))),
    [`gzip.${kind}.finish`]: (args) => asData(streams.finish(kind, textField(args, 'id'))),
    [`gzip.${kind}.close`]: (args) => streams.close(textField(args, 'id')),
  });

  const operations: Record<string, Operation> = {
    'encode.utf8': (args) => asData(withinLimit(Buffer.from(textField(args, 'data')))),
    'decode.utf8': (args) => ({ data: input(args).toString() }),
    'gzip.compress': (args, isAsync) => run(compression(input(args), readFormat(args)), isAsync),
    'gzip.decompress': (args, isAsync) =>
      run(decompression(input(args), readFormat(args), utilMaxOutputBytes), isAsync),
    ...streamOperations('compressor', compressor),
    ...streamOperations('decompressor', (format) => decompressor(format, utilMaxOutputBytes)),
  };

  return {
    frameLimit: { bytes: frameBytesFor(utilMaxInputBytes), name: 'util.max-input-bytes as base64' },
    waiterKey: () => 'cb',
    serve({ operation = '', args, cb }: Request): unknown {
      if (!Object.hasOwn(operations, operation)) throw new Error(`Unknown util operation: ${operation}`);
      const result = operations[operation]?.(args, cb !== undefined);
      if (cb === undefined) return result;
      if (result instanceof Promise) {
        onErrand?.(result);
        result.then(
          (value) => answer(cb, value),
          (error: Error) => answer(cb, { err: error.message }),
        );
      } else answer(cb, result);
      return null;
    },
  };
}
