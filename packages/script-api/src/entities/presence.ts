import { InvalidEntityError } from '../describe/errors.ts';
import type { EntityHandle, PlayerHandle } from '../handles.ts';
import { task } from '../run/link.ts';
import { current } from '../run/units.ts';

export const isPlayer = (entity: EntityHandle): entity is PlayerHandle => entity.facade === 'Player';

/** Tasks find a player until their quit has been heard to the end. For scripts, only before handlers still do. */
export function isPresent({ facade, uuid }: Pick<EntityHandle, 'facade' | 'uuid'>): boolean {
  if (facade === 'Player' && !current.isBefore) return task('player.isOnline', { uuid });
  return task('entity.get', { uuid }) !== null;
}

export function entityGone(entity: EntityHandle): Error | undefined {
  if (isPresent(entity)) return undefined;
  const fate = isPlayer(entity) ? `${entity.name} has left the server` : `The ${entity.type} is no longer in the world`;
  return new InvalidEntityError(`${fate}. Ask isValid first.`);
}
