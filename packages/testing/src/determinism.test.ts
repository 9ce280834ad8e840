import { expect, test } from 'vitest';
import { dat } from '../../storage/src/worlds/shelf.testkit.ts';
import { startServer } from './index.ts';
import { plugin, printed } from './kit.testkit.ts';

/** Takes a different real time in every run: `crypto` is outside the simulation. */
const DAWDLE = `() => { for (let n = crypto.getRandomValues(new Uint8Array(1))[0] * 4000; n > 0; n--) Math.sqrt(n); }`;

const rival = (name) =>
  plugin(
    `const dawdle = ${DAWDLE};
    api.eventOn('playerChat', async ({ player }) => {
      for (let n = 0; n < 300; n++) {
        if (n % 50 === 0) dawdle();
        api.post('player.sendMessage', { uuid: player.uuid, message: '${name} ' + n }, n % 3 ? 'normal' : 'low');
      }
      await api.fs.writeFile('a', 'b');
      const { uuid } = await api.post('world.spawnEntity', { world: 'world', type: 'pig', x: 3, y: -60, z: 3 });
      setTimeout(() => player.sendMessage([uuid, Math.random(), Date.now()].join()), Math.random() * 100);
    });`,
    { name },
  );

const JAVASCRIPT = `let steps = 0;
  system.runJob((function* () { for (;; steps++) yield; })());
  world.afterEvents.chatSend.subscribe(() => world.sendMessage([steps, Math.random(), Date.now()].join()));`;

async function play(seed) {
  await using server = await startServer({
    seed,
    plugins: [rival('a'), rival('b')],
    scripts: [{ file: 's.js', code: JAVASCRIPT }],
  });
  const alice = await server.join('Alice');
  await alice.chat('go');
  await server.ticks(3);
  return { messages: alice.messages, logs: server.logs, now: server.now };
}

test('the same seed gives the same run, however the threads are scheduled, and another seed another', async () => {
  const [first, second, third, other] = await Promise.all([1, 1, 1, 2].map(play));
  expect(first.messages).toHaveLength(605);
  expect(second).toEqual(first);
  expect(third).toEqual(first);
  expect(other.messages).not.toEqual(first.messages);
});

test("Python's random, time and order of sets are the same in every process", async () => {
  const code = 'import random, time\nprint(random.random(), time.time(), list({"a", "b", "c", "d", "e"}))';
  await using server = await startServer({ scripts: [{ file: 'p.py', code }] });
  expect(printed(server)).toEqual(["0.43865939684056676 1893456000.05 ['a', 'c', 'b', 'e', 'd']"]);
});

test('chance does not repeat itself after a reload or a restart', async () => {
  const code = 'console.log(Math.random());';
  await using server = await startServer({ plugins: [plugin(code)], scripts: [{ file: 's.js', code }] });
  await server.command('yeow reload p');
  await server.restart();
  expect([new Set(printed(server)).size, new Set(printed(server, 's')).size]).toEqual([3, 2]);
});

test('terrain and schematics, which other threads make, take the same ticks on servers side by side', async () => {
  const file = dat('{Version:2,DataVersion:4671,Width:1s,Height:1s,Length:1s,Palette:{"sponge":0},BlockData:[B;0b]}');
  const far = { world: 'hills', x: 500, y: 200, z: 500 };
  const explore = async () => {
    await using server = await startServer({ viewDistance: 2 });
    await server.task('world.create', { name: 'hills', terrain: 'noise' });
    await server.task('world.paste', { world: 'hills', at: far, schematic: Buffer.from(file).toString('base64') });
    const height = await server.task('world.getHighestBlockY', { world: 'hills', x: -300, z: 70 });
    return { pasted: await server.blockAt(far), height, now: server.now };
  };
  const [first, second] = await Promise.all([explore(), explore()]);
  expect(first.pasted).toBe('minecraft:sponge');
  expect(second).toEqual(first);
});
