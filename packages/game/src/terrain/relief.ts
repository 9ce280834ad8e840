import { createHash } from 'node:crypto';
import type { Environment } from '@yeow/storage';
import { createNoise2D, type NoiseFunction2D } from 'simplex-noise';
import { GROUNDS, type Ground } from './grounds.ts';

/** The y of the top of the sea. */
export const SEA_Y = 62;
const SNOW_Y = 112;
/** Within this distance of 0,0 the land is lifted out of the sea, so that every seed has a place to spawn. */
const HOME_RADIUS = 96;

/**
 * The shape of a noise world. Untouched chunks are not stored, so every number here is part of the world's format.
 * It keeps to arithmetic that IEEE 754 defines exactly: `Math.sin` and `**` may differ between versions of Node.
 */
export class Relief {
  readonly seed: bigint;
  readonly environment: Environment;
  readonly #continents: NoiseFunction2D;
  readonly #ranges: NoiseFunction2D;
  readonly #hills: NoiseFunction2D;
  readonly #bumps: NoiseFunction2D;
  readonly #warmth: NoiseFunction2D;
  readonly #damp: NoiseFunction2D;
  readonly #salt: number;

  constructor(seed: bigint, environment: Environment) {
    this.seed = seed;
    this.environment = environment;
    const field = (name: string, blocks: number): NoiseFunction2D => {
      const random = randomFrom(`${BigInt.asIntN(64, seed)} ${name}`);
      const noise = createNoise2D(random);
      // Simplex noise is 0 at its origin, whatever the seed.
      const [shiftX, shiftZ] = [random() * 256, random() * 256];
      return (x, z) => noise(x / blocks + shiftX, z / blocks + shiftZ);
    };
    this.#continents = field('continents', 701);
    this.#ranges = field('ranges', 449);
    this.#hills = field('hills', 113);
    this.#bumps = field('bumps', 31);
    this.#warmth = field('warmth', 877);
    this.#damp = field('damp', 359);
    this.#salt = randomFrom(`${BigInt.asIntN(64, seed)} salt`)() * 2 ** 32;
  }

  /** The y of the top block of the ground, from 30 to 160. */
  heightAt(x: number, z: number): number {
    const home = Math.max(0, 1 - (x * x + z * z) / (HOME_RADIUS * HOME_RADIUS));
    const natural = this.#continents(x, z) + 0.3;
    const inland = natural + Math.max(0, 0.6 - natural) * home * home;
    const range = Math.max(0, this.#ranges(x, z)) * Math.min(1, Math.max(0, inland));
    const hills = this.#hills(x, z);
    const base = SEA_Y + inland * (inland < 0 ? 32 : 14);
    return Math.floor(base + hills * 4 + range * range * (52 + hills * 20) + this.#bumps(x, z) * (1 + range * 2));
  }

  groundAt(x: number, z: number, height: number): Ground {
    if (this.environment === 'THE_END') return GROUNDS.end;
    if (this.environment === 'NETHER') return this.#damp(x, z) > 0.4 ? GROUNDS.souls : GROUNDS.wastes;
    if (height < SEA_Y - 8) return GROUNDS.deeps;
    if (height < SEA_Y - 1) return GROUNDS.shallows;
    if (height <= SEA_Y + 1) return GROUNDS.beach;
    // Bumps fray the edges between biomes.
    const fray = this.#bumps(z, x);
    if (height + fray * 3 >= SNOW_Y) return GROUNDS.peaks;
    const warmth = this.#warmth(x, z) + fray * 0.03;
    if (warmth < -0.45) return GROUNDS.taiga;
    if (this.#damp(x, z) + fray * 0.03 > 0.15) return GROUNDS.forest;
    return warmth > 0.45 ? GROUNDS.desert : GROUNDS.plains;
  }

  /** From 0 up to 1, and always the same for the same seed and arguments. */
  chance(x: number, z: number, draw: number): number {
    return (scramble(scramble(scramble(this.#salt ^ x) ^ z) ^ draw) >>> 0) / 2 ** 32;
  }
}

function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/** Enough numbers for one field of noise, which depend on every bit of `text`. */
function randomFrom(text: string): () => number {
  const bytes = createHash('shake128', { outputLength: 2048 }).update(text).digest();
  let drawn = 0;
  return () => bytes.readUInt32BE(4 * drawn++) / 2 ** 32;
}
