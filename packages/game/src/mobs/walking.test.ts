import { expect, test } from 'vitest';
import { FLOOR, startField } from './field.testkit.ts';

test('a mob stands until it is sent, then walks straight at its own pace and stops at the very point', async () => {
  const { spawn, send, run, at } = await startField();
  const zombie = spawn('zombie', 0.5, 0.5);
  run(20);
  expect(at(zombie)).toMatchObject({ x: 0.5, z: 0.5 });
  expect(send(zombie, 12.2, 5.7)).toBe(true);
  run(20);
  const before = at(zombie);
  run(20);
  const after = at(zombie);
  expect(Math.hypot(after.x - before.x, after.z - before.z)).toBeCloseTo(2.33, 1);
  expect(after.yaw).toBeCloseTo(-66, 0);
  run(120);
  expect(Math.hypot(at(zombie).x - 12.2, at(zombie).z - 5.7)).toBeLessThan(0.25);
});

/** A wall across the whole pen at x 5, whose only gap is at z 6. */
async function startPen() {
  const field = await startField();
  field.fill('stone', [-2, 0, -2], [12, 3, 9]);
  field.fill('air', [-1, 0, -1], [11, 3, 8]);
  field.fill('stone', [5, 0, -1], [5, 3, 8]);
  field.fill('air', [5, 0, 6], [5, 3, 6]);
  const crosses = (type = 'zombie', speed = 1) => {
    const mob = field.spawn(type, 0.5, 0.5);
    field.send(mob, 9.5, 0.5, { speed });
    field.run(400);
    return Math.hypot(field.at(mob).x - 9.5, field.at(mob).z - 0.5) < 0.5;
  };
  return { ...field, crosses };
}

const door = (open, facing = 'east') =>
  [0, 1].map((y) => ['oak_door', y, { open, facing, half: y ? 'upper' : 'lower' }]);

test.each([
  ['nothing', true, []],
  ['a block', true, [['stone', 0]]],
  ['a slab', true, [['oak_slab', 0]]],
  ['stairs', true, [['oak_stairs', 0, { facing: 'east' }]]],
  ['an open door', true, door(true)],
  ['an open gate', true, [['oak_fence_gate', 0, { open: true, facing: 'east' }]]],
  ['deep water', true, [-1, -2, -3].map((y) => ['water', y])],
  ['a ditch', true, [['air', -1]]],
  ['two blocks', false, [0, 1].map((y) => ['stone', y])],
  ['a block under a low roof', false, [0, 2].map((y) => ['stone', y])],
  ['a lintel', false, [['stone', 1]]],
  ['a fence', false, [['oak_fence', 0]]],
  ['a pane', false, [['glass_pane', 0]]],
  ['a closed door', false, door(false)],
  ['a closed door that faces away', false, door(false, 'west')],
  ['lava', false, [['lava', -1]]],
  [
    'fire',
    false,
    [
      ['netherrack', -1],
      ['fire', 0],
    ],
  ],
  ['a cactus', false, [['cactus', 0]]],
])('with %s in the only gap, getting through is %s', async (_, passes, blocks: any) => {
  const { crosses, put } = await startPen();
  for (const [type, y, state] of blocks) put(type, [5, y, 6], state);
  expect(crosses()).toBe(passes);
});

test('a gap suits only a body that fits', async () => {
  const { crosses, put, fill } = await startPen();
  expect(crosses('spider')).toBe(false);
  fill('air', [5, 0, 7], [5, 3, 7]);
  expect(crosses('spider')).toBe(true);
  fill('stone', [5, 1, 6], [5, 1, 7]);
  expect([crosses('spider'), crosses('chicken'), crosses('zombie')]).toEqual([true, true, false]);
  put('air', [5, 1, 6]);
  put('stone', [5, 2, 6]);
  expect([crosses('zombie', 10), crosses('zombie', 0.5), crosses('enderman')]).toEqual([true, true, false]);
});

test('a mannequin walks and jumps too', async () => {
  const { crosses, put } = await startPen();
  put('stone', [5, 0, 6]);
  expect(crosses('mannequin')).toBe(true);
});

test('it goes as near as it can, and on when a way opens', async () => {
  const { spawn, send, run, at, fill } = await startPen();
  fill('stone', [5, 0, 6], [5, 3, 6]);
  const zombie = spawn('zombie', 0.5, 3.5);
  send(zombie, 9.5, 0.5);
  run(100);
  expect([at(zombie).x, at(zombie).z].map(Math.floor)).toEqual([4, 0]);
  fill('air', [5, 0, 6], [5, 3, 6]);
  run(300);
  expect(at(zombie).x).toBeGreaterThan(9);
});

