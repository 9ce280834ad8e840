import { OVERTAKEN } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import type { ItemStack } from '../items/index.ts';
import type { Player } from '../players/player.ts';
import { sendToAll } from '../players/session.ts';
import type { Claim } from '../world/block-claims.ts';
import type { Answer } from './answer.ts';
import { type Block, entityAt, isSamePlace } from './blocks.ts';
import { change } from './change.ts';
import type { DigStage } from './controls.ts';
import { claimOn, Hold } from './hold.ts';
import { itemFromEntity, itemsInEntity } from './item-data.ts';
import { isChest, withPartner } from './pairs.ts';
import type { Parts } from './parts.ts';

/** In creative mode a client swings these at a block without breaking it, but reports the swing all the same. */
const WEAPONS = /_sword$|^(trident|mace|debug_stick)$/;

/** The stage of a dig at which the block gives way to this player, if it ever does. */
export function breakingStage({ gameMode, inventory }: Player, { type }: Block): DigStage | undefined {
  if (type.isAir || type.isFluid) return undefined;
  if (gameMode === 'creative') return WEAPONS.test(inventory.inHand('main')?.type.name ?? '') ? undefined : 'start';
  if (gameMode !== 'survival' || type.hardness < 0) return undefined;
  return type.hardness === 0 ? 'start' : 'finish';
}

/**
 * Breaks a block, and its other half unless that is a chest. Gives the claim that it has to wait for, or else whether
 * it did.
 */
export function breakBlock(parts: Parts, player: Player, main: Block, answer: Answer): Claim | Eventually<boolean> {
  const { world } = player;
  const blocks = withPartner(main);
  const positions = blocks.map(({ position }) => position);
  if (!positions.every((position) => parts.mayBuild(player, position))) return false;
  const claim = claimOn(world, positions);
  if (claim) return claim;

  const hold = new Hold(player, positions);
  const outcome = parts.events.raise('blockBreak', {
    fields: () => ({
      ...player.asActor,
      ...main.position,
      world: world.name,
      block: main.type.key,
      state: main.properties,
      blocks: blocks.map(({ fields }) => fields),
      item: parts.items.toPlugin(player.inventory.inHand('main')),
    }),
    settle: ({ cancelled }) => {
      if (!hold.release()) return OVERTAKEN;
      if (cancelled) return undefined;
      const spilled = takeItems(parts, player, main);
      change(
        (isChest(main) ? [main] : blocks).map((block) => block.emptied()),
        parts.ledger,
        answer,
      );
      if (spilled.length > 0) parts.drops.scatter(world, main.center, spilled);
      sendToAll(player.watchers, { kind: 'blockShattered', position: main.position, state: main.state });
      return undefined;
    },
  });
  return andThen(outcome, ({ cancelled }) => !cancelled);
}

/** Empties a block that is about to go, and gives what is to fall from it. */
function takeItems({ containers, items }: Parts, { gameMode }: Player, { world, position, type }: Block): ItemStack[] {
  const entity = entityAt(world, position);
  const container = containers
    .at(world, position)
    ?.parts.find((part) => isSamePlace(part.position, position))?.container;
  if (!container) return entity ? itemsInEntity(items, entity) : [];
  if (type.entity !== 'minecraft:shulker_box') return container.takeAll();
  const box = itemFromEntity(items, type, entity, container.slots);
  return container.takeAll().length > 0 || gameMode !== 'creative' ? [box] : [];
}
