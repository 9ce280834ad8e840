import { expect, test } from 'vitest';
import { joinWatching } from '../drops/drops.testkit.ts';
import { allow, settle, startGame } from '../game.testkit.ts';

const bread = { type: 'bread', amount: 3 };

async function scene(options = {}) {
  const play = await startGame(options);
  const alex = await joinWatching(play.game, 'Alex');
  await play.tick(4);
  const drop = (x = 8.5, z = 8.5) => play.task('world.spawnItem', { x, y: -60, z, item: bread });
  const of =
    (uuid) =>
    (name, params = {}) =>
      play.task(`entity.${name}`, { uuid, ...params });
  const say = (line) => {
    play.game.runConsole(line);
    return play.logged.info.at(-1);
  };
  return { ...play, alex, drop, of, say };
}

test('a player and a dropped item are both entities', async () => {
  const { task, alex, drop, of } = await scene();
  const uuid = drop();
  const [player, item] = [of(alex.uuid), of(uuid)];
  expect(player('snap')).toMatchObject({ type: 'minecraft:player', name: 'Alex', gamemode: 'creative', level: 0 });
  expect(item('snap')).toMatchObject({ type: 'minecraft:item', name: 'Bread', customName: '', gamemode: null });
  expect([item('getItem'), player('getItem')]).toEqual([{ type: 'minecraft:bread', amount: 3 }, null]);
  expect(player('getBoundingBox')).toMatchObject({ minX: 0.2, maxX: 0.8, minY: -60, maxY: -58.2 });
  expect(task('world.getEntities')).toEqual([alex.uuid, uuid]);
  expect(() => player('remove')).toThrow('A player cannot be removed');

  item('remove');
  expect([alex.sees(), item('get'), task('world.getEntities')]).toEqual([[], null, [alex.uuid]]);
  expect(() => item('getLocation')).toThrow('Entity not found');
});

test('nearby is a box that bodies reach into, and a query a sphere of any size', async () => {
  const { task, alex, drop } = await scene();
  const corner = drop(4.5, 4.5);
  for (let far = 0; far < 10; far++) drop(100 + far, 100);
  const around = { x: 0.5, y: -60, z: 0.5, radius: 4.5 };
  expect(task('world.getNearbyEntities', around)).toEqual([alex.uuid, corner]);
  expect(task('world.getNearbyEntities', { ...around, y: -58, radius: 0.5 })).toEqual([alex.uuid]);
  expect(task('entity.query', { near: around }).map(({ name }) => name)).toEqual(['Alex']);
  expect(task('entity.query', { type: 'item', near: { ...around, radius: 1e9 } })).toHaveLength(11);
});

test('clients see an item that is moved, launched or sent to another world', async () => {
  const { task, tick, alex, drop, of } = await scene();
  const item = of(drop());
  await tick(40);
  item('teleport', { x: 20.5, y: -50, z: 3.5 });
  expect(alex.items()).toMatchObject([{ x: 20.5, y: -50, z: 3.5 }]);
  await tick(60);
  expect([alex.items()[0].y, item('isOnGround')]).toEqual([-60, true]);

  item('setVelocity', { x: 0, y: 99, z: 0 });
  expect(item('getVelocity')).toEqual({ x: 0, y: 10, z: 0 });
  await tick();
  expect(alex.items()[0].y).toBeGreaterThan(-51);

  await task('world.create', { name: 'arena' });
  item('teleport', { world: 'arena', x: 1, y: 0, z: 1 });
  await tick();
  expect([alex.sees(), item('getWorld'), task('world.getEntities')]).toEqual([[], 'arena', [alex.uuid]]);
});

test.each([
  ['remove', {}, []],
  ['teleport', { x: 9, y: -60, z: 9 }, ['3 bread']],
])('entity.%s overtakes a parked pickup', async (name, params, left) => {
  const { tick, listen, alex, drop, of } = await scene();
  const pickups = listen('playerPickupItem');
  const item = of(drop(0.5, 0.5));
  while (pickups.heard.length === 0) await tick();
  item(name, params);
  await pickups.answer(allow());
  expect([alex.carries(), alex.sees(), pickups.outcomes[0].cancelled]).toEqual([0, left, true]);
});

