import { OVERTAKEN } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import { type ItemStack, withCount } from '../items/index.ts';
import type { Player } from '../players/player.ts';
import { isSign } from '../signs/index.ts';
import type { Claim } from '../world/block-claims.ts';
import type { Answer } from './answer.ts';
import { type Block, setEntity } from './blocks.ts';
import { isObstructed } from './body.ts';
import { change } from './change.ts';
import type { BlockClick } from './controls.ts';
import { claimOn, Hold } from './hold.ts';
import { entityFromItem } from './item-data.ts';
import { joined } from './joins.ts';
import { isChest } from './pairs.ts';
import type { Parts } from './parts.ts';
import { type Plan, planOf } from './placement/plan.ts';

export type PlacingParts = Pick<Parts, 'materials' | 'events' | 'mayBuild' | 'ledger'>;

/** Puts down the block that a player holds. Gives the claim that it has to wait for, or else whether it did. */
export function place(
  parts: Parts,
  player: Player,
  clicked: Block,
  click: BlockClick,
  answer: Answer,
): Claim | Eventually<boolean> {
  const { world, inventory, gameMode } = player;
  const { hand } = click;
  const stack = inventory.inHand(hand);
  const plan = stack && gameMode !== 'adventure' ? planOf(player, stack, clicked, click) : undefined;
  if (!stack || !plan) return false;
  const { blocks } = plan;
  const [main, ...others] = blocks;
  const positions = blocks.map(({ position }) => position);
  answer.include(...positions);
  const hasRoom = (): boolean => !(isChest(main) ? [main] : blocks).some((block) => isObstructed(player, block));
  if (!hasRoom() || !positions.every((position) => parts.mayBuild(player, position))) return false;
  const claim = claimOn(world, positions);
  if (claim) return claim;

  const hold = new Hold(player, positions, hand);
  const entity = entityFromItem(main.type, stack);
  const draft = isSign(main.type) ? parts.signs.draft(hold.claims[0] as Claim, main.type, entity) : undefined;
  const outcome = parts.events.raise('blockPlace', {
    fields: () => placingFields(parts, player, plan, clicked, click),
    settle: ({ cancelled }) => {
      if (!hold.release() || !hasRoom()) return OVERTAKEN;
      if (cancelled) return undefined;
      const held = inventory.inHand(hand) as ItemStack;
      if (gameMode !== 'creative') {
        inventory.set(inventory.slotOf(hand), withCount(held, held.count - 1));
        // The client has spent one too, and would miss a refill that comes before the next flush.
        parts.windows.doubt(player, inventory.slotOf(hand));
      }
      // The neighbours were not held, and may have changed.
      change([joined(main), ...others], parts.ledger, answer);
      setEntity(world, main.position, draft?.() ?? entity);
      if (draft) answer.afterwards = () => parts.signs.openEditor(player, main.position, 'front');
      return undefined;
    },
  });
  return andThen(outcome, ({ cancelled }) => !cancelled);
}

/** The same for a tool that turns the clicked block into another, which takes no more room. `pay` is called if it does. */
export function rework(
  parts: PlacingParts,
  player: Player,
  next: Block,
  click: BlockClick,
  answer: Answer,
  pay: () => void,
): Claim | Eventually<boolean> {
  const { world, position } = next;
  if (player.gameMode === 'adventure' || !parts.mayBuild(player, position)) return false;
  const claim = claimOn(world, [position]);
  if (claim) return claim;

  const replaced = next.as(world.stateAt(position) as number);
  const hold = new Hold(player, [position], click.hand);
  const outcome = parts.events.raise('blockPlace', {
    fields: () => placingFields(parts, player, { replaced, blocks: [next] }, replaced, click),
    settle: ({ cancelled }) => {
      if (!hold.release()) return OVERTAKEN;
      if (cancelled) return undefined;
      change([next], parts.ledger, answer);
      pay();
      return undefined;
    },
  });
  return andThen(outcome, ({ cancelled }) => !cancelled);
}

/** Of a `blockPlace` event. */
export function placingFields(
  { materials }: Pick<Parts, 'materials'>,
  player: Player,
  plan: Plan,
  clicked: Block,
  click: BlockClick,
) {
  const [main] = plan.blocks;
  return {
    ...player.asActor,
    ...main.position,
    world: main.world.name,
    block: main.type.key,
    state: main.properties,
    blockAgainst: clicked.type.key,
    replaced: materials.describe(plan.replaced.state),
    blocks: plan.blocks.map(({ fields }) => fields),
    face: click.face,
    hand: click.hand,
  };
}
