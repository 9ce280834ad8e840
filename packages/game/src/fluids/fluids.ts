import type { Log } from '@yeow/catalogue';
import type { Mechanic } from '../mechanic.ts';
import type { ItemUses } from '../uses/index.ts';
import { positionOf } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import type { Worlds } from '../worlds/worlds.ts';
import { type BucketParts, bucketUse } from './buckets.ts';
import { Course } from './course.ts';
import { Flow, type FlowParts } from './flow.ts';
import { MAX_WAKES } from './wakes.ts';
import { type FluidKind, LAVA, WATER } from './wetness.ts';

/** Bounds a tick's work, in looks at a block: about 40 blocks that spread over a plain, or 1,500 that lie still. */
const FLOW_BUDGET = 16_384;
/** With this many advances awaiting a verdict, no block takes its turn. */
export const MAX_PARKED_FLOWS = 256;

interface Parts extends FlowParts, BucketParts {
  readonly worlds: Worlds;
  readonly uses: ItemUses;
  readonly log: Log;
}

/** Water and lava. */
export class Fluids implements Mechanic {
  readonly #parts: Parts;
  readonly #flow: Flow;
  readonly #warned = new WeakSet<World>();
  #ticks = 0;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#flow = new Flow(parts);
    parts.uses.add(bucketUse(parts));
  }

  step(): void {
    const lines: [World, FluidKind][] = [];
    for (const world of this.#parts.worlds.all) {
      world.wakes.step();
      if (world.wakes.count > 0) lines.push([world, WATER], [world, LAVA]);
      if (world.wakes.hasOverflowed) this.#warn(world);
    }
    if (lines.length === 0) return;
    // Each is first in its turn, so that a flood does not stop the other fluid or the other worlds.
    lines.push(...lines.splice(0, this.#ticks++ % lines.length));
    let left = FLOW_BUDGET;
    for (const [world, kind] of lines) left -= this.#run(new Course(this.#parts.materials, world, kind), left);
  }

  /** Gives what it spent. */
  #run(course: Course, budget: number): number {
    const { world, kind } = course;
    const due = world.wakes.due(kind);
    while (course.looks < budget && this.#flow.parked < MAX_PARKED_FLOWS) {
      const wake = due.next().value;
      if (!wake) break;
      this.#flow.turn(course, positionOf(wake.chunk, wake.key));
    }
    return course.looks;
  }

  #warn(world: World): void {
    if (this.#warned.has(world)) return;
    this.#warned.add(world);
    const advice = 'Set large bodies of fluid with world.fill, which wakes none.';
    this.#parts.log.warn(`More than ${MAX_WAKES} blocks wait to flow in ${world.name}, so some lie still. ${advice}`);
  }
}
