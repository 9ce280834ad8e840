import { type Handle, instance } from '../describe/types.ts';
import type { EntityHandle, PlayerHandle } from '../handles.ts';

export const scoreboard = instance<Handle>('Scoreboard');
/** The value of `world.scoreboard`. */
export const MAIN_SCOREBOARD: Handle = { facade: 'Scoreboard' };

export interface IdentityHandle {
  readonly facade: 'ScoreboardIdentity';
  /** What the board files its scores under: a player's name, an entity's UUID, or any text. */
  readonly entry: string;
}
export const scoreboardIdentity = instance<IdentityHandle>('ScoreboardIdentity');

export const entryOf = (entity: EntityHandle): string => (entity as PlayerHandle).name ?? entity.uuid;

export function identityOf(entity: EntityHandle): IdentityHandle | undefined {
  return { facade: 'ScoreboardIdentity', entry: entryOf(entity) };
}
