import { Block } from '../building/blocks.ts';
import type { Lighting } from '../light/index.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Chunk } from '../world/chunk.ts';
import { positionOf, SECTION_VOLUME } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import type { Worlds } from '../worlds/worlds.ts';
import { Candidates } from './candidates.ts';
import { boneMeal, type FarmingParts, hoeing } from './farming.ts';
import { LightLine } from './light-line.ts';
import { Proposals, proposalOf } from './proposals.ts';
import { isUnderSky } from './sky.ts';

/** The work of one tick in all worlds, and what its parts cost, in rough microseconds. The rest waits its turn. */
const BUDGET = 1000;
const COSTS = { chunk: 1, section: 12, draw: 8 };
export const MAX_DRAWS_PER_VISIT = 128;
/** At the usual speed, a chunk gets a second's random ticks at once. */
const LONGEST_ROUND_TICKS = 20;
const USUAL_SPEED = 3;

interface Parts extends FarmingParts {
  readonly worlds: Worlds;
  readonly lighting: Lighting;
}

/** One pass through a world's loaded chunks. */
interface Round {
  readonly chunks: Iterator<Chunk>;
  ageTicks: number;
}

/** Random ticks, in the chunks that players see. */
export class Growth implements Mechanic {
  readonly #parts: Parts;
  readonly #candidates: Candidates;
  readonly #proposals: Proposals;
  readonly #lightLine: LightLine;
  readonly #rounds = new WeakMap<World, Round>();
  /** What is left of this tick's budget. An overdraft is paid back by the ticks that follow. */
  #credit = 0;
  #turn = 0;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#candidates = new Candidates(parts.materials);
    this.#proposals = new Proposals(parts.events);
    this.#lightLine = new LightLine(parts.lighting);
    parts.uses.add(hoeing(parts));
    parts.uses.add(boneMeal(parts));
  }

  step(): void {
    this.#proposals.step();
    this.#credit = Math.min(BUDGET, this.#credit + BUDGET);
    const worlds = [...this.#parts.worlds.all].filter((world) => world.players.size > 0 && speedIn(world) > 0);
    // Each in turn goes first, so that a busy one does not starve the others.
    if (this.#credit > 0) this.#turn++;
    for (const index of worlds.keys()) this.#advance(worlds[(this.#turn + index) % worlds.length] as World);
    for (const proposal of this.#lightLine.serve()) {
      if (speedIn(proposal.ticked.world) > 0) this.#proposals.submit(proposal);
    }
  }

  #advance(world: World): void {
    const speed = speedIn(world);
    const roundTicks = Math.max(
      1,
      Math.min(LONGEST_ROUND_TICKS, Math.floor((LONGEST_ROUND_TICKS * USUAL_SPEED) / speed)),
    );
    const round = this.#rounds.get(world) ?? { chunks: world.chunks.all(), ageTicks: 0 };
    this.#rounds.set(world, round);
    round.ageTicks++;
    // One more than the share, so that a round finds its end in its last tick.
    for (let left = Math.floor(world.chunks.count / roundTicks) + 1; left > 0 && this.#credit > 0; left--) {
      const { done, value: chunk } = round.chunks.next();
      if (done) {
        if (round.ageTicks >= roundTicks) this.#rounds.delete(world);
        return;
      }
      this.#credit -= COSTS.chunk;
      if (chunk.viewers.size > 0) this.#visit(world, chunk, (speed * roundTicks) / SECTION_VOLUME);
    }
  }

  #visit(world: World, chunk: Chunk, ticksPerBlock: number): void {
    const { random } = this.#parts;
    const { sectionsRead } = this.#candidates;
    const keys = this.#candidates.in(chunk);
    this.#credit -= COSTS.section * (this.#candidates.sectionsRead - sectionsRead);
    if (keys.length === 0) return;
    const draws = Math.min(MAX_DRAWS_PER_VISIT, Math.floor(keys.length * Math.min(1, ticksPerBlock) + random()));
    for (let done = 0; done < draws; done++)
      this.#tick(world, chunk, keys[Math.floor(random() * keys.length)] as number);
  }

  #tick(world: World, chunk: Chunk, key: number): void {
    const block = new Block(this.#parts.materials, world, positionOf(chunk, key), chunk.at(key));
    const rule = this.#candidates.ruleFor(block.state);
    this.#credit -= COSTS.draw + (rule?.extraCost ?? 0);
    const change = rule?.tick(block, this.#parts.random);
    if (!change) return;
    const { light } = change;
    const proposal = proposalOf(block, change);
    if (!light || (light.countsSky && isUnderSky(block, light.y))) this.#proposals.submit(proposal);
    else this.#lightLine.add(chunk, proposal);
  }
}

const speedIn = ({ level }: World): number => Number(level.rules.values.randomTickSpeed);
