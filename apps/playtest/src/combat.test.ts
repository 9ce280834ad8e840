import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { Playtest } from './index.ts';
import { guest, problemsOf } from './playtest.testkit.ts';
import { serveProbe } from './probe.testkit.ts';

const playtest = new Playtest();
let server, inPlugin;

beforeAll(async () => {
  ({ server, inPlugin } = await serveProbe(playtest, { gamemode: 'survival', difficulty: 'normal' }));
});
afterEach(() => expect(problemsOf(server)).toEqual([]));
afterAll(() => playtest[Symbol.asyncDispose]());

test('a player who is kicked by a handler of their death dies, and then quits', async () => {
  await guest(server, 'Kim');
  const seen = await inPlugin(async ({ eventOn, post, Player, seen, gate }) => {
    const { uuid } = await Player.get('Kim');
    eventOn('playerDeath', ({ player }) => player.kick('Out'));
    eventOn('playerQuit', async ({ player }) => gate.resolve(seen.push(await player.getHealth())));
    eventOn('playerDeath', { observe: true }, ({ cancelled }) => seen.push(cancelled));
    await post('entity.damage', { uuid, amount: 50 }, 'high');
    await gate.promise;
    return seen;
  });
  expect(seen).toEqual([false, 0]);
});

test("handlers' changes to drops add up, and one that gives back the whole event undoes none", async () => {
  const left = await inPlugin(async ({ eventOn, post, Player, gate }) => {
    const { uuid } = await Player.get('Sam');
    await post('player.setItemInMainHand', {
      uuid,
      item: { type: 'bow', meta: { displayName: '<red>Old', damage: 3 } },
    });
    await post('player.setItemInOffHand', { uuid, item: { type: 'dirt', amount: 5 } });
    eventOn('playerDeath', ({ drops }) => ({
      drops: drops.filter(({ type }) => !type.endsWith('bow')),
      experience: 7,
    }));
    eventOn('playerDeath', ({ drops }) => void drops.push({ type: 'minecraft:bone', amount: 1 }));
    eventOn('playerDeath', (event) => ({ ...event }));
    eventOn('playerDeath', { observe: true }, ({ drops, experience }) => gate.resolve({ drops, experience }));
    await post('player.setHealth', { uuid, value: 0 }, 'high');
    return gate.promise;
  });
  const drops = [
    { type: 'minecraft:dirt', amount: 5 },
    { type: 'minecraft:bone', amount: 1 },
  ];
  expect(left).toEqual({ drops, experience: 7 });
});
