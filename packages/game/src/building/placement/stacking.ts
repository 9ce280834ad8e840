import type { BlockType } from '../../materials/block-type.ts';
import type { Block } from '../blocks.ts';
import type { Gesture } from './gesture.ts';
import { CREEPERS, mounted } from './mounting.ts';

/** The properties that count how many of a block share one place. */
const COUNTS = ['candles', 'pickles', 'eggs', 'flower_amount', 'segment_amount'];

/** What a block becomes when one more of its kind is added. Undefined if this click adds none. */
export function stacked(block: Block, gesture: Gesture): Block | undefined {
  const { properties, type } = block;
  const { isInPlace, face, half, isSneaking } = gesture;
  if (CREEPERS.test(block.name)) return mounted(block, gesture);
  if (type.allows('type', 'double')) {
    // The top face of a bottom slab is in its empty half.
    const emptyHalf = properties.type === 'bottom' ? ['up', 'top'] : ['down', 'bottom'];
    const hitsEmptyHalf = face === 'up' || face === 'down' ? face === emptyHalf[0] : half === emptyHalf[1];
    const merges = properties.type !== 'double' && (!isInPlace || hitsEmptyHalf);
    return merges ? block.with({ type: 'double', waterlogged: false }) : undefined;
  }
  const count = block.name === 'snow' ? 'layers' : COUNTS.find((name) => name in properties);
  if (!count || (count === 'layers' ? isInPlace && face !== 'up' : isSneaking)) return undefined;
  const more = (properties[count] as number) + 1;
  return type.allows(count, more) ? block.with({ [count]: more }) : undefined;
}

/** Whether a block of another type may simply take its place. */
export function givesWay(block: Block, to: BlockType): boolean {
  return block.type !== to && block.type.isReplaceable && (block.name !== 'snow' || block.properties.layers === 1);
}
