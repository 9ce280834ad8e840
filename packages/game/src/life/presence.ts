import type { Living } from '../entities/index.ts';
import type { Player } from '../players/player.ts';
import type { Roster } from '../players/roster.ts';

/** Gives whether it is alive, and has neither died, quit nor been removed since. */
export function watchLife(entity: Living, roster: Roster): () => boolean {
  if (entity.kind === 'figure') return () => !entity.isDead && !entity.isRemoved && entity.world.isOpen;
  const [isAlive, isStillHere] = [watchRecord(entity, roster), roster.watch(entity)];
  return () => isAlive() && isStillHere();
}

/** The same, but one who has quit counts until they have been saved for the last time. */
export function watchRecord(player: Player, roster: Roster): () => boolean {
  const { deaths } = player;
  return () => !player.isDead && player.deaths === deaths && player.world.isOpen && roster.find(player.uuid) === player;
}

/** As `watchLife`, and it has stayed in its world. */
export function watchStay(entity: Living, roster: Roster): () => boolean {
  const isAlive = watchLife(entity, roster);
  const rebirths = () => (entity.kind === 'player' ? entity.rebirths : 0);
  const [world, before] = [entity.world, rebirths()];
  return () => isAlive() && entity.world === world && rebirths() === before;
}

/** Grows each time that it is teleported. */
export const movesOf = (entity: Living): number => (entity.kind === 'player' ? entity.teleports : entity.displacements);
