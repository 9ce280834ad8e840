import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Aside } from './aside.ts';
import { noSpace, regionOf, tempDir, watchedDisk } from './disk.testkit.ts';
import { Gate } from './gate.ts';
import { RegionFolder } from './region-folder.ts';

const OVERSIZED = 255 * 4096;

/** A chunk here is one letter, repeated. Reading one gives the letter and the length, such as `a5000`. */
function folderAt(root = tempDir(), disk = watchedDisk()) {
  const dir = join(root, 'world', 'region');
  const asideDir = join(root, 'aside');
  const warnings: string[] = [];
  const log = { info() {}, error() {}, warn: (message) => warnings.push(message) };
  const folder = new RegionFolder({ disk, dir, log, aside: new Aside(disk, asideDir) }, new Gate(4));
  const path = join(dir, 'r.0.0.mca');
  return {
    root,
    dir,
    path,
    folder,
    warnings,
    copies: () => (existsSync(asideDir) ? readdirSync(asideDir).map((name) => readFileSync(join(asideDir, name))) : []),
    put(bytes) {
      mkdirSync(dir, { recursive: true });
      writeFileSync(path, bytes);
    },
    write: (x, text, z = 0) => folder.write(x, z, Promise.resolve({ compression: 2, bytes: bytesOf(text) })),
    async read(x, z = 0) {
      const found = await folder.read(x, z);
      return found.kind === 'record' ? textOf(found.record.bytes) : found.kind;
    },
  };
}
const made = {};
const bytesOf = (text) => (made[text] ??= Buffer.alloc(Number(text.slice(1)), text[0]));
function textOf(bytes) {
  const text = `${String.fromCharCode(bytes[0])}${bytes.length}`;
  return bytesOf(text).equals(bytes) ? text : 'torn';
}

test('a read sees the writes before it, and the last write wins even if it is ready first', async () => {
  const { folder, write, read } = folderAt();
  const slow = Promise.withResolvers<any>();
  const writes = [folder.write(-1, -33, slow.promise), write(-1, 'b10', -33)];
  expect(folder.isKnownAbsent(-1, -33)).toBe(false);
  const reading = read(-1, -33);
  setTimeout(() => slow.resolve({ compression: 2, bytes: bytesOf('a10') }), 10);
  expect(await reading).toBe('b10');
  await Promise.all(writes);
});

test('a chunk that cannot be encoded fails alone', async () => {
  const { folder, write, read } = folderAt();
  const results = await Promise.allSettled([folder.write(0, 0, Promise.reject(new Error('bad'))), write(1, 'a10')]);
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
  expect([await read(0), await read(1)]).toEqual(['absent', 'a10']);
});

test('2,000 chunks take a few syncs, and saving them again and again does not grow the files', async () => {
  let syncs = 0;
  const { write, path } = folderAt(
    tempDir(),
    watchedDisk((step, run) => run().finally(() => (syncs += Number(step.name === 'sync')))),
  );
  const saveAll = () => Promise.all(Array.from({ length: 2000 }, (_, i) => write(i % 50, 'a100', Math.floor(i / 50))));
  await saveAll();
  expect(syncs).toBeLessThan(40);
  await saveAll();
  const { size } = statSync(path);
  await saveAll();
  expect(statSync(path).size).toBe(size);
  expect(size).toBeLessThanOrEqual((2 + 1024 + 256) * 4096);
});

test('a missing region is remembered, and neither open files nor headers follow the distance', async () => {
  const disk = watchedDisk();
  const { folder, read, write, dir } = folderAt(tempDir(), disk);
  expect(await read(0)).toBe('absent');
  expect(folder.isKnownAbsent(5, 5)).toBe(true);
  expect(existsSync(dir)).toBe(false);
  await Promise.all(Array.from({ length: 300 }, (_, i) => (i % 10 ? read(32 * (i + 1)) : write(32 * (i + 1), 'a1'))));
  expect(folder.isKnownAbsent(5, 5)).toBe(false);
  expect(disk.mostOpenFiles).toBeLessThanOrEqual(8);
  expect(disk.openFiles).toBe(0);
});

test('a region that appears after it was found missing keeps its chunks', async () => {
  const { read, write, put } = folderAt();
  await read(0);
  put(regionOf([1, 2, bytesOf('a10')]));
  await write(0, 'b10');
  expect([await read(0), await read(1)]).toEqual(['b10', 'a10']);
});

