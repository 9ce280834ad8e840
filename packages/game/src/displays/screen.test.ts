import { expect, test } from 'vitest';
import { allow, startGame } from '../game.testkit.ts';

const look = { title: 'Boss', color: 'RED', style: 'SOLID', progress: 1, visible: true };

test("a bar's viewers are told what differs at each flush, until its plugin goes", async () => {
  const { game, join } = await startGame();
  const [alex, bob] = ['Alex', 'Bob'].map(join);
  const owner = { name: 'test', isGone: false };
  const run = (name, params = {}) => game.host.tasks[`bossbar.${name}`]({ id: 'bar', ...params }, owner);
  const told = () => {
    game.flush();
    return [alex, bob].map(({ updates }) =>
      updates
        .splice(0)
        .flatMap(({ kind }) => /^bar(.*)/.exec(kind)?.[1] ?? [])
        .join(),
    );
  };
  run('create', look);
  run('addPlayer', alex);
  run('setProgress', { progress: 0.5 });
  expect(told()).toEqual(['Shown', '']);
  for (const title of ['Other', 'Boss']) run('setTitle', { title });
  run('setProgress', { progress: 0.25 });
  run('addPlayer', bob);
  expect(told()).toEqual(['Filled', 'Shown']);
  run('setVisible', { visible: false });
  run('removePlayer', alex);
  expect(told()).toEqual(['Hidden', 'Hidden']);
  run('setVisible', { visible: true });
  expect(told()).toEqual(['', 'Shown']);
  run('create', look);
  run('addPlayer', alex);
  expect(told()).toEqual(['Shown', 'Hidden']);
  owner.isGone = true;
  expect(() => run('removeAll')).toThrow('BossBar not found: bar');
  expect(told()).toEqual(['Hidden', '']);
});

test('only reports on an offered pack count, once each, and declining a forced one disconnects', async () => {
  const { task, join, listen } = await startGame();
  const alex = join('Alex');
  const { heard } = listen('playerResourcePackStatus', () => allow());
  const offer = (url, hash, force) => {
    task('player.sendResourcePack', { uuid: alex.uuid, url, hash, force });
    return alex.got('packOffered').at(-1).id;
  };
  expect(() => offer('file:///pack.zip', '', false)).toThrow('"url" must be an http or https URL');
  const replaced = offer('https://example.org/a.zip', 'A'.repeat(40), true);
  const forced = offer('https://example.org/b.zip', '', true);
  for (const id of [alex.uuid, replaced, replaced]) alex.does.reportOnPack(id, 'DECLINED');
  expect(alex.closedWith).toBeUndefined();
  alex.does.reportOnPack(forced, 'DECLINED');
  expect(heard).toMatchObject(['a'.repeat(40), ''].map((hash) => ({ playerName: 'Alex', status: 'DECLINED', hash })));
  expect(alex.closedWith).toBe('This server requires its resource pack');
});

test('a false block comes after the real changes before it, and before those after it', async () => {
  const { task, join, tick } = await startGame();
  const [alex, bob] = ['Alex', 'Bob'].map(join);
  const at = { x: 1, y: -60, z: 1 };
  task('world.setBlock', { ...at, blockType: 'stone' });
  task('player.sendBlockChange', { ...at, x: 1.5, uuid: alex.uuid, blockType: 'glass' });
  await tick();
  task('world.setBlock', { ...at, blockType: 'dirt' });
  await tick();
  const kinds = ({ updates }) =>
    updates.map(({ kind }) => kind).filter((kind) => ['block', 'sectionChanged'].includes(kind));
  expect(kinds(alex)).toEqual(['sectionChanged', 'block', 'sectionChanged']);
  expect(kinds(bob)).toEqual(['sectionChanged', 'sectionChanged']);
  expect(alex.got('block')[0].position).toEqual(at);
});
