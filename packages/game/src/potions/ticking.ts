import type { AnyEntity } from '../entities/index.ts';
import { chunkOf } from '../world/dimensions.ts';

/** Whether time passes for it, which it does in a loaded chunk. */
export function isTicking(entity: AnyEntity): boolean {
  if (entity.kind === 'player') return true;
  const { world, body } = entity;
  const chunk = world.chunks.peek(chunkOf(body.x), chunkOf(body.z));
  return chunk !== undefined && chunk.refusal === undefined;
}
