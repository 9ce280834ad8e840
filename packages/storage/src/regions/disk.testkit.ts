import { mkdtempSync, rmSync } from 'node:fs';
import fs from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export function tempDir(): string {
  const dir = mkdtempSync(join(tmpdir(), 'yeow-regions-'));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

export const noSpace = () => Object.assign(new Error('ENOSPC: no space left on device'), { code: 'ENOSPC' });

export interface Step {
  name: string;
  path: string;
  args: any[];
}

/** The real disk, each call to which goes through `around`. Syncs stop there: they are slow, and change no reading. */
export function watchedDisk(
  around: (step: Step, run: (args?: any[]) => Promise<any>) => Promise<any> = (_, run) => run(),
) {
  const disk: any = { openFiles: 0, mostOpenFiles: 0 };
  for (const name of ['mkdir', 'readdir', 'rename', 'rm']) {
    disk[name] = (...args) => around({ name, path: args[0], args }, () => fs[name](...args));
  }
  disk.open = async (path, flags) => {
    const file = await around({ name: 'open', path, args: [flags] }, () => fs.open(path, flags));
    disk.mostOpenFiles = Math.max(disk.mostOpenFiles, ++disk.openFiles);
    const sync = () => around({ name: 'sync', path, args: [] }, async () => {});
    return {
      stat: () => file.stat(),
      read: (...args) => around({ name: 'read', path, args }, () => file.read(...args)),
      write: (...args) => around({ name: 'write', path, args }, (given = args) => file.write(...given)),
      sync,
      datasync: sync,
      async [Symbol.asyncDispose]() {
        await file.close();
        disk.openFiles--;
      },
    };
  };
  return disk;
}

/** A region of records, each `[slot, compression, bytes]`, in the order given. */
export function regionOf(...records: [number, number, Uint8Array][]): Buffer {
  const header = Buffer.alloc(8192);
  let next = 2;
  const bodies = records.map(([slot, compression, bytes]) => {
    const count = Math.ceil((bytes.length + 5) / 4096);
    const body = Buffer.alloc(count * 4096);
    body.writeUInt32BE(bytes.length + 1);
    body[4] = compression;
    body.set(bytes, 5);
    header.writeUInt32BE(next * 256 + count, slot * 4);
    next += count;
    return body;
  });
  return Buffer.concat([header, ...bodies]);
}
