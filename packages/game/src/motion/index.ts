import { CHEST_SLOT } from '../inventories/inventory.ts';
import type { Materials } from '../materials/materials.ts';
import type { Player } from '../players/player.ts';
import { Allowance } from './allowance.ts';
import { type Ground, Hover } from './hover.ts';
import { Pace } from './pace.ts';
import type { Point } from './step.ts';

export type MotionVerdict = 'ok' | 'tooFast' | 'flying';

export interface MotionOptions {
  readonly materials: Pick<Materials, 'airStates'>;
  /** The `allow-flight` setting. */
  readonly allowFlight: boolean;
  /** In milliseconds, never going back. */
  now(): number;
}

type Mover = Pick<Player, 'gameMode' | 'abilities' | 'inventory' | 'condition'>;

interface Track {
  readonly allowance: Allowance;
  readonly hover: Hover;
  readonly pace: Pace;
  checkedAtMs: number;
  /** The next placement only takes a refused move back. */
  isRefused: boolean;
}

/** With more, a jump rises for nearly as long as a player may hover. */
const MAX_CHECKED_JUMP_BOOST = 32;

function isBuoyed({ condition }: Mover): boolean {
  const floats = !condition.hasGravity || condition.levelOf('levitation') > 0 || condition.levelOf('slow_falling') > 0;
  return floats || condition.levelOf('jump_boost') > MAX_CHECKED_JUMP_BOOST;
}

/** Tells moves that no unmodified client makes. In doubt, a move passes. */
export class MotionChecks {
  readonly #options: MotionOptions;
  readonly #tracks = new WeakMap<Mover, Track>();

  constructor(options: MotionOptions) {
    this.#options = options;
  }

  /**
   * Takes every move, also one that goes nowhere: that is how a player who hovers is seen. `packets` is the number of
   * the client's moves that have coalesced into this one.
   */
  check(player: Mover, from: Point, to: Point, ground: Ground, packets: number): MotionVerdict {
    const track = this.#trackOf(player);
    const nowMs = this.#options.now();
    const step = { from, to, packets, gapMs: nowMs - track.checkedAtMs };
    track.checkedAtMs = nowMs;

    // A client starts to glide without the server's leave, so wearing the wings is all that can be known.
    const mayGlide = player.inventory.slots[CHEST_SLOT]?.type.name === 'elytra';
    const pace = track.pace.at(nowMs, player.abilities, player.condition);
    track.isRefused = !track.allowance.spend(step, mayGlide || player.gameMode === 'spectator', pace);
    if (track.isRefused) return 'tooFast';
    if (this.#options.allowFlight || player.abilities.mayFly || mayGlide || isBuoyed(player)) track.hover.end();
    else if (track.hover.extend(step, ground)) return 'flying';
    return 'ok';
  }

  /** Whether a client that says it has landed there can have. One that says so all the way down would take no harm. */
  mayLand(player: Mover, at: Point, ground: Ground): boolean {
    return this.#trackOf(player).hover.isSupported(at, ground);
  }

  /** The server has set the player's position. That earns no allowance, or being put back would pay. */
  reset(player: Mover): void {
    const track = this.#trackOf(player);
    if (!track.isRefused) track.hover.end();
    track.isRefused = false;
  }

  /** The server has launched the player, at this many blocks per tick. */
  allowPush(player: Mover, speed: number): void {
    const track = this.#trackOf(player);
    // The usual pace covers 1.5 blocks a tick, so this leaves room for the player's own steps.
    track.pace.raise(this.#options.now(), 1 + speed);
    track.hover.end();
  }

  #trackOf(player: Mover): Track {
    let track = this.#tracks.get(player);
    if (!track) {
      const hover = new Hover(this.#options.materials.airStates);
      track = {
        allowance: new Allowance(),
        hover,
        pace: new Pace(),
        checkedAtMs: this.#options.now(),
        isRefused: false,
      };
      this.#tracks.set(player, track);
    }
    return track;
  }
}
