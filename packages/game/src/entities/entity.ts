import type { Update } from '../players/session.ts';
import type { Body } from './body.ts';

/** Something in a world that is neither a block nor a player. */
export interface Entity {
  readonly entityId: number;
  readonly uuid: string;
  readonly body: Body;
  /** What makes it known to a client. */
  appearance(): Update;
}

export type EntityUpdate =
  { kind: 'entityMoved'; entity: Entity } | { kind: 'entitiesVanished'; entityIds: readonly number[] };
