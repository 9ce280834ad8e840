import type { BlockState } from '@yeow/catalogue';
import type { Block } from './blocks.ts';
import { type Face, leftOf, opposite, rightOf } from './faces.ts';

/** Where the second block of a pair is, and how it differs. */
export interface Pairing {
  readonly side: Face;
  readonly properties: BlockState;
}

export const isChest = (block: Block): boolean => block.type.allows('type', 'single');

/** For a door, a bed, a tall plant or half of a double chest. */
export function pairingOf(block: Block): Pairing | undefined {
  const { half, part, type } = block.properties;
  if (half === 'lower') return { side: 'up', properties: { half: 'upper' } };
  if (half === 'upper') return { side: 'down', properties: { half: 'lower' } };
  if (part === 'foot') return { side: block.facing, properties: { part: 'head' } };
  if (part === 'head') return { side: opposite(block.facing), properties: { part: 'foot' } };
  if (type === 'left') return { side: rightOf(block.facing), properties: { type: 'right' } };
  if (type === 'right') return { side: leftOf(block.facing), properties: { type: 'left' } };
  return undefined;
}

/** The other block of the pair, if it is there and belongs to this one. */
export function partnerOf(block: Block): Block | undefined {
  const side = pairingOf(block)?.side;
  const other = side && block.beside(side);
  return other && other.type === block.type && pairingOf(other)?.side === opposite(side) ? other : undefined;
}

/** The block, then its partner if it has one. */
export function withPartner(block: Block): Block[] {
  const partner = partnerOf(block);
  return partner ? [block, partner] : [block];
}
