import {
  accessSync,
  type BigIntStats,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { refusal } from './errors.ts';
import { draftIn, sweepDrafts } from './folders.ts';
import { statOf } from './places.ts';
import type { Job } from './queue.ts';

export const SLICE_BYTES = 2 ** 20;

const { O_RDONLY, O_WRONLY, O_CREAT, O_TRUNC, O_APPEND, O_EXCL, O_NONBLOCK, O_NOFOLLOW } = constants;
const FLAGS = {
  r: O_RDONLY,
  w: O_WRONLY | O_CREAT | O_TRUNC,
  a: O_WRONLY | O_CREAT | O_APPEND,
  wx: O_WRONLY | O_CREAT | O_EXCL,
};

export type Flags = keyof typeof FLAGS;

/** Refuses pipes and devices: a thread that is blocked on one cannot be stopped. */
function regularFile(path: string): BigIntStats | undefined {
  const stats = statOf(path);
  if (stats && !stats.isFile()) throw refusal('not a file');
  return stats;
}

export function openFile(path: string, flags: Flags): number {
  if (!regularFile(path) && flags !== 'r') makeParent(path);
  // The further flags are for a file that is swapped after the check.
  return openSync(path, FLAGS[flags] | O_NONBLOCK | O_NOFOLLOW);
}

/** Gives the topmost folder that it had to create. */
function makeParent(path: string): string | undefined {
  if (statOf(dirname(path))?.isDirectory() === false) throw refusal('not a directory');
  return mkdirSync(dirname(path), { recursive: true });
}

export function* readWhole(path: string, maxMiB: number): Job<Buffer> {
  const tooLarge = (): Error => refusal(`over the limit of ${maxMiB} MiB for one read`);
  const size = Number(regularFile(path)?.size ?? 0);
  if (size > maxMiB * 2 ** 20) throw tooLarge();
  const fd = openFile(path, 'r');
  try {
    // The size is a hint: a file may grow, and those of `/proc` claim to be empty.
    let bytes = Buffer.allocUnsafe(size + 1);
    for (let at = 0; ; yield) {
      const count = readSync(fd, bytes, at, Math.min(bytes.length - at, SLICE_BYTES), null);
      if (count === 0) return bytes.subarray(0, at);
      at += count;
      if (at > maxMiB * 2 ** 20) throw tooLarge();
      if (at === bytes.length) bytes = Buffer.concat([bytes], at + SLICE_BYTES);
    }
  } finally {
    closeSync(fd);
  }
}

export function* writeAll(fd: number, content: Iterable<Uint8Array>): Job<void> {
  for (const bytes of content) {
    for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
      writeFileSync(fd, bytes.subarray(at, at + SLICE_BYTES));
      yield;
    }
  }
}

/** Writes a draft beside the file and renames it, so that a reader or a crash finds the old content or the new. */
export function* replaceFile(path: string, content: Iterable<Uint8Array>, { isDurable = true } = {}): Job<void> {
  const old = regularFile(path);
  // A rename would pass over the file's own permissions.
  if (old) accessSync(path, constants.W_OK);
  const created = old ? undefined : makeParent(path);
  yield* sweepDrafts(dirname(path));
  const draft = draftIn(dirname(path));
  const fd = openSync(draft, 'wx', old ? 0o600 : 0o666);
  try {
    try {
      if (old) inherit(fd, old);
      yield* writeAll(fd, content);
      if (isDurable) yield fd;
    } finally {
      closeSync(fd);
    }
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
  if (isDurable) yield* flushNames(path, created ?? path);
}

function inherit(fd: number, { mode, uid, gid }: BigIntStats): void {
  try {
    fchmodSync(fd, Number(mode) & 0o777);
    fchownSync(fd, Number(uid), Number(gid));
  } catch {
    // Only root may give a file away, and some disks keep no modes. Neither is a reason to lose the write.
  }
}

/** A new name lasts once its folder has been flushed, which Windows has no call for. */
function* flushNames(path: string, topmost: string): Job<void> {
  if (process.platform === 'win32') return;
  for (let entry = path; entry.length >= topmost.length; entry = dirname(entry)) {
    const fd = openSync(dirname(entry), 'r');
    try {
      yield fd;
    } catch (error) {
      // Nor have some network disks.
      if ((error as NodeJS.ErrnoException).code !== 'EINVAL') throw error;
    } finally {
      closeSync(fd);
    }
  }
}
