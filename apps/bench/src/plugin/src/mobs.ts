import { Entity, postBatch, World } from '@yeow/api';

/** The mobs keep within this many blocks of the spawn, either way. */
const REACH = 64;
const GROUND = -60;
const BATCH = 200;
/** Each mob is sent across the field this often, which is before it gets there. */
const ERRAND_MS = 8000;

const world = new World('world');
const mobs: string[] = [];
let errands = 0;

/** Scattered evenly, and the same in every run. */
const scatter = (index: number, salt: number): number => (((index + 1) * salt) % 1) * 2 * REACH - REACH;

/** A wall of 3 blocks in every 16 by 16, so that a walk needs a path. */
async function buildWalls(): Promise<void> {
  for (let x = -REACH; x < REACH; x += 16) {
    for (let z = -REACH; z < REACH; z += 16) {
      await world.fill({ x: x + 8, y: GROUND, z: z + 7 }, { x: x + 8, y: GROUND + 1, z: z + 9 }, 'stone');
    }
  }
}

async function sendOff(from: number): Promise<void> {
  const errand = mobs.slice(from, from + BATCH).map((uuid, at) => {
    const x = (errands + from + at) % 2 === 0 ? REACH : -REACH;
    return { type: 'entity.setTarget', params: { uuid, x, y: GROUND, z: scatter(from + at, 0.5698403) } } as const;
  });
  await postBatch(errand);
}

export const mobWorkloads = {
  /** Brings the zombies up to this many. */
  async spawnMobs(count: number): Promise<null> {
    if (mobs.length === 0) await buildWalls();
    while (mobs.length < count) {
      const spawns = Array.from({ length: Math.min(BATCH, count - mobs.length) }, (_, at) => {
        const index = mobs.length + at;
        const place = { x: scatter(index, 0.7548777), y: GROUND + 2, z: scatter(index, 0.5698403) };
        return { type: 'world.spawnEntity', params: { world: 'world', type: 'zombie', ...place } } as const;
      });
      mobs.push(...((await postBatch(spawns)) as string[]));
    }
    return null;
  },

  /** Keeps them walking, with the new errands spread over the time. */
  async driveMobs(forMs: number): Promise<null> {
    for (const endMs = Date.now() + forMs; Date.now() < endMs; errands++) {
      const startMs = Date.now();
      for (let from = 0; from < mobs.length; from += BATCH) {
        await sendOff(from);
        const dueMs = startMs + ((from + BATCH) / mobs.length) * ERRAND_MS;
        await new Promise((resolve) => setTimeout(resolve, dueMs - Date.now()));
      }
    }
    return null;
  },

  /** Of a sample of them, the share that is on the move. */
  async shareMoving(): Promise<number> {
    const sample = mobs.filter((_, index) => index % Math.ceil(mobs.length / BATCH) === 0);
    const speeds = await Promise.all(sample.map((uuid) => new Entity(uuid).getVelocity()));
    return speeds.filter(({ x, z }) => Math.hypot(x, z) > 0.01).length / sample.length;
  },
};
