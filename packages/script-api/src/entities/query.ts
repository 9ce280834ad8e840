import { ArgumentOutOfBoundsError } from '../describe/errors.ts';
import { type EntityHandle, entityOf, type PlayerHandle, playerOf } from '../handles.ts';
import { task } from '../run/link.ts';
import { distance, type EntityQuery, filterOf, PLAYER, type Snapshot } from './filter.ts';
import { isPresent } from './presence.ts';

export { type EntityQuery, entityQuery } from './filter.ts';

export function handleOf({ uuid, type, name }: Snapshot): EntityHandle {
  return type === PLAYER ? playerOf(uuid, name) : entityOf(uuid, type);
}

/** The game leaves out most of what would not pass, so that it need not cross. */
function find(world: string | undefined, query: EntityQuery, type = query.type): EntityHandle[] {
  const { tags = [], location, maxDistance: radius, closest, farthest } = query;
  const passes = filterOf(query);
  if ([radius, closest, farthest].some((value = 0) => value < 0)) {
    throw new ArgumentOutOfBoundsError("A query's maxDistance, closest and farthest cannot be negative.");
  }
  const near = location && radius !== undefined ? { ...location, radius } : undefined;
  let found = task('entity.query', { world, type, tags: [...tags], near }).filter(passes);
  if (location && (closest ?? farthest) !== undefined) {
    found = found.sort((a, b) => distance(a.location, location) - distance(b.location, location)).slice(0, closest);
    if (farthest !== undefined) found = found.reverse().slice(0, farthest);
  }
  return found.map(handleOf);
}

/** Without a world, in all of them. */
export const findEntities = (world: string | undefined, query: EntityQuery = {}): EntityHandle[] => find(world, query);

export function findPlayers(world: string | undefined, query?: EntityQuery): PlayerHandle[] {
  if (world === undefined && !query) return task('player.getAll', {}).map(({ uuid, name }) => playerOf(uuid, name));
  return find(world, query ?? {}, PLAYER) as PlayerHandle[];
}

export function findEntity(id: string | null): EntityHandle | undefined {
  if (id === null) return undefined;
  const entity = task('entity.get', { uuid: id }) && handleOf(task('entity.snap', { uuid: id }));
  return entity && isPresent(entity) ? entity : undefined;
}

export const matches = ({ uuid }: EntityHandle, query: EntityQuery): boolean =>
  filterOf(query)(task('entity.snap', { uuid }));
