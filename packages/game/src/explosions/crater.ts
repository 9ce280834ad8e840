import { Block } from '../building/blocks.ts';
import { claimOn } from '../building/hold.ts';
import { isChest, withPartner } from '../building/pairs.ts';
import type { Materials } from '../materials/materials.ts';
import type { Mining } from '../mining/index.ts';
import type { BlockPosition } from '../world/dimensions.ts';
import { type Blast, originOf } from './blast.ts';
import { kindle } from './fire.ts';
import type { Priming } from './priming.ts';
import type { Rays } from './rays.ts';

const FIRE_CHANCE = 1 / 3;

export interface CraterParts {
  readonly materials: Materials;
  readonly mining: Mining;
  readonly rays: Rays;
  readonly priming: Priming;
  random(): number;
}

const keyOf = ({ x, y, z }: BlockPosition): string => `${x},${y},${z}`;

/** A door, a bed or a tall plant goes whole or not at all. */
const wholeOf = (block: Block): Block[] => (isChest(block) ? [block] : withPartner(block));

/** The blocks that an explosion is about to break, as they were when it began. */
export class Crater {
  readonly blocks: readonly Block[];
  readonly #parts: CraterParts;
  readonly #blast: Blast;
  readonly #air: readonly BlockPosition[];

  constructor(parts: CraterParts, blast: Blast) {
    const { world, sparesBlocks, setsFire } = blast;
    const isHarmless = originOf(blast) === 'mob' && !world.level.rules.isOn('mobGriefing');
    const reached = isHarmless || (sparesBlocks && !setsFire) ? { solid: [], air: [] } : parts.rays.reach(blast);
    this.#parts = parts;
    this.#blast = blast;
    this.#air = reached.air;
    const blocks = (sparesBlocks ? [] : reached.solid).flatMap((place) => wholeOf(this.#at(place) as Block));
    this.blocks = [...new Map(blocks.map((block) => [keyOf(block.position), block])).values()];
  }

  /** Breaks those that are among `chosen`, unless they have changed or are claimed. Gives how many. */
  dig(chosen: readonly BlockPosition[] | null | undefined): number {
    const { mining, priming, random } = this.#parts;
    const { world, power, setsFire } = this.#blast;
    const wanted = chosen && new Set(chosen.map(keyOf));
    const isWanted = ({ position }: Block): boolean => wanted?.has(keyOf(position)) ?? true;
    const free = this.blocks
      .filter(isWanted)
      .filter(({ position, state }) => world.stateAt(position) === state && !claimOn(world, [position]));
    const keys = new Set(free.map(({ position }) => keyOf(position)));
    const doomed = free.filter((block) => wholeOf(block).every(({ position }) => keys.has(keyOf(position))));

    const { rules } = world.level;
    const isLit = ({ name }: Block): boolean => name === 'tnt' && rules.isOn('tntExplodes');
    const dropChance = rules.isOn(`${originOf(this.#blast)}ExplosionDropDecay`) ? 1 / power : 1;
    mining.shatterAll(
      doomed.filter((block) => !isLit(block)),
      dropChance,
    );
    for (const tnt of doomed.filter(isLit)) {
      // A script's handler for an earlier block of TNT may have changed it.
      if (world.stateAt(tnt.position) === tnt.state) priming.setOff(tnt, this.#blast);
    }
    // The air is not listed. So once a handler has spared any block, it may be that of a land claim.
    const air = this.blocks.every(isWanted) ? this.#air : [];
    const places = setsFire ? [...air, ...doomed.map(({ position }) => position)] : [];
    for (const position of places) if (random() < FIRE_CHANCE) kindle(this.#at(position));
    return doomed.length;
  }

  #at(position: BlockPosition): Block | undefined {
    return Block.at(this.#parts.materials, this.#blast.world, position);
  }
}
