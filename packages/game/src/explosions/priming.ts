import type { Caller } from '@yeow/catalogue';
import type { Eventually } from '../actions/eventually.ts';
import type { Block } from '../building/blocks.ts';
import { rejoinAround } from '../building/joins.ts';
import type { Figures } from '../figures/index.ts';
import type { Ledger } from '../saving/ledger.ts';
import type { Blast } from './blast.ts';

export const FUSE_TICKS = 80;
/** With this many blocks awaiting a verdict on their TNT, an explosion lights no more. */
const MAX_PARKED_PRIMINGS = 1024;

export interface PrimingParts {
  readonly figures: Figures;
  readonly ledger: Ledger;
  random(): number;
}

interface Spark {
  readonly source: Blast['source'];
  readonly fuseTicks: number;
  readonly caller?: Caller | undefined;
  /** Frees the block, and tells whether all is as it was. It is called once. */
  release(): boolean;
  /** Called in the same step as the block goes. */
  lit?(): void;
}

/** Turns blocks of TNT into entities. The block becomes the entity or stays: there are never both, or neither. */
export class Priming {
  readonly #parts: PrimingParts;
  #parked = 0;

  constructor(parts: PrimingParts) {
    this.#parts = parts;
  }

  /** For a free block that an explosion has reached. Its fuse is short. */
  setOff(block: Block, { source, caller }: Blast): void {
    if (this.#parked >= MAX_PARKED_PRIMINGS) return;
    const { world, position, state } = block;
    const claim = world.claims.take(position);
    this.#parked++;
    const release = (): boolean => {
      this.#parked--;
      world.claims.release(position);
      return !claim.written && world.stateAt(position) === state;
    };
    this.light(block, { source, caller, release, fuseTicks: 10 + Math.floor(this.#parts.random() * 20) });
  }

  /** Raises `entitySpawn` for a block that the caller has claimed. */
  light(block: Block, { source, fuseTicks, caller, release, lit }: Spark): Eventually<boolean> {
    const { figures, ledger, random } = this.#parts;
    const { world, position } = block;
    const at = { ...block.center, y: position.y };
    const tnt = figures.create(world, 'tnt', at);
    const angle = random() * 2 * Math.PI;
    tnt.memory = { fuseTicks, shooter: source };
    Object.assign(tnt.body.velocity, { x: 0.02 * Math.sin(angle), y: 0.2, z: 0.02 * Math.cos(angle) });
    if (!figures.hasRoom(world, at)) {
      release();
      return false;
    }
    return figures.spawn(tnt, caller, {
      isIntact: release,
      spend() {
        const air = block.emptied();
        air.write();
        rejoinAround(air);
        ledger.noteBlock(world, position);
        lit?.();
      },
    });
  }
}
