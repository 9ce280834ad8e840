import minecraftData from 'minecraft-data';
import { AIR, type Materials, MINECRAFT_VERSION } from '../materials/materials.ts';
import { chunkOf, type Point } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';

/** Its least x, y and z, then its greatest, in blocks. */
export type Box = readonly [number, number, number, number, number, number];

export interface Fluid {
  /** How far below the surface the point is, as far as its own block and the one above tell. */
  readonly depth: number;
  /** The share of its sideways speed that a body keeps each tick. */
  readonly drag: number;
}

interface CollisionShapes {
  readonly blocks: Readonly<Record<string, number | readonly number[]>>;
  readonly shapes: Readonly<Record<number, readonly Box[]>>;
}

const SLIPPERINESS = new Map([
  ['ice', 0.98],
  ['packed_ice', 0.98],
  ['frosted_ice', 0.98],
  ['blue_ice', 0.989],
  ['slime_block', 0.8],
]);

/** The blocks of any world, as a moving body meets them. Looking keeps no chunk loaded. */
export class Surroundings {
  readonly #materials: Materials;
  readonly #collisions = minecraftData(MINECRAFT_VERSION).blockCollisionShapes as unknown as CollisionShapes;

  constructor(materials: Materials) {
    this.#materials = materials;
  }

  /**
   * A number that grows with every change to the chunks under a square, for as long as they stay loaded. Undefined
   * if one of them is not loaded.
   */
  revisionAround({ chunks }: World, { x, z }: Point, range: number): number | undefined {
    let sum = 0;
    for (let chunkX = chunkOf(x - range); chunkX <= chunkOf(x + range); chunkX++) {
      for (let chunkZ = chunkOf(z - range); chunkZ <= chunkOf(z + range); chunkZ++) {
        const chunk = chunks.peek(chunkX, chunkZ);
        if (!chunk || chunk.refusal !== undefined) return undefined;
        sum += chunk.revision;
      }
    }
    return sum;
  }

  /** The solid parts of the blocks that may reach into a box. */
  obstacles(world: World, [minX, minY, minZ, maxX, maxY, maxZ]: Box): Box[] {
    const found: Box[] = [];
    for (let x = Math.floor(minX); x <= maxX; x++) {
      for (let z = Math.floor(minZ); z <= maxZ; z++) {
        // Fences and walls stand half a block above their own.
        for (let y = Math.floor(minY - 0.5); y <= maxY; y++) {
          for (const box of this.#shapeOf(stateAt(world, x, y, z))) {
            found.push([x + box[0], y + box[1], z + box[2], x + box[3], y + box[4], z + box[5]]);
          }
        }
      }
    }
    return found;
  }

  isFullBlock(world: World, x: number, y: number, z: number): boolean {
    const [box] = this.#shapeOf(stateAt(world, x, y, z));
    return box?.every((bound, index) => bound === (index < 3 ? 0 : 1)) ?? false;
  }

  /** The share of its speed that a body keeps each tick while it slides here. */
  slipperinessUnder(world: World, { x, y, z }: Point): number {
    return SLIPPERINESS.get(this.#materials.typeOf(stateAt(world, x, y - 0.999999, z)).name) ?? 0.6;
  }

  fluidAt(world: World, { x, y, z }: Point): Fluid | undefined {
    const state = stateAt(world, x, y, z);
    const height = this.#fluidHeight(state);
    if (height === 0) return undefined;
    const above = this.#fluidHeight(stateAt(world, x, y + 1, z));
    const depth = Math.floor(y) + (above > 0 ? 1 + above : height) - y;
    return { depth, drag: this.#materials.typeOf(state).name === 'lava' ? 0.95 : 0.99 };
  }

  #fluidHeight(state: number): number {
    const type = this.#materials.typeOf(state);
    if (type.isAir) return 0;
    const { level, waterlogged } = type.describe(state);
    // Level 0 is a source, and from 8 on it is falling.
    if (type.isFluid) return (typeof level === 'number' && level < 8 ? 8 - level : 8) / 9;
    return waterlogged || (!type.isSolid && type.stopsMotionOrHoldsFluid(state)) ? 8 / 9 : 0;
  }

  #shapeOf(state: number): readonly Box[] {
    if (state === AIR) return [];
    const { name, firstState } = this.#materials.typeOf(state);
    const ids = this.#collisions.blocks[name] ?? 0;
    return this.#collisions.shapes[typeof ids === 'number' ? ids : (ids[state - firstState] ?? 0)] ?? [];
  }
}

function stateAt(world: World, x: number, y: number, z: number): number {
  const chunk = world.holdsHeight(Math.floor(y)) ? world.chunks.peek(chunkOf(x), chunkOf(z)) : undefined;
  return chunk?.get(Math.floor(x), Math.floor(y), Math.floor(z)) ?? AIR;
}
