import type { GameMode } from '@yeow/catalogue';
import type { Eventually } from '../actions/eventually.ts';
import type { Hand } from '../inventories/index.ts';
import { type ItemStack, isAlike } from '../items/index.ts';
import type { Player } from '../players/player.ts';
import type { Claim } from '../world/block-claims.ts';
import type { BlockPosition } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import { canReach } from './body.ts';

/** The first claim that another action has on any of these blocks. */
export function claimOn(world: World, positions: readonly BlockPosition[]): Claim | undefined {
  for (const { x, y, z } of positions) {
    const claim = world.claims.on(x, y, z);
    if (claim) return claim;
  }
  return undefined;
}

/** Acts at the first moment at which none of the blocks is claimed. */
export function whenFree<T>(
  world: World,
  positions: readonly BlockPosition[],
  act: () => Eventually<T>,
): Eventually<T> {
  const claim = claimOn(world, positions);
  return claim ? claim.released.then(() => whenFree(world, positions, act)) : act();
}

/** The subject of a player's action while its event is out: the player, some blocks, and perhaps what a hand holds. */
export class Hold {
  readonly claims: readonly Claim[];
  readonly #player: Player;
  readonly #world: World;
  readonly #gameMode: GameMode;
  readonly #positions: readonly BlockPosition[];
  readonly #held: { hand: Hand; slot: number; stack: ItemStack | undefined } | undefined;
  readonly #wasInReach: boolean;

  /** The blocks must be free. */
  constructor(player: Player, positions: readonly BlockPosition[], hand?: Hand) {
    const { world, gameMode, inventory } = player;
    this.#player = player;
    this.#world = world;
    this.#gameMode = gameMode;
    this.#positions = positions;
    this.#held = hand && { hand, slot: inventory.slotOf(hand), stack: inventory.inHand(hand) };
    this.#wasInReach = this.#isInReach;
    this.claims = positions.map((position) => world.claims.take(position));
  }

  /** Whether all is as it was. A stack may have grown or shrunk. */
  get isIntact(): boolean {
    const { canAct, world, gameMode, inventory } = this.#player;
    if (!canAct || world !== this.#world || gameMode !== this.#gameMode) return false;
    if (this.#wasInReach && !this.#isInReach) return false;
    if (this.claims.some(({ written }) => written)) return false;
    if (this.#positions.some((position) => world.stateAt(position) === undefined)) return false;
    if (!this.#held) return true;
    const { hand, slot, stack } = this.#held;
    const now = inventory.inHand(hand);
    return inventory.slotOf(hand) === slot && (now === stack || isAlike(now, stack));
  }

  /** Frees the blocks, and tells whether all is as it was. To be called once. */
  release(): boolean {
    for (const position of this.#positions) this.#world.claims.release(position);
    return this.isIntact;
  }

  get #isInReach(): boolean {
    return this.#positions.some((position) => canReach(this.#player, position));
  }
}
