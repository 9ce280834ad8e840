import { Player, World } from '@yeow/api';
import { BUILDS, BURST_SIZE, type Build, blockOf, burst } from './loops.ts';

const FILLINGS = ['stone', 'glass', 'oak_planks'];
const ORES = ['coal_ore', 'iron_ore', 'gold_ore', 'copper_ore'];
/** Further than a view is wide, so that no chunk is seen twice. */
const HOP_CHUNKS = 16;

const world = new World('world');

/** Sets blocks in the middle of each of `count` chunks, in rows of `width` around the chunk at `centerX`, 0. */
async function changeChunks(centerX: number, width: number, count: number, blocksEach: number): Promise<null> {
  const half = width >> 1;
  for (let chunk = 0; chunk < count; chunk++) {
    const x = (centerX + (chunk % width) - half) * 16 + 8;
    const z = (Math.floor(chunk / width) - half) * 16 + 8;
    let n = 0;
    // Two to a section, from the ground up.
    await burst(blocksEach, () => world.setBlock(x, -61 + 8 * n, z, ORES[n++ % ORES.length] as string));
  }
  return null;
}

export const worldWorkloads = {
  async build(index: number): Promise<null> {
    const { count, wool } = BUILDS[index] as Build;
    for (let next = 0; next < count; ) await burst(BURST_SIZE, () => world.setBlock(...blockOf(next++), wool));
    return null;
  },

  fill: (round: number): Promise<number> =>
    world.fill({ x: -50, y: -50, z: -50 }, { x: 49, y: 49, z: 49 }, FILLINGS[round % FILLINGS.length] as string),

  changeChunks: (count: number): Promise<null> => changeChunks(0, Math.ceil(Math.sqrt(count)), count, 8),

  async hop(hop: number): Promise<null> {
    for (const player of await Player.getAll())
      await player.teleport({ x: hop * HOP_CHUNKS * 16 + 0.5, y: -60, z: 0.5 });
    return null;
  },

  /** Every chunk that is sent at view distance 4. */
  changeView: (hop: number): Promise<null> => changeChunks(hop * HOP_CHUNKS, 11, 11 * 11, 2),
};
