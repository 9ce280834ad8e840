import { OVERTAKEN } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import type { Player } from '../players/player.ts';
import { sendToAll } from '../players/session.ts';
import type { Claim } from '../world/block-claims.ts';
import type { Answer } from './answer.ts';
import type { Block } from './blocks.ts';
import { claimOn, Hold } from './hold.ts';
import { withPartner } from './pairs.ts';
import type { Parts } from './parts.ts';

/** In creative mode a client swings these at a block without breaking it, but reports the swing all the same. */
const WEAPONS = /_sword$|^(trident|mace|debug_stick)$/;

/** Whether the block ever gives way to this player. */
export function canBreak({ gameMode, inventory }: Player, { type }: Block): boolean {
  if (type.isAir || type.isFluid) return false;
  if (gameMode === 'creative') return !WEAPONS.test(inventory.inHand('main')?.type.name ?? '');
  return gameMode === 'survival' && type.hardness >= 0;
}

/**
 * Breaks a block, and its other half unless that is a chest. Gives the claim that it has to wait for, or else whether
 * it did. There is no `answer` for a dig that has had one already.
 */
export function breakBlock(parts: Parts, player: Player, main: Block, answer?: Answer): Claim | Eventually<boolean> {
  const { world, inventory, gameMode } = player;
  const blocks = withPartner(main);
  const positions = blocks.map(({ position }) => position);
  if (!positions.every((position) => parts.mayBuild(player, position))) return false;
  const claim = claimOn(world, positions);
  if (claim) return claim;

  const hold = new Hold(player, positions);
  const [slot, tool] = [inventory.slotOf('main'), inventory.inHand('main')];
  const dropItems = gameMode !== 'creative' && world.level.rules.isOn('doTileDrops');
  const outcome = parts.events.raise('blockBreak', {
    fields: () => ({
      ...player.asActor,
      ...main.position,
      world: world.name,
      block: main.type.key,
      state: main.properties,
      blocks: blocks.map(({ fields }) => fields),
      item: parts.items.toPlugin(tool),
      dropItems,
    }),
    settle: ({ cancelled, mods }) => {
      if (!hold.release()) return OVERTAKEN;
      if (cancelled) return undefined;
      parts.mining.mine(main, { player, slot, tool, dropsItems: mods.dropItems ?? dropItems }, answer);
      sendToAll(player.watchers, { kind: 'blockShattered', position: main.position, state: main.state });
      return undefined;
    },
  });
  return andThen(outcome, ({ cancelled }) => !cancelled);
}
