import type { Verdict } from '@yeow/catalogue';
import { type Events, OVERTAKEN } from '../actions/events.ts';
import type { Block } from '../building/blocks.ts';
import { claimOn } from '../building/hold.ts';
import { rejoinAround } from '../building/joins.ts';
import type { Change } from './rule.ts';

/** With so many events waiting for plugins, further changes are left out. */
export const MAX_PARKED = 64;
/** The blocks whose change was cancelled are left alone until the next multiple of this. */
export const REST_TICKS = 40;

/** A change, with the blocks that it rests on as they were when it was worked out. */
export interface Proposal {
  readonly change: Change;
  readonly ticked: Block;
  /** The first is the one that the event is about. */
  readonly before: readonly [Block, ...Block[]];
}

export function proposalOf(ticked: Block, change: Change): Proposal {
  const [first, ...others] = change.becomes;
  const now = (block: Block): Block => block.as(block.world.stateAt(block.position) as number);
  return { change, ticked, before: [now(first), ...others.map(now), ticked, change.source ?? ticked] };
}

/** What all three events say. */
export function changeFields({ type, world, position }: Block, next: Block) {
  return { block: type.key, world: world.name, ...position, becomes: { type: next.type.key, state: next.properties } };
}

/** Puts the changes that random ticks would make before plugins, and makes them. */
export class Proposals {
  readonly #events: Events;
  readonly #resting = new Set<string>();
  #parked = 0;
  #ticks = 0;

  constructor(events: Events) {
    this.#events = events;
  }

  step(): void {
    if (++this.#ticks % REST_TICKS === 0) this.#resting.clear();
  }

  /** It never waits for a block that an action has claimed, nor overtakes that action: another tick will come. */
  submit(proposal: Proposal): void {
    const { event, becomes, source } = proposal.change;
    const [was] = proposal.before;
    const { world, position } = was;
    const positions = becomes.map((block) => block.position);
    if (!isCurrent(proposal) || claimOn(world, positions)) return;
    const place = `${position.x},${position.y},${position.z},${world.name}`;
    if (!event) write(becomes);
    if (!event || this.#parked >= MAX_PARKED || this.#resting.has(place)) return;

    this.#parked++;
    const claims = positions.map((each) => world.claims.take(each));
    const settle = ({ cancelled }: Verdict<typeof event>) => {
      this.#parked--;
      for (const each of positions) world.claims.release(each);
      if (claims.some(({ written }) => written) || !isCurrent(proposal)) return OVERTAKEN;
      if (cancelled) this.#resting.add(place);
      else write(becomes);
      return undefined;
    };
    const fields = () => ({ ...changeFields(was, becomes[0]), ...(source && { source: source.position }) });
    this.#events.raise(event, { fields, settle });
  }
}

function isCurrent({ before }: Proposal): boolean {
  return before.every(({ world, position, state }) => world.isOpen && world.stateAt(position) === state);
}

function write(blocks: readonly Block[]): void {
  for (const block of blocks) block.write();
  for (const block of blocks) rejoinAround(block);
}
