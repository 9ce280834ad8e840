import { expect, test } from 'vitest';
import { playWith, uuidOf } from '../../../game/src/game.testkit.ts';
import { item, MIDDLE, SPOT, startScene } from './scene.testkit.ts';

// What Yeow 0.5 promises at the edges, where the tables' cases show the usual path.

const start = () => startScene((_, run) => run());
const overhear = (game, type) => playWith(game).listen(type, (_, soFar) => soFar).heard;
const offline = { uuid: uuidOf('Kim') };

test('some tasks forgive an offline player, and the rest do not', async () => {
  const { task } = await start();
  task('bossbar.create', { id: 'bar', title: '' });
  task('inventory.create', { id: 'menu', size: 9, title: '' });
  const answers = [
    task('player.stopSound', { ...offline, sound: 'music_disc.cat' }),
    task('bossbar.addPlayer', { ...offline, id: 'bar' }),
    task('bossbar.removePlayer', { ...offline, id: 'bar' }),
    task('inventory.open', { ...offline, id: 'menu' }),
    task('scoreboard.setPlayerBoard', offline),
  ];
  expect(answers).toEqual([true, true, true, true, false]);
  expect(() => task('player.getHealth', offline)).toThrow('Player not found');
});

test.each([
  ['entity.setHealth', { value: 1 }],
  ['entity.getMaxHealth', {}],
  ['entity.damage', { amount: 1 }],
  ['entity.setTarget', { x: 0, y: 0, z: 0 }],
  ['entity.addPotionEffect', { type: 'speed' }],
])('%s is for the living only', async (type, params) => {
  const { task, spawn } = await start();
  expect(() => task(type, { uuid: spawn('text_display'), ...params })).toThrow('Not a living entity');
});

test('a target may be set for anything that lives', async () => {
  const { task, spawn, alex, sam } = await start();
  const hunters = [spawn('pig'), spawn('armor_stand'), alex.uuid];
  expect(hunters.map((uuid) => task('entity.setTarget', { uuid, targetUuid: sam.uuid }))).toEqual([true, true, true]);
});

test("a player's death is no entityDeath", async () => {
  const { task, game, alex } = await start();
  const [ofPlayers, ofOthers] = ['playerDeath', 'entityDeath'].map((type) => overhear(game, type));
  task('entity.setHealth', { uuid: alex.uuid, value: 0 });
  const deathMessage = { key: 'death.attack.generic', args: ['Alex'], text: 'Alex died' };
  expect([ofPlayers, ofOthers]).toMatchObject([[{ deathMessage }], []]);
});

test('damage is told before armour', async () => {
  const { task, game, give, alex, sam } = await start();
  const heard = overhear(game, 'entityDamage');
  give(alex, '1 diamond_chestplate', 38);
  task('entity.damage', { uuid: alex.uuid, amount: 5, damager: sam.uuid });
  expect([heard[0].damage, alex.health() > 15]).toEqual([5, true]);
});

test('a projectile has a shooter only if that lives', async () => {
  const { game, spawn, alex } = await start();
  const heard = overhear(game, 'projectileLaunch');
  for (const shooter of [alex.uuid, spawn('text_display')]) spawn('arrow', { shooter });
  expect(heard.map(({ shooter }) => shooter)).toEqual([alex.uuid, null]);
});

test('what does not fit a player is dropped', async () => {
  const { task, alex } = await start();
  task('inventory.fill', { uuid: alex.uuid, item: item('64 stone') });
  expect([task('inventory.addItem', { uuid: alex.uuid, item: item('3 egg') }), alex.litter()]).toEqual([0, ['3 egg']]);
});

test('a block that is broken with the wrong tool drops nothing', async () => {
  const { task, put, blockAt, alex } = await start();
  put('stone');
  task('block.breakNaturally', { ...SPOT, item: item('1 stick') });
  expect([blockAt(), alex.litter()]).toEqual(['air', []]);
});

test('an explosion can set fire and break nothing', async () => {
  const { task } = await start();
  await task('world.createExplosion', { ...MIDDLE, setFire: true, breakBlocks: false });
  const layer = async (y) =>
    (await task('world.readRegion', { from: { x: -3, y, z: 0 }, to: { x: 3, y, z: 5 } })).palette;
  expect(await layer(-60)).toContain('minecraft:fire');
  expect(await layer(-61)).toBe('minecraft:grass_block[snowy=false]');
});
