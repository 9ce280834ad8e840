import type { Update } from '../players/session.ts';
import type { AnyEntity } from './any-entity.ts';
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
  | { kind: 'conditionChanged' | 'passengersChanged'; entity: AnyEntity }
  /** For the player at the helm of a boat, whose client would steer it, and heeds no other word of where it is. */
  | { kind: 'boatHeld'; boat: AnyEntity }
  /** `count` of a stack, an orb or an arrow fly to the player. Its end, or what is left of it, is told apart. */
  | { kind: 'collected'; entity: Entity; collector: AnyEntity; count: number }
  | { kind: 'entitiesVanished'; entityIds: readonly number[] };
