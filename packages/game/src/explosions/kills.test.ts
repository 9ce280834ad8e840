import { expect, test } from 'vitest';
import { containerAt, stackOf } from '../containers/containers.testkit.ts';
import { allow, refuse, settle } from '../game.testkit.ts';
import { killableDisk, randomFrom } from '../saving/kill.testkit.ts';
import { startRange } from './range.testkit.ts';

const EVENTS = ['playerBucketFill', 'playerBucketEmpty', 'blockBreak', 'entitySpawn', 'blockExplode'];
/** Around Alex, in four chunks. */
const PLACES = [-2, 2].flatMap((x) => [-2, 2].map((z) => ({ x, y: -60, z })));
const WELL = { x: 0, y: -61, z: 0 };

async function start(disk) {
  const range = await startRange({ storage: disk.storage });
  const { task, read, alex, world, dropped, figures } = range;
  task('world.setGameRule', { rule: 'blockExplosionDropDecay', value: false });
  const carried = (name) => alex.player.inventory.slots.filter((stack) => stack?.type.name === name);
  const total = (name) =>
    carried(name).reduce((sum, { count }) => sum + count, dropped(name)) +
    PLACES.filter(({ x, y, z }) => read(x, y, z) === name).length;
  return {
    ...range,
    disk,
    async census() {
      const containers = await Promise.all(PLACES.map((place) => containerAt(world, place)));
      const boxes = [...carried('shulker_box'), ...[...world.drops.all()].map(({ stack }) => stack)];
      return {
        ...Object.fromEntries(['white_wool', 'chest', 'shulker_box'].map((name) => [name, total(name)])),
        tnt: total('tnt') + figures('tnt').length,
        lava: total('lava_bucket') + Number(read(WELL.x, WELL.y, WELL.z) === 'lava'),
        apples:
          total('apple') +
          containers.reduce((sum, container) => sum + (container?.slots[0]?.count ?? 0), 0) +
          7 * boxes.filter((stack) => JSON.stringify(stack.components?.nbt ?? {}).includes('apple')).length,
      };
    },
  };
}

test('whenever it is killed, what is dug, blown up, lit or scooped is in one place', async () => {
  for (let seed = 0; seed < Number(process.env.YEOW_KILLS ?? 2); seed++) {
    const random = randomFrom(seed);
    const server = await start(killableDisk({ seed }));
    const { task, alex, set, world, listen, tick, blast, disk } = server;
    for (const [index, type] of ['white_wool', 'chest', 'shulker_box', 'tnt'].entries()) {
      const place = PLACES[index];
      set(place.x, place.y, place.z, type);
      (await containerAt(world, place))?.set(0, stackOf('apple', 7));
    }
    task('world.fill', { from: { x: -3, y: -62, z: -3 }, to: { x: 3, y: -61, z: 3 }, blockType: 'obsidian' });
    set(WELL.x, WELL.y, WELL.z, 'lava');
    task('entity.setInvulnerable', { uuid: alex.uuid, value: true });
    alex.give('bucket');
    alex.give('flint_and_steel', 1, 40);
    await task('world.save');
    const before = await server.census();
    expect(before).toEqual({ white_wool: 1, chest: 1, shulker_box: 1, tnt: 1, lava: 1, apples: 14 });

    const slowly = async () => {
      for (let turns = random(3); turns > 0; turns--) await settle();
      return random(4) ? allow() : refuse();
    };
    for (const type of EVENTS) listen(type, slowly);
    for (let step = 0; step < 16; step++) {
      const { x, y, z } = PLACES[random(4)];
      const acts = [
        () => alex.mine(x, y, z),
        () => alex.does.useItem(1, 'main', { yaw: 0, pitch: 90 }),
        () => alex.click(2, -60, 2, { hand: 'off' }),
        () => task('world.createExplosion', blast({ x: x + 0.5, y: y + 0.5, z: z + 0.5, power: 3 })),
        () => task('world.save'),
      ];
      acts[random(acts.length)]();
      await tick();
      if (step % 4 !== 3) continue;
      const after = await start(await disk.afterKill());
      expect(await after.census(), `seed ${seed}, step ${step}`).toEqual(before);
    }
  }
});
