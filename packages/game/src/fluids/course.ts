import { Block } from '../building/blocks.ts';
import { beside, COMPASS, type Face, opposite } from '../building/faces.ts';
import { supports } from '../building/support.ts';
import type { Materials } from '../materials/materials.ts';
import type { BlockPosition } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import { FALLING, FLUID_NAMES, type FluidKind, LAVA, SOURCE, WATER, type Wetness, wetnessOf } from './wetness.ts';

/** What a source or a fall holds. Each block sideways holds less. */
const FULL = 8;

/** Where one fluid would go in one world. It changes nothing. A block that is not loaded is a wall. */
export class Course {
  readonly world: World;
  readonly kind: FluidKind;
  /** Counts the blocks that it has looked at. */
  looks = 0;
  readonly #materials: Materials;
  readonly #wetness: Wetness;
  /** What it loses with each block sideways. */
  readonly #thinning: number;
  /** How many blocks away it finds a drop. */
  readonly #sight: number;

  constructor(materials: Materials, world: World, kind: FluidKind) {
    const isThick = kind === LAVA && world.level.environment !== 'NETHER';
    this.world = world;
    this.kind = kind;
    this.#materials = materials;
    this.#wetness = wetnessOf(materials);
    this.#thinning = isThick ? 2 : 1;
    this.#sight = isThick ? 3 : 5;
  }

  /** Undefined where there is none of this fluid. */
  levelAt(at: BlockPosition): number | undefined {
    const state = this.#stateAt(at);
    return state !== undefined && this.#wetness.kinds[state] === this.kind ? this.#wetness.levels[state] : undefined;
  }