test('an oversized chunk has a file of its own until it shrinks', async () => {
  const { root, dir, write } = folderAt();
  await Promise.all([write(-1, `a${OVERSIZED - 4}`, 2), write(-2, `b${OVERSIZED - 5}`, 2)]);
  expect(readdirSync(dir).sort()).toEqual(['c.-1.2.mcc', 'r.-1.0.mca']);
  const again = folderAt(root);
  expect([await again.read(-1, 2), await again.read(-2, 2)]).toEqual([`a${OVERSIZED - 4}`, `b${OVERSIZED - 5}`]);
  await again.write(-1, 'c10', 2);
  expect(readdirSync(dir)).toEqual(['r.-1.0.mca']);
});

test('a disk that takes a little at a time is given the rest', async () => {
  const disk = watchedDisk(({ name, args }, run) =>
    name === 'write' ? run(args.with(2, Math.min(args[2], 999))) : run(),
  );
  const { root, write } = folderAt(tempDir(), disk);
  await write(0, 'a9000');
  expect(await folderAt(root).read(0)).toBe('a9000');
});

describe.each([
  ['a new region', [], ['n5000', 'o10']],
  ['a used region', ['a5000', 'b10', 'c9000'], ['n10', 'o9000', undefined, 'p10']],
  ['oversized chunks', ['a10', `b${OVERSIZED}`, `c${OVERSIZED}`], [`n${OVERSIZED}`, `o${OVERSIZED}`, 'p10']],
])('a commit to %s', (_, before, after) => {
  const save = (folder, texts) => Promise.allSettled(texts.map((text, x) => text && folder.write(x, text)));
  const readAll = (folder) => Promise.all(after.map((_, x) => folder.read(x)));

  test('that fails at any step leaves each chunk old or new, and works the next time', async () => {
    let failures = 0;
    for (let failAt = 1; ; failAt++) {
      let steps = 0;
      let isFull = true;
      const root = tempDir();
      await save(folderAt(root), before);
      const disk = watchedDisk(async ({ name, args }, run) => {
        if (!isFull || ++steps < failAt) return run();
        if (steps === failAt && name === 'write') return run(args.with(2, Math.min(args[2], 4096) / 2));
        throw noSpace();
      });
      const folder = folderAt(root, disk);
      const results = await save(folder, after);
      isFull = false;
      if (steps < failAt) break;

      for (const [x, text] of (await readAll(folderAt(root))).entries()) {
        const isAcknowledged = after[x] && results[x].status === 'fulfilled';
        expect(isAcknowledged ? [after[x]] : [before[x] ?? 'absent', after[x]]).toContain(text);
      }
      for (const { reason } of results.filter(({ status }) => status === 'rejected')) {
        failures++;
        expect(reason.message).toContain('ENOSPC');
      }
      await save(folder, after);
      expect(await readAll(folderAt(root))).toEqual(after.map((text, x) => text ?? before[x]));
      expect([folder.copies(), disk.openFiles]).toEqual([[], 0]);
      rmSync(root, { recursive: true });
    }
    expect(failures).toBeGreaterThan(10);
  });
});

test('a new file is durable by name, and an oversized chunk before its stub, when the write resolves', async () => {
  const steps: string[] = [];
  const root = tempDir();
  const disk = watchedDisk(({ name, path }, run) => {
    if (['sync', 'write', 'rename'].includes(name)) steps.push(`${name} ${path === root ? '.' : basename(path)}`);
    return run();
  });
  await folderAt(root, disk).write(0, `a${OVERSIZED}`);
  expect(steps.join(', ')).toBe(
    'sync ., sync world, write r.0.0.mca, sync r.0.0.mca, sync region, ' +
      'write c.0.0.mcc.tmp, sync c.0.0.mcc.tmp, rename c.0.0.mcc.tmp, sync region, ' +
      'write r.0.0.mca, sync r.0.0.mca, write r.0.0.mca, sync r.0.0.mca',
  );
});

