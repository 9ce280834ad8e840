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
}

/**
 * Raises `playerInteract`, and tells `proceed` whether the click counts. The block is held until that very call, so
 * that nobody else's click comes between a verdict and what it allows.
 */
export function interact<T>(
  { events, items }: Parts,
  player: Player,
  { button, hand, at }: Interaction,
  proceed: (counts: boolean) => Eventually<T>,
): Eventually<T> {
  const stack = player.inventory.inHand(hand);
  const hold = new Hold(player, at ? [at.block.position] : [], hand);
  const outcome = events.raise('playerInteract', {
    fields: () => ({
      ...player.asActor,
      action: `${button}_CLICK_${at ? 'BLOCK' : 'AIR'}` as const,
      material: stack?.type.key ?? 'minecraft:air',
      item: items.toPlugin(stack),
      hand,
      isSneaking: player.isSneaking,
      world: player.world.name,
      ...(at && { block: at.block.fields }),
      face: at?.face ?? null,
    }),
    settle: () => (hold.isIntact ? undefined : OVERTAKEN),
  });
  return andThen(outcome, ({ cancelled }) => proceed(hold.release() && !cancelled));
}
