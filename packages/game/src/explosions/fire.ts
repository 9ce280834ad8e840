import type { Block } from '../building/blocks.ts';
import { claimOn } from '../building/hold.ts';
import { supports } from '../building/support.ts';

/** The fire that would burn in this place. Undefined unless it is air, on a whole face. */
export function fireIn(block: Block | undefined): Block | undefined {
  const ground = block?.type.isAir ? block.beside('down') : undefined;
  if (!block || !ground || !supports(ground, 'up', 'whole')) return undefined;
  return block.asType(/^soul_s(and|oil)$/.test(ground.name) ? 'soul_fire' : 'fire');
}

/** Lights it with no event, unless an action is parked there. */
export function kindle(block: Block | undefined): void {
  const fire = fireIn(block);
  if (fire && !claimOn(fire.world, [fire.position])) fire.write();
}