test.each([1, 2, 3, 4, 5, 6, 7])(
  'a power cut loses nothing acknowledged, though sync %i has failed',
  async (failAt) => {
    // A cut keeps any of the writes since the last sync, and so does a failed sync. `images` have all of those writes.
    let images = [Buffer.alloc(64 * 4096)];
    let unsynced: Buffer[] = [];
    let syncs = 0;
    const allowed = [0, 1, 2].map(() => new Set(['absent']));
    const lost: string[] = [];
    const check = () => {
      for (const image of [...images, ...unsynced]) {
        for (const [x, texts] of allowed.entries()) {
          const at = (image.readUInt32BE(x * 4) >>> 8) * 4096;
          const text = at ? textOf(image.subarray(at + 5, at + 4 + image.readUInt32BE(at))) : 'absent';
          if (!texts.has(text)) lost.push(`${x} is ${text}`);
        }
      }
    };
    const disk = watchedDisk(async ({ name, path, args: [bytes, from, length, position] }, run) => {
      if (path.endsWith('.mca') && name === 'write') {
        const written = (image) => Buffer.from(image).fill(bytes.subarray(from), position, position + length);
        unsynced = [...unsynced, ...unsynced.map(written), ...images];
        images = images.map(written);
      } else if (path.endsWith('.mca') && name === 'sync') {
        if (++syncs === failAt) images = [...images, ...unsynced];
        unsynced = [];
        if (syncs === failAt) throw noSpace();
      }
      check();
      return run();
    });
    const { write } = folderAt(tempDir(), disk);
    for (const round of ['a10 b5000 c10', 'd5000 e10 f10', 'g10 h10 i5000', 'j10 k5000 l10']) {
      const writes = round.split(' ').map(async (text, x) => {
        allowed[x].add(text);
        await write(x, text);
        allowed[x] = new Set([text]);
      });
      await Promise.allSettled(writes);
      check();
    }
    expect(syncs).toBeGreaterThan(failAt);
    expect(lost).toEqual([]);
  },
);

describe('files as worlds really have them', () => {
  const sound = () => regionOf([0, 2, bytesOf('a10')], [1, 2, bytesOf('b5000')]);
  const withEntry = (entry) => {
    const bytes = sound();
    bytes.writeUInt32BE(entry, 0);
    return bytes;
  };

  test.each([
    ['an empty file', Buffer.alloc(0), ['absent', 'absent']],
    ['an empty header', Buffer.alloc(8192), ['absent', 'absent']],
    ['an unpadded end', sound().subarray(0, 3 * 4096 + 5005), ['a10', 'b5000']],
  ])('%s is no damage', async (_, bytes, texts) => {
    const { root, put, write, read, copies } = folderAt();
    put(bytes);
    expect([await read(0), await read(1)]).toEqual(texts);
    await write(2, 'c10');
    expect(await Promise.all([0, 1, 2].map((x) => folderAt(root).read(x)))).toEqual([...texts, 'c10']);
    expect(copies()).toEqual([]);
  });

  test.each([
    ['an entry past the end', withEntry(0xffffff01), 'b5000'],
    ['an entry inside the header', withEntry(0x101), 'b5000'],
    ['an entry without sectors', withEntry(0x200), 'b5000'],
    ['a header cut short', sound().subarray(0, 6), 'damaged'],
    ['a wiped header', sound().fill(0, 0, 4096), 'damaged'],
  ])('%s has the whole file set aside, once', async (_, bytes, second) => {
    const { root, put, write, read, copies, path } = folderAt();
    put(bytes);
    expect(await Promise.all([read(0), read(1), read(0)])).toEqual(['damaged', second, 'damaged']);
    expect(await folderAt(root).read(0)).toBe('damaged');
    expect(readFileSync(path).equals(bytes)).toBe(true);
    await write(2, 'c10');
    const later = folderAt(root);
    await later.write(0, 'd10');
    expect([await later.read(0), await later.read(2)]).toEqual(['d10', 'c10']);
    expect(copies().map((copy) => copy.equals(bytes))).toEqual([true]);
    expect(statSync(path).size).toBeLessThan(10 * 4096);
  });

  test('sectors that two entries share stay until both have moved, and the file is copied before a write', async () => {
    const { put, write, read, copies, warnings } = folderAt();
    put(withEntry(0x302));
    await write(0, 'c5000');
    await write(2, 'd5000');
    expect([await read(0), await read(1), await read(2)]).toEqual(['c5000', 'b5000', 'd5000']);
    expect(copies().map((copy) => copy.equals(withEntry(0x302)))).toEqual([true]);
    expect(warnings).toEqual([expect.stringMatching(/r\.0\.0\.mca is damaged.*aside/)]);
  });

  test('a damaged region is not written while its copy cannot be made', async () => {
    const disk = watchedDisk(({ name, path }, run) =>
      name === 'write' && path.includes('aside') ? Promise.reject(noSpace()) : run(),
    );
    const { put, write, read, path, copies } = folderAt(tempDir(), disk);
    put(withEntry(0x101));
    await expect(read(0)).rejects.toThrow(/no copy could be put in .*ENOSPC/);
    await expect(write(0, 'c10')).rejects.toThrow('ENOSPC');
    expect([readFileSync(path).equals(withEntry(0x101)), copies()]).toEqual([true, []]);
  });
});
