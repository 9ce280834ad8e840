import minecraftData from 'minecraft-data';
import { DRY, wetnessOf } from '../fluids/wetness.ts';
import { type Materials, MINECRAFT_VERSION } from '../materials/materials.ts';
import { oncePerMaterials } from '../materials/once-per.ts';
import type { BlockPosition, Point } from '../world/dimensions.ts';
import { type Blast, MAX_REACH } from './blast.ts';

/** An explosion that reaches more breaks the nearest. */
export const MAX_BLOCKS = 2048;

/** A ray goes this far at a time, in blocks, and loses this much strength for it. */
const STRIDE = 0.3;
const FADING = 0.225;
const FLUID_RESISTANCE = 100;

/** One stride towards each of the 1,352 points on the faces of a grid of 16 a side. */
const STRIDES: readonly Point[] = Array.from({ length: 16 ** 3 }, (_, at) => [at & 15, (at >> 4) & 15, at >> 8])
  .filter((point) => point.includes(0) || point.includes(15))
  .map((point) => {
    const [x, y, z] = point.map((index) => index - 7.5) as [number, number, number];
    const scale = STRIDE / Math.hypot(x, y, z);
    return { x: x * scale, y: y * scale, z: z * scale };
  });

/** By state, the strength that a ray loses with each stride in it. */
const tollsOf = oncePerMaterials((materials) => {
  const { blocksByStateId } = minecraftData(MINECRAFT_VERSION);
  return Float32Array.from(wetnessOf(materials).kinds, (kind, state) => {
    const resistance = Math.max(blocksByStateId[state]?.resistance ?? 0, kind === DRY ? 0 : FLUID_RESISTANCE);
    return materials.airStates[state] ? 0 : (resistance + 0.3) * STRIDE;
  });
});

/** Finds the blocks that an explosion is strong enough for. */
export class Rays {
  readonly #tolls: Float32Array;
  readonly #random: () => number;

  constructor(materials: Materials, random: () => number) {
    this.#tolls = tollsOf(materials);
    this.#random = random;
  }

  /**
   * Each place once, and the air apart, which only fire needs. A ray ends where the loaded world does. All rays go in
   * step, so that the work ends with the nearest `MAX_BLOCKS`.
   */
  reach({ world, at, power, setsFire }: Blast): { solid: BlockPosition[]; air: BlockPosition[] } {
    const found = { solid: [] as BlockPosition[], air: [] as BlockPosition[] };
    const seen = new Set<number>();
    let rays = STRIDES.map((stride) => ({ stride, strength: power * (0.7 + 0.6 * this.#random()), key: -1, toll: 0 }));
    for (let strides = 0; strides * STRIDE < MAX_REACH && rays.length > 0; strides++) {
      for (const ray of rays) {
        const x = Math.floor(at.x + ray.stride.x * strides) | 0;
        const y = Math.floor(at.y + ray.stride.y * strides) | 0;
        const z = Math.floor(at.z + ray.stride.z * strides) | 0;
        // No ray is long enough to come round to the same key.
        const key = ((x & 255) << 16) | ((y & 255) << 8) | (z & 255);
        if (key !== ray.key) {
          const state = world.stateAt({ x, y, z });
          ray.key = key;
          ray.toll = state === undefined ? Infinity : (this.#tolls[state] as number);
          const list = ray.toll > 0 ? found.solid : setsFire && found.air;
          if (list && list.length < MAX_BLOCKS && ray.strength > ray.toll && !seen.has(key)) {
            seen.add(key);
            list.push({ x, y, z });
          }
        }
        ray.strength -= ray.toll + FADING;
      }
      rays = found.solid.length < MAX_BLOCKS ? rays.filter(({ strength }) => strength > 0) : [];
    }
    return found;
  }
}
