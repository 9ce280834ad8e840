import { expect, test } from 'vitest';
import { startGame } from '../game.testkit.ts';

/** The ground's top is at y -60. */
async function withRays() {
  const { call } = await startGame();
  return {
    put: (x, blockType) => call('world.setBlock', { x, y: -60, z: 0, blockType }),
    cast: ([x, y, z], [dx, dy, dz], more = {}) =>
      call('world.raycast', { x, y, z, dx, dy, dz, maxDistance: 1024, ...more }),
  };
}

test('a ray gives the block, the face and the point that it meets, within its distance', async () => {
  const { cast } = await withRays();
  const hit = cast([0.5, -57, 0.5], [-4, -3, 0]);
  expect(hit).toMatchObject({ type: 'minecraft:grass_block', x: -4, y: -61, z: 0, face: 'up' });
  expect([hit.point.x, hit.point.y, hit.distance]).toEqual([
    expect.closeTo(-3.5),
    expect.closeTo(-60),
    expect.closeTo(5),
  ]);
  expect(cast([0.5, -57, 0.5], [-4, -3, 0], { maxDistance: 4.9 })).toBeNull();
  expect(cast([0.5, 500, 0.5], [0, -1, 0]).distance).toBe(560);
  expect(cast([0.5, -60.5, 0.5], [0, 0, 1])).toMatchObject({ y: -61, z: 0, distance: 0, face: 'north' });
  expect(cast([0.5, -60, 0.5], [0, 1, 0])).toBeNull();
  expect(() => cast([0, 0, 0], [0, 0, 0])).toThrow('no direction');
});

test('it follows shapes, meets liquids and passable blocks if asked, and ends at an unloaded chunk', async () => {
  const { cast, put } = await withRays();
  for (const [x, type] of ['water', 'short_grass', 'oak_slab', 'oak_fence'].entries()) put(x + 2, type);
  const east = (y, more?) => cast([0.5, y, 0.5], [1, 0, 0], more);
  expect(east(-59.75)).toMatchObject({ type: 'minecraft:oak_slab', face: 'west', distance: 3.5 });
  expect(east(-59.25)).toMatchObject({ type: 'minecraft:oak_fence', point: { x: 5.375 } });
  expect([east(-59.25, { includeLiquid: true }).x, east(-59.25, { includePassable: true }).x]).toEqual([2, 3]);
  expect(cast([0.5, -50, 0.5], [100, -10, 0])).toBeNull();
});