test('an item with a tag or a name merges with no other', async () => {
  const { task, tick, alex, drop, of } = await scene({ random: () => 0.5 });
  const [tagged, named] = [drop(), drop(), drop(), drop()];
  of(tagged)('addTag', { tag: 'prize' });
  of(named)('setCustomName', { value: '§6Prize' });
  await tick(40);
  expect(alex.sees().sort()).toEqual(['3 bread', '3 bread', '6 bread']);
  expect(task('entity.query', { tags: ['prize'] })).toMatchObject([{ uuid: tagged }]);
  expect([of(named)('getName'), alex.got('itemNamed').length]).toEqual(['Prize', 1]);
});

test("a player's tags outlast their stay, and an item's labels its world's unloading", async () => {
  const { game, task, alex, of } = await scene();
  await task('world.create', { name: 'arena' });
  const item = of(task('world.spawnItem', { world: 'arena', x: 1, y: 0, z: 1, item: bread }));
  item('addTag', { tag: 'prize' });
  item('setCustomName', { value: 'Loaf' });
  of(alex.uuid)('addTag', { tag: 'red' });
  await task('world.unload', { world: 'arena' });
  expect(item('get')).toBeNull();
  await task('world.load', { name: 'arena' });
  await joinWatching(game, 'Alex');
  expect(item('snap')).toMatchObject({ tags: ['prize'], customName: 'Loaf' });
  expect(of(alex.uuid)('getTags')).toEqual(['red']);
});

test('an entity takes 1,024 tags of up to 255 characters', async () => {
  const { alex, of } = await scene();
  const add = (tag) => of(alex.uuid)('addTag', { tag });
  for (const tag of ['', 'x'.repeat(256)]) expect(() => add(tag)).toThrow('1 to 255 characters');
  for (let count = 0; count < 1024; count++) add(`t${count}`);
  expect(add('t0')).toBe(false);
  expect(() => add('more')).toThrow('Alex has 1024 tags');
  expect([of(alex.uuid)('removeTag', { tag: 't0' }), add('more')]).toEqual([true, true]);
});

test('/tag changes the tags that selectors test', async () => {
  const { join, say } = await scene();
  join('Bob');
  join('Cy');
  await settle();
  expect(say('tag Alex add Red')).toBe("Added tag 'Red' to Alex");
  expect(say('tag @a[name=!Cy] add "rank:vip"')).toBe("Added tag 'rank:vip' to 2 entities");
  expect(say('tag Alex add Red')).toContain('has that tag already');
  expect(say('tag @a[tag=Red,tag=rank:vip] list')).toBe('Alex has 2 tags: Red, rank:vip');
  expect(say('tag @a[tag=!Red,tag="rank:vip"] list')).toBe('Bob has 1 tags: rank:vip');
  expect(say('tag @a[tag=] list')).toBe('Cy has no tags');
  expect(say('tag @a[tag=red] list')).toContain('No player was found');
  expect(say('tag @a[tag=!] remove "rank:vip"')).toBe("Removed tag 'rank:vip' from 2 entities");
  expect(say('tag Bob remove Red')).toContain('does not have that tag');
});

test('the motion checks let a launched player fly off, and their velocity is that of their last move', async () => {
  let nowMs = 0;
  const { alex, of } = await scene({ now: () => nowMs, settings: { motionChecks: { allowFlight: false } } });
  const player = of(alex.uuid);
  const glide = () => {
    for (let step = 0; step < 40; step++) {
      nowMs += 50;
      const x = player('getLocation').x + (step % 4 < 2 ? 8 : -8);
      alex.does.move({ position: { x, y: -60, z: 0.5 }, onGround: true });
    }
    return alex.updates.splice(0).some(({ kind }) => kind === 'placed');
  };
  alex.updates.length = 0;
  player('setVelocity', { x: 8, y: 0, z: 0 });
  expect(alex.got('pushed')).toMatchObject([{ velocity: { x: 8, y: 0, z: 0 } }]);
  expect([glide(), player('getVelocity').x]).toEqual([false, -8]);
  nowMs += 100;
  expect(player('getVelocity').x).toBe(0);
  for (let second = 0; second < 2; second++) glide();
  expect(glide()).toBe(true);
});
