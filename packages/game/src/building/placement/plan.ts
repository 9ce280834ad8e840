import { field } from '@yeow/storage';
import type { ItemStack } from '../../items/index.ts';
import type { BlockType } from '../../materials/block-type.ts';
import type { Player } from '../../players/player.ts';
import { type Block, isSamePlace } from '../blocks.ts';
import type { BlockClick } from '../controls.ts';
import { joined } from '../joins.ts';
import { isChest, pairingOf, partnerOf } from '../pairs.ts';
import { type Gesture, gestureOf } from './gesture.ts';
import { mounted } from './mounting.ts';
import { givesWay, stacked } from './stacking.ts';
import { turned } from './turning.ts';

export interface Plan {
  readonly replaced: Block;
  /** As they will be: the block itself, its other half or the chest that it joins, and the rest of tall grass in the way. */
  readonly blocks: readonly [Block, ...Block[]];
}

/** What a click with this stack would put down. Undefined if it has no room, or nothing to hold on to. */
export function planOf(player: Player, stack: ItemStack, clicked: Block, click: BlockClick): Plan | undefined {
  const type = stack.type.places;
  if (!type) return undefined;
  for (const replaced of [clicked, clicked.beside(click.face)]) {
    if (!replaced) continue;
    const gesture = gestureOf(player, click, replaced === clicked);
    const grown = replaced.type === type ? stacked(replaced, gesture) : undefined;
    if (grown) return { replaced, blocks: [grown] };
    if (!givesWay(replaced, type)) continue;
    const block = fresh(replaced, type, stack, gesture);
    const blocks = block && completed(block);
    return blocks && { replaced, blocks: [...blocks, ...uprooted(blocks)] };
  }
  return undefined;
}

function fresh(replaced: Block, type: BlockType, stack: ItemStack, gesture: Gesture): Block | undefined {
  const fixed = mounted(turned(replaced.as(type.defaultState), gesture), gesture);
  const block = fixed && joined(fixed).with({ ...wishesOf(stack), waterlogged: replaced.isInWater });
  // Kelp on dry land would bring its own water.
  return block?.isInWater && !replaced.isInWater ? undefined : block;
}

/** The item's own say in its state, such as a light's level. It has none in what makes two blocks, or a pair. */
function wishesOf({ components }: ItemStack): Record<string, string> {
  const state = field(components?.nbt, 'minecraft:block_state', 'compound') ?? {};
  const names = Object.keys(state).filter((name) => !/^(type|half|part|facing)$/.test(name));
  return Object.fromEntries(names.map((name) => [name, field(state, name, 'string') ?? '']));
}

function completed(block: Block): Plan['blocks'] | undefined {
  const pairing = pairingOf(block);
  if (!pairing) return [block];
  const there = block.beside(pairing.side);
  if (there && isChest(block)) return [block, there.with(pairing.properties)];
  if (!there || !givesWay(there, block.type)) return undefined;
  return [block, there.as(block.state).with({ ...pairing.properties, waterlogged: there.isInWater })];
}

/** The other halves of the tall plants that these blocks replace, taken away. */
function uprooted(blocks: readonly Block[]): Block[] {
  return blocks.flatMap((block) => {
    const replaced = block.as(block.world.stateAt(block.position) as number);
    const rest = replaced.type.isReplaceable ? partnerOf(replaced) : undefined;
    return rest && !blocks.some(({ position }) => isSamePlace(position, rest.position)) ? [rest.emptied()] : [];
  });
}
