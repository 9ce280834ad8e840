import { closeSync, mkdirSync, statSync } from 'node:fs';
import { MAX_READ_MIB } from '@yeow/fs-assets/files';
import type { Encoding } from './arguments.ts';
import type { Operation } from './disk.ts';
import { about, atOnce } from './errors.ts';
import { openFile, readWhole, replaceFile, writeAll } from './files.ts';
import { listFolder, removeTree } from './folders.ts';
import { type Places, type Scope, statOf, type Use } from './places.ts';
import type { Job } from './queue.ts';

/** The operations of one scope that take a path and leave nothing open. */
export function pathOperations(places: Places, scope: Scope): Record<string, Operation> {
  const sliced =
    (use: Use, run: (real: string) => Job): Operation =>
    (args) => {
      const path = args.path();
      return { job: about(path, () => run(places.locate(scope, path, use))) };
    };
  const quick =
    (use: Use, run: (real: string) => unknown): Operation =>
    (args) => {
      const path = args.path();
      return { job: atOnce(path, () => run(places.locate(scope, path, use))) };
    };

  const read = (encoding: Encoding): Operation =>
    sliced('read', function* (real) {
      return { data: (yield* readWhole(real, MAX_READ_MIB)).toString(encoding) };
    });
  const write =
    (encoding: Encoding, put: typeof appendFile): Operation =>
    (args) => {
      const data = args.data(encoding);
      const { job } = sliced('change', function* (real) {
        yield* put(real, [Buffer.from(data, encoding)]);
        return true;
      })(args);
      return { job, bytes: data.length, replaces: put === replaceFile ? `${scope}:${args.path()}` : undefined };
    };

  return {
    readFile: read('utf8'),
    readBase64: read('base64'),
    writeFile: write('utf8', replaceFile),
    writeBase64: write('base64', replaceFile),
    appendFile: write('utf8', appendFile),
    appendBase64: write('base64', appendFile),
    exists: quick('look', (real) => statOf(real) !== undefined),
    isDirectory: quick('look', (real) => statOf(real)?.isDirectory() ?? false),
    stat: quick('look', describe),
    mkdir: quick('change', (real) => {
      mkdirSync(real, { recursive: true });
      return true;
    }),
    list: sliced('look', listFolder),
    delete: sliced('remove', removeTree),
  };
}

function* appendFile(path: string, content: Iterable<Uint8Array>): Job<void> {
  const fd = openFile(path, 'a');
  try {
    yield* writeAll(fd, content);
  } finally {
    closeSync(fd);
  }
}

/** The contract's `ctimeMs` is the time of creation, which not every disk keeps. */
function describe(path: string): object {
  const stats = statSync(path);
  return {
    isFile: stats.isFile(),
    isDirectory: stats.isDirectory(),
    size: stats.size,
    mtimeMs: Math.floor(stats.mtimeMs),
    ctimeMs: Math.floor(stats.birthtimeMs || stats.mtimeMs),
  };
}
