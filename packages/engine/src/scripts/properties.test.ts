import { expect, test } from 'vitest';
import { storageInMemory } from '../../../game/src/saving/open-storage.ts';
import { startStage } from './stage.testkit.ts';

const COUNTER = `
const bump = (holder, id) => holder.setDynamicProperty(id, (holder.getDynamicProperty(id) ?? 0) + 1);
console.log('unloads', world.getDynamicProperty('unloads'));
system.beforeEvents.scriptUnload.subscribe(() => bump(world, 'unloads'));
world.beforeEvents.playerLeave.subscribe(({ player }) => bump(player, 'visits'));
world.afterEvents.playerSpawn.subscribe(({ player }) => console.log('visits', player.getDynamicProperty('visits')));`;

test("a script's properties last through a quit, a reload and a restart, and are its own", async () => {
  const storage = storageInMemory();
  const first = await startStage({ storage });
  await first.load('count', COUNTER);
  const alex = first.join('Alex');
  await first.tick(2);
  alex.does.leave();
  await first.load('count', COUNTER);
  expect(first.printed('count')).toEqual(['unloads undefined', 'visits undefined', 'unloads 1']);
  await first.stop();

  const { load, join, tick, printed, run } = await startStage({ storage });
  await load('Count', COUNTER);
  join('Alex');
  await tick(2);
  expect(printed('Count')).toEqual(['unloads 2', 'visits 1']);
  expect(await run(({ world }) => [world, ...world.getAllPlayers()].map((one) => one.getDynamicPropertyIds()))).toEqual(
    [[], []],
  );
});

test('values keep their type, and a bad one sets nothing', async () => {
  const { run } = await startStage();
  const seen = await run(({ world }) => {
    const values = {
      no: false,
      zero: 0,
      long: 'é'.repeat(32_767),
      home: { x: 1, y: 2.5, z: 3, dimension: 'x' },
      old: 1,
    };
    world.setDynamicProperties(values);
    world.setDynamicProperty('old');
    world.getDynamicProperty('home').x = 9;
    const refused = [{ bad: 'x'.repeat(32_768) }, { ['x'.repeat(449)]: 1 }, { bad: [] }, { bad: NaN }].map((bad) => {
      try {
        return world.setDynamicProperties({ zero: 1, ...bad });
      } catch (error) {
        return error.name;
      }
    });
    const ids = world.getDynamicPropertyIds();
    const read = ids.map((id) => world.getDynamicProperty(id)).map((value) => value.length ?? value);
    const bytes = world.getDynamicPropertyTotalByteCount();
    world.clearDynamicProperties();
    return {
      refused,
      ids,
      read,
      bytes,
      left: [world.getDynamicPropertyIds(), world.getDynamicPropertyTotalByteCount()],
    };
  });
  expect(seen).toEqual({
    refused: ['ArgumentOutOfBoundsError', 'ArgumentOutOfBoundsError', 'TypeError', 'TypeError'],
    ids: ['no', 'zero', 'long', 'home'],
    read: [false, 0, 32_767, { x: 1, y: 2.5, z: 3 }],
    bytes: 2 * 32_767 + 'nofalsezero0long""home{"x":1,"y":2.5,"z":3}'.length,
    left: [[], 0],
  });
});
