import { type Events, OVERTAKEN } from '../actions/events.ts';
import { Block, chunkAt } from '../building/blocks.ts';
import { beside, type Face, opposite } from '../building/faces.ts';
import { claimOn } from '../building/hold.ts';
import { playSound } from '../effects/sounds.ts';
import type { Materials } from '../materials/materials.ts';
import type { Mining } from '../mining/index.ts';
import type { BlockPosition } from '../world/dimensions.ts';
import { type Course, isRise } from './course.ts';
import { FLUID_NAMES, LAVA, SOURCE, WATER } from './wetness.ts';

export interface FlowParts {
  readonly materials: Materials;
  readonly events: Events;
  readonly mining: Mining;
}

/** A write or an event counts for as much as looking at this many blocks. */
const CHANGE_COST = 32;

/** What a block of fluid does in its turn. Each write wakes the blocks around it, which is all that keeps a flow going. */
export class Flow {
  /** The advances that await a verdict. */
  parked = 0;
  readonly #parts: FlowParts;

  constructor(parts: FlowParts) {
    this.#parts = parts;
  }

  /** Takes the level that it is fed to, and advances from there. */
  turn(course: Course, at: BlockPosition): void {
    const { world } = course;
    const before = course.levelAt(at);
    if (before === undefined) {
      if (!world.chunks.peek(at.x >> 4, at.z >> 4)) world.wakes.stall(at);
      return;
    }
    const isSurveyed = course.isSurveyed(at);
    if (!isSurveyed) world.wakes.stall(at);
    const fed = before === SOURCE || !isSurveyed ? before : course.levelFed(at);
    const sides = fed === undefined ? [] : course.advancesFrom(at, fed);
    if (fed === before && sides.length === 0) return;
    // All or none: if it asked for some while it waited for others, a refused one would be asked again and again.
    if (claimOn(world, [...(fed === before ? [] : [at]), ...sides.map((side) => beside(at, side))])) {
      wakeAgain(course, at);
      return;
    }
    if (fed !== before) this.#relevel(course, this.#blockAt(course, at), before, fed);
    this.#spread(course, at, sides, fed);
    course.looks += CHANGE_COST * (1 + sides.length);
  }

  /** A rise is asked for like an advance, or what is poured beside a land claim could swell a stream inside it. */
  #relevel(course: Course, block: Block, before: number, fed: number | undefined): void {
    if (fed === undefined || !isRise(before, fed)) filled(course, block, fed).write();
    else {
      const feeder = block.beside(course.feederOf(block.position, fed)) as Block;
      this.#ask(course, feeder, block, () => {
        if (course.levelFed(block.position) !== fed) return false;
        filled(course, block, fed).write();
        return true;
      });
    }
  }

  /** Advances on those of the sides that it reaches with the level that it has now, which may be short of `fed`. */
  #spread(course: Course, at: BlockPosition, sides: readonly Face[], fed: number | undefined): void {
    const level = course.levelAt(at);
    if (level === undefined) return;
    const reached = level === fed ? sides : course.advancesFrom(at, level).filter((side) => sides.includes(side));
    const source = this.#blockAt(course, at);
    // Read first, since a script's handler may change the later ones.
    for (const [side, target] of reached.map((side) => [side, source.beside(side) as Block] as const)) {
      this.#ask(course, source, target, () => this.#enter(course, target, opposite(side)));
    }
  }

  /** Raises `fluidFlow`. `flow` makes the change, or gives false if it is no longer due. */
  #ask(course: Course, source: Block, target: Block, flow: () => boolean): void {
    const { world, kind } = course;
    const { position } = target;
    const claim = world.claims.take(position);
    this.parked++;
    this.#parts.events.raise('fluidFlow', {
      fields: () => ({
        fluid: `minecraft:${FLUID_NAMES[kind]}`,
        block: target.type.key,
        world: world.name,
        ...position,
        source: source.position,
      }),
      settle: ({ cancelled }) => {
        this.parked--;
        world.claims.release(position);
        if (cancelled) return undefined;
        const isAsBefore = [source, target].every((block) => world.stateAt(block.position) === block.state);
        if (world.isOpen && isAsBefore && !claim.written && flow()) return undefined;
        for (const block of [source, target]) wakeAgain(course, block.position);
        return OVERTAKEN;
      },
    });
  }

  /** It takes only what that side gives, since the event named no other. */
  #enter(course: Course, target: Block, from: Face): boolean {
    const { world, kind } = course;
    if (target.type.isFluid) {
      target.asType(kind === LAVA ? 'stone' : target.properties.level === SOURCE ? 'obsidian' : 'cobblestone').write();
      playSound(world, target.center, 'block.lava.extinguish', { volume: 0.5, pitch: 2.6 });
      return true;
    }
    const level = course.levelFedFrom(target.position, from);
    if (level === undefined) return false;
    if (!target.type.isAir) this.#parts.mining.shatter(target, kind === WATER ? 1 : 0);
    filled(course, target, level).write();
    return true;
  }

  #blockAt({ world }: Course, at: BlockPosition): Block {
    return Block.at(this.#parts.materials, world, at) as Block;
  }
}

function filled({ kind }: Course, block: Block, level: number | undefined): Block {
  return level === undefined ? block.asType('air') : block.asType(FLUID_NAMES[kind]).with({ level });
}

function wakeAgain({ world }: Course, at: BlockPosition): void {
  const chunk = chunkAt(world, at);
  if (chunk) world.wakes.at(chunk, at.x, at.y, at.z);
  else world.wakes.stall(at);
}
