/**
 * A server to be killed: `node porter.testkit.ts DIR [SEED]`. It prints what it finds, and with a seed goes on to move
 * apples between a player and barrels. Each tick gives the player a numbered receipt, and then stores that number.
 */
import { writeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { containerAt, countIn, items, stackOf } from '../containers/containers.testkit.ts';
import { Game, offlineProfile, openStorage } from '../index.ts';
import { randomFrom } from './kill.testkit.ts';

const [dir, seed] = process.argv.slice(2);
const say = (message) => writeSync(1, `${JSON.stringify(message)}\n`);
const log = { info() {}, warn: console.error, error: console.error };
const storage = await openStorage(dir, 'world', log);
const settings = { motd: '', maxPlayers: 1, gameMode: 'survival', viewDistance: 2, levelName: 'world' };
const game = new Game({ settings, storage, log, operators: { has: () => false }, yeowVersion: '0' });
const task = (type, params) => game.host.tasks[type]({ world: 'world', ...params }, { name: 'porter' });
say({ isOpening: true });
await game.ready();
const { world, inventory } = await new Promise((resolve) => {
  game.join(offlineProfile('Alex'), { send: ({ kind, player }) => kind === 'entered' && resolve(player), close() {} });
});

/** In four chunks of three regions. */
const barrels = [1, 2, 17, -1, 1600].map((x) => ({ x, y: -60, z: 3 }));
const holders = async () => [inventory, ...(await Promise.all(barrels.map((at) => containerAt(world, at))))];
let stored = await storage.database.readStore('porter', 'receipt');
if (stored === null) {
  for (const at of barrels) await task('world.setBlock', { ...at, blockType: 'barrel' });
  for (const holder of await holders()) holder.set(0, stackOf('apple', 10));
  stored = '0';
  await task('store.set', { key: 'receipt', value: stored }).result;
}
let receipt = Number(items.toPlugin(inventory.enderChest.slots[0])?.meta.pdc['porter:receipt'] ?? 0);
say({ found: { apples: (await holders()).reduce((sum, each) => sum + countIn(each), 0), stored: +stored, receipt } });
if (seed === undefined) process.exit();

const random = randomFrom(Number(seed));
for (;;) {
  const all = await holders();
  const [from, to] = [all[random(6)], all[random(6)]];
  if (countIn(from) > 0) {
    from.set(0, stackOf('apple', countIn(from) - 1));
    to.set(0, stackOf('apple', countIn(to) + 1));
  }
  // Now and then no tick ends before the save, so that it is the save which has to cut.
  if (random(4) === 0) task('world.save');
  if (random(8) === 0) task('world.unloadChunk', { x: 100, z: 0 });
  await sleep(random(4));
  if (random(2)) continue;
  const value = `${++receipt}`;
  inventory.enderChest.set(0, stackOf('paper', 1, { pdc: { 'porter:receipt': value } }));
  task('store.set', { key: 'receipt', value }).result.then(() => say({ acknowledged: Number(value) }));
  game.flush();
}
