import type { DroppedItem } from '../drops/index.ts';
import type { Figure } from '../figures/index.ts';
import { equipmentOf } from '../inventories/equipment.ts';
import type { ItemStack } from '../items/index.ts';
import type { Box } from '../materials/shapes.ts';
import type { Player } from '../players/player.ts';
import type { Session } from '../players/session.ts';
import type { Point } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';

/** Each has a `kind`, `uuid`, `entityId`, `typeKey`, `name`, `world`, `location`, `box`, `labels` and `condition`. */
export type AnyEntity = Player | Figure | DroppedItem;

/** A player, or a figure whose type `isLiving`. */
export type Living = Player | Figure;

export function isLiving(entity: AnyEntity): entity is Living {
  return entity.kind === 'player' || (entity.kind === 'figure' && entity.type.isLiving);
}

/** Whether it is in an open world now. The dead may be. */
export function isPresent(entity: AnyEntity): boolean {
  if (entity.kind === 'player') return entity.isOnline;
  const { world } = entity;
  return world.isOpen && (entity.kind === 'item' ? world.drops.has(entity) : world.figures.has(entity));
}

/** Unlike a figure's `location`, this makes no object. */
export const feetOf = (entity: AnyEntity): Point => (entity.kind === 'player' ? entity.location : entity.body);

/** The clients that know of it. A player's own is among them. */
export function audienceOf(entity: AnyEntity): Iterable<Session> {
  if (entity.kind === 'player') return entity.isOnline ? [entity.session, ...entity.watchers] : [];
  return entity.kind === 'item' ? entity.world.drops.viewersOf(entity) : entity.world.figures.viewersOf(entity);
}

/** Shows `count` of it flying to the player. */
export function showPickup(entity: DroppedItem | Figure, collector: Player, count: number): void {
  const update = { kind: 'collected', entity, collector, count } as const;
  for (const session of audienceOf(entity)) {
    // A client that does not know the taker would show it flying to its own player.
    if (session === collector.session || collector.watchers.has(session)) session.send(update);
  }
}

/** The main hand, the off hand, and boots to helmet. */
export function gearOf(entity: Living): readonly (ItemStack | undefined)[] {
  return entity.kind === 'player' ? equipmentOf(entity.inventory) : entity.gear;
}

/** The players and figures whose bodies reach into a box, spectators and the dead too. */
export function bodiesIn(world: World, box: Box): (Player | Figure)[] {
  const middle = { x: (box[0] + box[3]) / 2, y: box[1], z: (box[2] + box[5]) / 2 };
  const range = Math.max(box[3] - box[0], box[5] - box[2]) / 2;
  return [...world.players, ...world.figures.near(middle, range)].filter((one) => overlap(one.box, box));
}

export function overlap(a: Box, b: Box): boolean {
  return a[0] < b[3] && a[3] > b[0] && a[1] < b[4] && a[4] > b[1] && a[2] < b[5] && a[5] > b[2];
}