  /** Whether the blocks beside it are loaded, so that all that may feed it is known. */
  isSurveyed(at: BlockPosition): boolean {
    return COMPASS.every((side) => this.#stateAt(beside(at, side)) !== undefined);
  }

  /** The level that the blocks around give a place. Undefined if they leave it dry. */
  levelFed(at: BlockPosition): number | undefined {
    const levels = COMPASS.flatMap((side) => this.#levelFrom(at, side) ?? []);
    if (levels.filter((level) => level === SOURCE).length >= 2 && this.#renewsAt(at)) return SOURCE;
    if (this.#levelFrom(at, 'up') !== undefined) return FALLING;
    const amount = Math.max(...levels.map(amountOf)) - this.#thinning;
    return amount > 0 ? FULL - amount : undefined;
  }

  /** The level that the fluid on one side gives a place, by itself. */
  levelFedFrom(at: BlockPosition, side: Face): number | undefined {
    const level = this.#levelFrom(at, side);
    if (level === undefined) return undefined;
    if (side === 'up') return FALLING;
    const amount = amountOf(level) - this.#thinning;
    return amount > 0 ? FULL - amount : undefined;
  }

  /** The side from which a place is fed to that level. For a source, that of one of the two. */
  feederOf(at: BlockPosition, level: number): Face {
    if (level === FALLING) return 'up';
    const given = level === SOURCE ? this.#thinning : level;
    return COMPASS.find((side) => this.levelFedFrom(at, side) === given) as Face;
  }

  /** The sides on which the fluid in a block advances, into a free block or into the other fluid. */
  advancesFrom(at: BlockPosition, level: number): Face[] {
    const quenched = this.kind === WATER ? [...COMPASS, 'down' as const].filter((side) => this.#meets(at, side)) : [];
    const isOpenBelow = this.#lets(at, 'down');
    const below = beside(at, 'down');
    const falls = isOpenBelow && (this.#isFree(below) || (this.kind === LAVA && this.#meets(at, 'down')));
    const spreads = falls
      ? COMPASS.filter((side) => this.levelAt(beside(at, side)) === SOURCE).length >= 3
      : level === SOURCE || this.levelAt(below) === undefined;
    const sides = spreads && amountOf(level) > this.#thinning ? this.#downhill(at) : [];
    return [...quenched, ...(falls ? ['down' as const] : []), ...sides];
  }

  /** The free sides among those with the shortest way to a drop, or among all if none is in sight. */
  #downhill(from: BlockPosition): Face[] {
    const sides = COMPASS.filter((side) => this.#isPassable(beside(from, side)) && this.#lets(from, side));
    const free = sides.filter((side) => this.#isFree(beside(from, side)));
    if (free.length === 0 || sides.length === 1) return free;

    // A ring at a time. Each place has a bit for each of `sides` from which it is reached soonest.
    const keyOf = ({ x, z }: BlockPosition): number => (x - from.x) * 16 + (z - from.z);
    let ring = sides.map((side, index) => ({ at: beside(from, side), ways: 1 << index }));
    const seen = new Set([keyOf(from), ...ring.map(({ at }) => keyOf(at))]);
    for (let distance = 1; ; distance++) {
      const best = ring.reduce((all, { at, ways }) => (this.#isOverDrop(at) ? all | ways : all), 0);
      if (best !== 0) return free.filter((side) => best & (1 << sides.indexOf(side)));
      if (distance === this.#sight) return free;
      const next = new Map<number, (typeof ring)[number]>();
      for (const { at: before, ways } of ring) {
        for (const side of COMPASS) {
          const at = beside(before, side);
          const key = keyOf(at);
          const reached = next.get(key);
          if (reached) reached.ways |= ways;
          else if (!seen.has(key) && this.#isPassable(at)) next.set(key, { at, ways });
          seen.add(key);
        }
      }
      ring = [...next.values()];
    }
  }

  #isOverDrop(at: BlockPosition): boolean {
    const state = this.#stateAt(beside(at, 'down'));
    return state !== undefined && (this.#wetness.yields[state] === 1 || this.#materials.typeOf(state).isFluid);
  }

  #isFree(at: BlockPosition): boolean {
    const state = this.#stateAt(at);
    return state !== undefined && this.#wetness.yields[state] === 1;
  }

  #isPassable(at: BlockPosition): boolean {
    return this.#isFree(at) || (this.levelAt(at) ?? SOURCE) !== SOURCE;
  }

  /** Whether the other fluid is on that side, by itself and not in a block. */
  #meets(at: BlockPosition, side: Face): boolean {
    const state = this.#stateAt(beside(at, side));
    const other = FLUID_NAMES[this.kind === WATER ? LAVA : WATER];
    return state !== undefined && this.#materials.typeOf(state).name === other;
  }

  /** Of the neighbour on that side, if its fluid can come over. */
  #levelFrom(at: BlockPosition, side: Face): number | undefined {
    const neighbour = beside(at, side);
    const level = this.levelAt(neighbour);
    return level !== undefined && this.#lets(neighbour, opposite(side)) ? level : undefined;
  }

  /** A waterlogged block keeps its water in on the sides that it fills. */
  #lets(at: BlockPosition, side: Face): boolean {
    const block = new Block(this.#materials, this.world, at, this.#stateAt(at) as number);
    return block.type.isFluid || !supports(block, side, 'whole');
  }

  #renewsAt(at: BlockPosition): boolean {
    if (!this.world.level.rules.isOn(`${FLUID_NAMES[this.kind]}SourceConversion`)) return false;
    const below = beside(at, 'down');
    const state = this.#stateAt(below);
    return state !== undefined && (this.#materials.typeOf(state).isSolid || this.levelAt(below) === SOURCE);
  }

  /** Looking keeps no chunk loaded. */
  #stateAt({ x, y, z }: BlockPosition): number | undefined {
    this.looks++;
    const chunk = this.world.holdsHeight(y) ? this.world.chunks.peek(x >> 4, z >> 4) : undefined;
    return chunk && chunk.refusal === undefined ? chunk.get(x, y, z) : undefined;
  }
}

/** Whether a change of level makes it deeper, or a source. */
export const isRise = (from: number, to: number): boolean => to === SOURCE || amountOf(to) > amountOf(from);

const amountOf = (level: number): number => (level >= FALLING ? FULL : FULL - level);
