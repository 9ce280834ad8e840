import { chunkOf } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import type { Player } from './player.ts';
import { sendToAll } from './session.ts';

/** How long a client takes to tip a dead body over. */
export const FALL_TICKS = 20;

/** Keeps each player's `watchers` true. Sight need not be mutual. */
export class Bodies {
  readonly #viewDistance: number;
  /** The dead who are still seen to fall, with the ticks left. */
  readonly #falling = new Map<Player, number>();

  constructor(viewDistance: number) {
    this.#viewDistance = viewDistance;
  }

  /** To be called after a change that may alter whom a player sees, or is seen by. */
  review(player: Player): void {
    for (const other of player.world.players) {
      if (other === player) continue;
      this.reconsider(other, player);
      this.reconsider(player, other);
    }
  }

  reconsider(viewer: Player, player: Player): void {
    const { session } = viewer;
    const wasSeen = player.watchers.has(session);
    const isSeen = this.#isInSight(viewer, player) && (!player.isDead || (wasSeen && this.#falling.has(player)));
    if (isSeen === wasSeen) return;
    if (isSeen) {
      // The newcomer is shown what is worn now, so later changes must be counted from that.
      player.equipment.flush();
      player.watchers.add(session);
    } else player.watchers.delete(session);
    session.send({ kind: isSeen ? 'appeared' : 'vanished', player });
  }

  /** Takes a player out of everybody's sight, until the next review. */
  withdraw(player: Player): void {
    this.#falling.delete(player);
    sendToAll(player.watchers, { kind: 'vanished', player });
    player.watchers.clear();
  }

  /** Parts a player from all in the world that they were in, both ways. */
  leave(player: Player, world: World): void {
    for (const other of world.players) {
      const wasSeen = other.watchers.delete(player.session);
      if (wasSeen && player.isOnline) player.session.send({ kind: 'vanished', player: other });
    }
    this.withdraw(player);
  }

  fell(player: Player): void {
    this.#falling.set(player, FALL_TICKS);
    sendToAll(player.watchers, { kind: 'fell', player });
  }

  flush(): void {
    for (const [player, ticksLeft] of this.#falling) {
      if (ticksLeft > 0) this.#falling.set(player, ticksLeft - 1);
      else {
        sendToAll(player.watchers, { kind: 'faded', player });
        this.withdraw(player);
      }
    }
  }

  #isInSight(viewer: Player, player: Player): boolean {
    const apart = (axis: 'x' | 'z') => Math.abs(chunkOf(viewer.location[axis]) - chunkOf(player.location[axis]));
    return (
      viewer.isOnline &&
      player.isOnline &&
      viewer.world === player.world &&
      viewer.knows(player) &&
      (player.gameMode !== 'spectator' || viewer.gameMode === 'spectator') &&
      Math.max(apart('x'), apart('z')) <= this.#viewDistance
    );
  }
}
