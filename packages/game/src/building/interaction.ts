import { OVERTAKEN } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import type { Hand } from '../inventories/index.ts';
import type { Player } from '../players/player.ts';
import type { Block } from './blocks.ts';
import type { Face } from './faces.ts';
import { Hold } from './hold.ts';
import type { Parts } from './parts.ts';

export interface Interaction {
  readonly button: 'LEFT' | 'RIGHT';
  readonly hand: Hand;
  /** Undefined in the air. The block must be free. */
  readonly at?: { readonly block: Block; readonly face: Face } | undefined;
  /** What takes a right click. */
  readonly goesTo?: 'block' | 'item' | undefined;
}

/**
 * Raises `playerInteract`, and tells `proceed` whether the click counts. The block is held until that very call, so
 * that nobody else's click comes between a verdict and what it allows.
 */
export function interact<T>(
  parts: Parts,
  player: Player,
  { button, hand, at, goesTo }: Interaction,
  proceed: (counts: boolean) => Eventually<T>,
): Eventually<T> {
  const hold = new Hold(player, at ? [at.block.position] : [], hand);
  const outcome = parts.events.raise('playerInteract', {
    fields: () => ({
      ...interactionFields(parts, player, hand),
      action: `${button}_CLICK_${at ? 'BLOCK' : 'AIR'}` as const,
      ...(at && { block: at.block.fields, face: at.face }),
      ...(goesTo && { goesTo }),
    }),
    settle: () => (hold.isIntact ? undefined : OVERTAKEN),
  });
  return andThen(outcome, ({ cancelled }) => proceed(hold.release() && !cancelled));
}

/** What `playerInteract` says whatever the action. */
export function interactionFields({ items }: Parts, { asActor, inventory, isSneaking, world }: Player, hand: Hand) {
  const stack = inventory.inHand(hand);
  const material = stack?.type.key ?? 'minecraft:air';
  return { ...asActor, material, item: items.toPlugin(stack), hand, isSneaking, world: world.name, face: null };
}