test.each([
  [3, true],
  [4, false],
])('from a tower of %i blocks, jumping down is %s', async (height, jumps) => {
  const { spawn, send, run, at, fill } = await startField();
  fill('stone', [0, 0, 0], [1, height - 1, 1]);
  const zombie = spawn('zombie', 0.5, 0.5, { y: FLOOR + height });
  send(zombie, 6.5, 0.5);
  run(150);
  expect(at(zombie).y).toBe(jumps ? FLOOR : FLOOR + height);
});

test.each([
  ['stone', 10],
  ['packed_ice', 2],
])('on a narrow bridge of %s at speed %i, it takes the corner and stops at the end', async (type, speed) => {
  const { spawn, send, run, at, fill } = await startField();
  fill(type, [0, 9, 0], [12, 9, 0]);
  fill(type, [12, 9, 0], [12, 9, 12]);
  const vindicator = spawn('vindicator', 0.5, 0.5, { y: FLOOR + 10 });
  send(vindicator, 12.5, 12.5, { y: FLOOR + 10, speed });
  run(150);
  const { x, y, z } = at(vindicator);
  expect([x, y, z].map(Math.floor)).toEqual([12, FLOOR + 10, 12]);
});

test('it goes round a cauldron, and does not climb in', async () => {
  const { spawn, send, run, at, put, fill } = await startField();
  fill('stone', [4, 0, -3], [4, 1, 3]);
  put('cauldron', [4, 0, 0]);
  put('air', [4, 1, 0]);
  const zombie = spawn('zombie', 0.5, 0.5);
  send(zombie, 8.5, 0.5);
  run(200);
  expect(at(zombie).x).toBeGreaterThan(8);
});

test('it climbs a hill of whole blocks', async () => {
  const { spawn, send, run, at, fill } = await startField();
  for (let step = 0; step < 4; step++) fill('stone', [3 + step, step, 0], [7, step, 0]);
  const zombie = spawn('zombie', 7.5, 3.5);
  send(zombie, 7.5, 0.5, { y: FLOOR + 4 });
  run(250);
  expect([Math.floor(at(zombie).x), at(zombie).y]).toEqual([7, FLOOR + 4]);
});

test.each([
  ['stone', 0, 2],
  ['magma_block', -1, -1],
])('it goes round %s that is put in its way, and never onto it', async (type, low, high) => {
  const { spawn, send, run, at, fill } = await startField();
  const zombie = spawn('zombie', 0.5, 0.5);
  send(zombie, 10.5, 0.5);
  run(10);
  fill(type, [5, low, -2], [5, high, 2]);
  for (let tick = 0; tick < 200; tick++) {
    run(1);
    const { x, z } = at(zombie);
    expect(Math.floor(x) === 5 && Math.abs(z - 0.5) < 2.5).toBe(false);
  }
  expect(at(zombie).x).toBeGreaterThan(10);
});

test('it finds its way again after a teleport, and gets out from beside a fence', async () => {
  const { spawn, send, run, at, fill, task } = await startField();
  fill('oak_fence', [5, 0, -3], [5, 0, 3], { north: true, south: true });
  const zombie = spawn('zombie', 8.5, 8.5);
  send(zombie, 8.5, 0.5);
  run(10);
  task('entity.teleport', { uuid: zombie, x: 5.07, y: FLOOR, z: 0.5 });
  run(150);
  expect(at(zombie).x).toBeCloseTo(8.5, 0);
});

test('a flier goes straight through the air, and stays there', async () => {
  const { spawn, send, run, at } = await startField();
  const bee = spawn('bee', 0.5, 0.5);
  send(bee, 8, 3, { y: FLOOR + 6 });
  run(150);
  const { x, y, z } = at(bee);
  expect(Math.hypot(x - 8, y - FLOOR - 6, z - 3)).toBeLessThan(0.3);
});

test('a crowd shares one search through a maze, so that all are soon under way', async () => {
  const { spawn, send, run, at, fill } = await startField();
  fill('stone', [-15, 0, -15], [15, 2, 15]);
  fill('air', [-14, 0, -14], [14, 2, 14]);
  for (let x = -9; x < 12; x += 3) fill('stone', [x, 0, x % 2 ? -14 : -12], [x, 2, x % 2 ? 12 : 14]);
  const crowd = Array.from({ length: 300 }, (_, n) => spawn('zombie', -13.5 + (n % 4), -13.5 + (n % 25)));
  const starts = crowd.map(at);
  for (const zombie of crowd) send(zombie, 13.5, 0.5, { speed: 4 });
  run(20);
  expect(crowd.filter((zombie, n) => at(zombie).x === starts[n].x && at(zombie).z === starts[n].z)).toEqual([]);
  run(700);
  expect(crowd.filter((zombie) => at(zombie).x < 13)).toEqual([]);
});
