import type { EventFields } from '@yeow/catalogue';
import type { ItemStack, Items } from '../items/index.ts';
import type { Player } from '../players/player.ts';
import type { Point } from '../world/dimensions.ts';

type Fields = EventFields<'playerDropItem'>;

export function eventFields(items: Items, player: Player, stack: ItemStack, { x, y, z }: Point): Fields {
  const item = items.toPlugin(stack) as Fields['item'];
  return { ...player.asActor, itemType: stack.type.key, amount: stack.count, item, world: player.world.name, x, y, z };
}

/** Tells later whether a player can still act, in the same world and mode as now. */
export function watch(player: Player): () => boolean {
  const { world, gameMode } = player;
  return () => player.canAct && player.world === world && player.gameMode === gameMode;
}
