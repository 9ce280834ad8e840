import type { Eventually } from '../actions/eventually.ts';
import { isAlike } from '../items/index.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Player } from '../players/player.ts';
import { sendToAll } from '../players/session.ts';
import type { Usage } from './item-uses.ts';

/** A use that lasts while the button is held, such as eating or drawing a bow. */
export interface Charge extends Usage {
  /** After this many ticks it ends by itself, with `complete`. */
  readonly durationTicks?: number;
  complete?(): void;
  /** The button was let go first. */
  release?(heldTicks: number): Eventually<unknown>;
}

interface Charging {
  readonly charge: Charge;
  readonly slot: number;
  ticks: number;
}

/** Each player has one charge at a time. It ends with no effect if they die, or the hand holds something else. */
export class Charges implements Mechanic {
  readonly #charging = new Map<Player, Charging>();

  begin(charge: Charge): void {
    const { player, hand } = charge;
    this.#charging.set(player, { charge, slot: player.inventory.slotOf(hand), ticks: 0 });
    this.#show(player, hand);
  }

  release(player: Player): Eventually<unknown> {
    const charging = this.#charging.get(player);
    this.end(player);
    return charging && isIntact(charging) ? charging.charge.release?.(charging.ticks) : undefined;
  }

  end(player: Player): void {
    if (this.#charging.delete(player)) this.#show(player, undefined);
  }

  step(): void {
    for (const [player, charging] of this.#charging) {
      if (!isIntact(charging)) this.end(player);
      else if (++charging.ticks === charging.charge.durationTicks) {
        this.end(player);
        charging.charge.complete?.();
      }
    }
  }

  #show(player: Player, hand: Player['usedHand']): void {
    player.usedHand = hand;
    if (player.isOnline) sendToAll([player.session, ...player.watchers], { kind: 'conditionChanged', entity: player });
  }
}

function isIntact({ charge: { player, hand, stack }, slot }: Charging): boolean {
  const { inventory } = player;
  return player.canAct && inventory.slotOf(hand) === slot && isAlike(inventory.slots[slot], stack);
}
