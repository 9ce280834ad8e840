import { Block, isSamePlace } from '../building/blocks.ts';
import { canReach } from '../building/body.ts';
import { claimOn } from '../building/hold.ts';
import { withPartner } from '../building/pairs.ts';
import { Surroundings } from '../entities/index.ts';
import type { ItemType, Materials } from '../materials/materials.ts';
import type { Player } from '../players/player.ts';
import { type Session, sendToAll } from '../players/session.ts';
import { paceOf } from './pace.ts';

const TICK_MS = 50;
/** A client that has dug this much of a block is believed when it says that it is through. */
const ENOUGH = 0.7;

/** When a packet came, by both clocks: a server that lags has fewer ticks than its clients. */
export interface Moment {
  readonly tick: number;
  readonly ms: number;
}

interface Dig {
  readonly block: Block;
  readonly began: Moment;
  readonly tool: ItemType | undefined;
  readonly paceAtStart: number;
  /** The cracks that are shown, and to whom. */
  stage: number | undefined;
  readonly shownTo: Set<Session>;
}

interface Parts {
  readonly materials: Materials;
  now(): number;
}

/** Times the digs of players in survival mode. A player has at most one under way, and one that ended too early. */
export class Digs {
  readonly #parts: Parts;
  readonly #surroundings: Surroundings;
  readonly #underWay = new Map<Player, Dig>();
  readonly #early = new Map<Player, { readonly dig: Dig; readonly complete: (block: Block) => void }>();
  #tick = 0;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#surroundings = new Surroundings(parts.materials);
  }

  get now(): Moment {
    return { tick: this.#tick, ms: this.#parts.now() };
  }

  /** True if the block gives way at once, in which case the client sends no more of this dig. */
  start(player: Player, block: Block, began: Moment): boolean {
    const paceAtStart = paceOf(this.#surroundings, player, block);
    if (paceAtStart >= 1) return true;
    const tool = player.inventory.inHand('main')?.type;
    this.#underWay.set(player, { block, began, tool, paceAtStart, stage: undefined, shownTo: new Set() });
    player.digging = block.position;
    return false;
  }

  /** True if the block gives way now. If it is too early, `complete` is called once the whole time is up. */
  finish(player: Player, block: Block, at: Moment, complete: (block: Block) => void): boolean {
    const dig = this.#underWay.get(player);
    if (!dig || !isSamePlace(player.digging, block.position)) return false;
    if (this.#progress(player, dig, block, at) >= ENOUGH) return true;
    this.#underWay.delete(player);
    this.#dropEarly(player);
    this.#early.set(player, { dig, complete });
    return false;
  }

  /** Whether a block may yet give way to a dig that the player has finished too early. */
  isPending(player: Player): boolean {
    return this.#early.has(player);
  }

  /** Ends the dig that is under way, if any. */
  stop(player: Player): void {
    const dig = this.#underWay.get(player);
    if (dig) show(player, dig, undefined);
    this.#underWay.delete(player);
    player.digging = undefined;
  }

  step(): void {
    this.#tick++;
    if (this.#underWay.size + this.#early.size === 0) return;
    const { now } = this;
    for (const [player, dig] of this.#underWay) {
      const block = player.digging && this.#blockOf(player, dig);
      if (block) show(player, dig, this.#progress(player, dig, block, now));
      else this.stop(player);
    }
    for (const [player, { dig, complete }] of this.#early) {
      const block = this.#blockOf(player, dig);
      if (block?.type !== dig.block.type || !canReach(player, block.position)) {
        this.#dropEarly(player);
        continue;
      }
      const progress = this.#progress(player, dig, block, now);
      show(player, dig, progress);
      const positions = withPartner(block).map(({ position }) => position);
      if (progress < 1 || claimOn(block.world, positions)) continue;
      this.#dropEarly(player);
      complete(block);
    }
  }

  #dropEarly(player: Player): void {
    const early = this.#early.get(player);
    if (early) show(player, early.dig, undefined);
    this.#early.delete(player);
  }

  /** As it is now. Undefined if the dig cannot go on. */
  #blockOf({ canAct, gameMode, world }: Player, { block }: Dig): Block | undefined {
    if (!canAct || gameMode !== 'survival' || world !== block.world) return undefined;
    const now = Block.at(this.#parts.materials, world, block.position);
    return now?.type.isAir ? undefined : now;
  }

  /** The better of two paces counts, so that a jump or the end of Haste does not undo what has been dug. */
  #progress(player: Player, dig: Dig, block: Block, { tick, ms }: Moment): number {
    const isAsBegun = block.type === dig.block.type && player.inventory.inHand('main')?.type === dig.tool;
    const pace = Math.max(paceOf(this.#surroundings, player, block), isAsBegun ? dig.paceAtStart : 0);
    return pace * (1 + Math.max(tick - dig.began.tick, (ms - dig.began.ms) / TICK_MS));
  }
}

function show(player: Player, dig: Dig, progress: number | undefined): void {
  const stage = progress ? Math.min(9, Math.floor(progress * 10)) : undefined;
  if (stage === dig.stage) return;
  dig.stage = stage;
  // Whoever has lost sight of the digger still has the cracks.
  if (stage !== undefined) for (const session of player.watchers) dig.shownTo.add(session);
  const update = { kind: 'cracked', player, position: dig.block.position, stage } as const;
  sendToAll(stage === undefined ? dig.shownTo : player.watchers, update);
}
