import { existsSync, lstatSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { chunkStores } from '../chunks/index.ts';
import { memoryShelf } from './index.ts';
import { levelDat, shelfWith, someLevel, valuesOf } from './shelf.testkit.ts';

function realShelf() {
  const blocks = ['air', 'stone', 'dirt'].map((name, state) => ({
    key: `minecraft:${name}`,
    firstState: state,
    defaultState: state,
    properties: [],
  }));
  const stores = chunkStores({ blocks, log: console });
  const { shelf } = shelfWith({}, stores);
  onTestFinished(() => stores.close());
  return shelf;
}

const chunkOf = (state) => ({
  x: 0,
  z: -1,
  sections: Array(24).fill(state),
  biomes: Array(24).fill('minecraft:plains'),
  blockEntities: new Map(),
});

describe.each([
  ['memory', memoryShelf],
  ['disk', realShelf],
])('a shelf in %s', (_, newShelf) => {
  test('keeps a closed world, whose copy then has a life of its own', async () => {
    const shelf = newShelf();
    expect(await shelf.open('Arena')).toBeUndefined();
    const made = await shelf.create('Arena', someLevel(), { creator: 'builder' });
    await made.chunks.write(chunkOf(1));
    await made.saveLevel({ ...made.level, dayTicks: 6000 });
    await made.close();

    const copy = await shelf.copy('arena', 'round', { creator: 'game', isTemporary: true });
    expect(copy).toMatchObject({ name: 'round', creator: 'game', isTemporary: true, level: { dayTicks: 6000 } });
    expect((await copy.chunks.read(0, -1)).chunk.sections[0]).toBe(1);
    await copy.chunks.write(chunkOf(2));
    const again = await shelf.open('ARENA');
    expect(again).toMatchObject({ name: 'Arena', creator: 'builder', level: { ...someLevel(), dayTicks: 6000 } });
    expect((await again.chunks.read(0, -1)).chunk.sections[0]).toBe(1);
  });

  test('gives a name to one of the calls that want it at once', async () => {
    const shelf = newShelf();
    await shelf.create('template', someLevel(), {});
    const results = await Promise.allSettled([
      shelf.copy('template', 'a', {}),
      shelf.create('A', someLevel(), { isTemporary: true }),
      shelf.copy('template', 'A', {}),
      shelf.open('a'),
      shelf.remove('a'),
    ]);
    expect(results.map(({ value, reason }) => value?.name ?? reason.message)).toEqual([
      'a',
      expect.stringContaining('already a world "a"'),
      expect.stringContaining('already a world "a"'),
      expect.stringContaining('already open'),
      expect.stringContaining('is open'),
    ]);
  });

  test('removes a world, and sweeps the temporary ones that are closed', async () => {
    const shelf = newShelf();
    for (const name of ['kept', 'removed']) await (await shelf.create(name, someLevel(), {})).close();
    await (await shelf.create('Over', someLevel(), { isTemporary: true })).close();
    await shelf.create('running', someLevel(), { isTemporary: true });
    await shelf.remove('REMOVED');
    expect(await shelf.sweep()).toEqual(['Over']);
    const found = await Promise.all(['kept', 'removed', 'over'].map((name) => shelf.open(name)));
    expect(found.map((world) => world?.name)).toEqual(['kept', undefined, undefined]);
    await expect(shelf.remove('removed')).rejects.toThrow('There is no world "removed"');
    await expect(shelf.copy('removed', 'x', {})).rejects.toThrow('There is no world "removed"');
  });

  test('refuses names that would reach anything but a world', async () => {
    const shelf = newShelf();
    const names = ['', '..', '../x', 'a/b', 'a\\b', 'C:', '.git', 'Plugins', 'logs', 'scripts', 'logs.', 'a\0', 'nul'];
    for (const name of [...names, 'ops.json', 'x'.repeat(65)]) {
      const calls = [
        shelf.open(name),
        shelf.create(name, someLevel(), {}),
        shelf.copy(name, 'x', {}),
        shelf.remove(name),
      ];
      await Promise.all(calls.map((call) => expect(call).rejects.toThrow('cannot name a world')));
    }
    expect((await shelf.create('Größe 世界.v2', someLevel(), {})).name).toBe('Größe 世界.v2');
  });
});

test('a folder with only the database is no world yet, and the database is never removed', async () => {
  const { shelf, paths } = shelfWith({
    'World/yeow.sqlite': 'a',
    'World/yeow.sqlite-wal': 'b',
    'World/level.dat.tmp': 'c',
  });
  expect(await shelf.open('world')).toBeUndefined();
  await (await shelf.create('world', someLevel(), {})).close();
  await expect(shelf.remove('world')).rejects.toThrow('holds a database');
  expect(paths()).toEqual(['World/level.dat', 'World/yeow.sqlite', 'World/yeow.sqlite-wal']);
});

test('a world can be made around data packs, but none is copied over them', async () => {
  const { shelf, paths } = shelfWith({ 'new/datapacks/a.zip': 'a', 'w/level.dat': levelDat() });
  expect(await shelf.open('new')).toBeUndefined();
  await expect(shelf.copy('w', 'new', {})).rejects.toThrow('holds data packs');
  await (await shelf.create('new', someLevel(), {})).close();
  expect(paths()).toEqual(['new/datapacks/a.zip', 'new/level.dat', 'w/level.dat']);
});

test('what is not a world is never removed or copied over', async () => {
  const { shelf, contents } = shelfWith({
    'backups/a.zip': 'a',
    notes: 'b',
    'db/yeow.sqlite': 'c',
    'w/level.dat': levelDat(),
  });
  const before = contents();
  for (const [name, message] of [
    ['backups', 'is not a world'],
    ['notes', 'is a file'],
    ['db', /no world|holds a database/],
  ]) {
    await expect(shelf.remove(name)).rejects.toThrow(message);
    await expect(shelf.copy('w', name, {})).rejects.toThrow(message);
  }
  expect(contents()).toEqual(before);
});

test('a copy has the map, but nothing of the players or the server', async () => {
  const taken = ['DIM1/region/r.0.0.mca', 'data/map_0.dat', 'datapacks/a/stats/b', 'region/r.0.0.mca'];
  const left = [
    'session.lock',
    'uid.dat',
    'playerdata/a.dat',
    'stats/a',
    'advancements/a',
    'corrupt/a',
    'yeow.sqlite-wal',
  ];
  const { shelf, paths, read } = shelfWith({
    'w/level.dat': levelDat(3953, 'LevelName:"w",Other:1b,Yeow:{version:1,creator:"maker"}'),
    ...Object.fromEntries([...taken, ...left].map((path) => [`w/${path}`, path])),
  });
  await shelf.copy('w', 'copy', {});
  expect(paths('copy')).toEqual([...taken, 'level.dat', 'level.dat_old'].sort());
  expect(taken.map((path) => `${read(`copy/${path}`)}`)).toEqual(taken);
  expect(valuesOf(read('copy/level.dat'))).toEqual({
    'Data/DataVersion': '3953',
    'Data/LevelName': '"copy"',
    'Data/Other': '1b',
    'Data/Yeow/version': '1',
  });
});

test.skipIf(process.platform === 'win32')('a copy follows links, and one that fails leaves nothing', async () => {
  const { dir, shelf, paths } = shelfWith({ 'w/level.dat': levelDat(), 'maps/r.0.0.mca': 'a' });
  symlinkSync(join(dir, 'maps'), join(dir, 'w/region'));
  await shelf.copy('w', 'first', {});
  expect(lstatSync(join(dir, 'first/region')).isDirectory()).toBe(true);

  symlinkSync(join(dir, 'nowhere'), join(dir, 'w/zz'));
  await expect(shelf.copy('w', 'second', {})).rejects.toThrow(/Cannot copy the world "w" to "second".*zz/);
  expect(existsSync(join(dir, 'second'))).toBe(false);
  expect(paths('.yeow-temporary')).toEqual([]);
});

test('a sweep clears what a kill left, but not a copy under way', async () => {
  const { shelf, paths } = shelfWith({
    '.yeow-temporary/.half/region/r.0.0.mca': 'a',
    '.yeow-temporary/round/level.dat': '',
    'w/level.dat': levelDat(),
    'w/region/r.0.0.mca': 'a',
  });
  expect(await shelf.sweep()).toEqual(['round']);
  expect(paths('.yeow-temporary')).toEqual([]);

  let isDone = false;
  const copying = shelf.copy('w', 'next', { isTemporary: true }).finally(() => {
    isDone = true;
  });
  while (!isDone) expect(await shelf.sweep()).toEqual([]);
  await copying;
  expect(paths('.yeow-temporary')).toEqual(['next/level.dat', 'next/level.dat_old', 'next/region/r.0.0.mca']);
});
