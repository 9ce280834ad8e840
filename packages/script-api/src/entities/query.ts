import { optional, record, string, type ValueOf } from '../describe/types.ts';
import { type EntityHandle, type PlayerHandle, playerOf } from '../handles.ts';
import { task } from '../run/link.ts';

export const entityQuery = record('EntityQueryOptions', { name: optional(string) });
export type EntityQuery = ValueOf<typeof entityQuery>;

export function findPlayers(world: string | undefined, options: EntityQuery = {}): PlayerHandle[] {
  return task('player.getAll', {})
    .filter(
      ({ uuid, name }) => name === (options.name ?? name) && (!world || task('player.getWorld', { uuid }) === world),
    )
    .map(({ uuid, name }) => playerOf(uuid, name));
}

export const findEntities: (world: string | undefined, options?: EntityQuery) => EntityHandle[] = findPlayers;

export const findEntity = (id: string): EntityHandle | undefined =>
  findPlayers(undefined).find(({ uuid }) => uuid === id);
