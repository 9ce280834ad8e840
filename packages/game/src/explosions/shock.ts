import type { Damage } from '../combat/index.ts';
import { type AnyEntity, feetOf, gearOf, isLiving, type Subjects } from '../entities/index.ts';
import { enchantmentLevel } from '../items/enchantments.ts';
import type { Materials } from '../materials/materials.ts';
import type { Point } from '../world/dimensions.ts';
import { firstHit } from '../world/raycast.ts';
import { type Blast, MAX_REACH } from './blast.ts';
import { distanceBetween, struckAmong } from './nearest.ts';

export interface ShockParts {
  readonly materials: Materials;
  readonly subjects: Subjects;
  readonly damage: Damage;
}

type Share = readonly [x: number, y: number, z: number];

/** Where a body is looked at from the centre, in shares of its box: the corners at its feet, waist and head. */
const OUTLINE = [0.01, 0.5, 0.99].flatMap((y) =>
  [0.01, 0.99].flatMap((x) => [0.01, 0.99].map((z): Share => [x, y, z])),
);
const MIDDLE: readonly Share[] = [[0.5, 0.5, 0.5]];
const EYE_SHARE = 0.9;
/** The share of the push that each level of Blast Protection takes away. */
const BRACING = 0.15;

/**
 * Hurts and throws what is within twice the power. As on Paper, a cancelled explosion does too, but throws no player.
 * To be called while the blocks stand. Gives the rays that it cast.
 */
export function shock(parts: ShockParts, blast: Blast, isCancelled: boolean): number {
  const { world, at, power, entity: exploding, source, caller } = blast;
  const range = 2 * power;
  const reach = Math.min(range, MAX_REACH);
  const culprit = source === undefined ? undefined : parts.subjects.findEntity(source);
  const near = [...world.players, ...world.figures.near(at, reach), ...world.drops.near(at, reach)].filter(
    (entity) => entity !== exploding && isExposed(entity) && distanceBetween(feetOf(entity), at) < reach,
  );
  let rays = 0;
  for (const entity of struckAmong(near, at)) {
    if (entity.kind === 'figure' && entity.type.name === 'end_crystal') {
      Object.assign(entity.memory, { fuseTicks: 0, shooter: source });
      continue;
    }
    const shares = isLiving(entity) ? OUTLINE : MIDDLE;
    const exposure = shares.filter((share) => isInSight(parts, blast, pointOf(entity, share))).length / shares.length;
    const impact = Math.max(0, 1 - distanceBetween(feetOf(entity), at) / range) * exposure;
    rays += shares.length;
    if (!isCancelled || entity.kind !== 'player') fling(parts, entity, at, impact);
    if (!isLiving(entity)) continue;
    parts.damage.hurt(entity, {
      type: culprit ? 'player_explosion' : 'explosion',
      amount: ((impact ** 2 + impact) / 2) * 7 * range + 1,
      cause: exploding ? 'ENTITY_EXPLOSION' : 'BLOCK_EXPLOSION',
      attacker: culprit ?? exploding,
      caller,
    });
  }
  return rays;
}

function isExposed(entity: AnyEntity): boolean {
  if (entity.kind !== 'figure') return true;
  if (entity.type.name === 'end_crystal') return !entity.condition.isInvulnerable;
  return !entity.type.isFixed && !entity.isDead && !entity.looks.stand?.isMarker;
}

function pointOf({ box }: AnyEntity, [x, y, z]: Share): Point {
  return { x: box[0] + (box[3] - box[0]) * x, y: box[1] + (box[4] - box[1]) * y, z: box[2] + (box[5] - box[2]) * z };
}

/** Of length 1, or 0 between equal points. */
function directionTo(from: Point, to: Point): Point {
  const distance = distanceBetween(from, to) || 1;
  return { x: (to.x - from.x) / distance, y: (to.y - from.y) / distance, z: (to.z - from.z) / distance };
}

function isInSight({ materials }: ShockParts, { world, at }: Blast, from: Point): boolean {
  // It stops short, since the centre may lie on the very face of a block.
  const distance = distanceBetween(from, at) - 1e-4;
  return !firstHit(world, from, directionTo(from, at), distance, (state) => materials.typeOf(state).boxes(state));
}

function fling({ subjects }: ShockParts, entity: AnyEntity, from: Point, impact: number): void {
  if (entity.kind === 'player' && entity.gameMode === 'creative' && entity.isFlying) return;
  const armor = isLiving(entity) ? gearOf(entity).slice(2) : [];
  const levels = armor.reduce((sum, stack) => sum + enchantmentLevel(stack, 'blast_protection'), 0);
  const speed = impact * (1 - BRACING * levels);
  if (speed <= 0) return;
  const away = directionTo(from, isLiving(entity) ? pointOf(entity, [0.5, EYE_SHARE, 0.5]) : feetOf(entity));
  const { x, y, z } = subjects.velocityOf(entity);
  subjects.push(entity, { x: x + away.x * speed, y: y + away.y * speed, z: z + away.z * speed });
}
