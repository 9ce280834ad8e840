import { feetOf } from '../entities/index.ts';
import type { Figure } from '../figures/index.ts';
import { STEP_HEIGHT } from '../figures/index.ts';
import type { Materials } from '../materials/materials.ts';
import type { Point } from '../world/dimensions.ts';
import { Ground, UNEVENNESS } from './ground.ts';
import { speedOf } from './natures.ts';
import { Planner } from './planner.ts';
import type { Waypoint } from './trails.ts';
import type { Walker } from './walker.ts';

/** In blocks from a waypoint or a goal. */
const NEAR = 0.2;
/** It covers at most this share of the way to a waypoint in a tick, so as not to overshoot. */
const BRAKING = 0.5;
/** A power of two. So often it looks at the ground ahead and at its target. */
const GLANCE_TICKS = 4;
/** It is stuck if it has tried to go this many blocks, and got a tenth as far. */
const PATIENCE = 1.5;
/** The air gives little grip, so a flier strives for this many times the speed that it lacks. */
const WING_GAIN = 3;
/** In blocks. So near to its target, it is steered in every tick. */
const ALERT_RANGE = 8;
/** In blocks before the end of a leg, it asks for the next. */
const FORESIGHT = 3;

/** Sets the stride of each walker, tick by tick. Nothing here makes an object. */
export class Steering {
  readonly planner: Planner;
  readonly #ground: Ground;

  constructor(materials: Materials) {
    this.#ground = new Ground(materials);
    this.planner = new Planner(this.#ground);
  }

  steer(walker: Walker, tick: number): void {
    const { figure } = walker;
    const glances = ((tick + figure.entityId) & (GLANCE_TICKS - 1)) === 0;
    if (glances && (tick + figure.entityId) % (4 * GLANCE_TICKS) === 0) walker.speed = speedOf(figure, walker.haste);
    if (figure.condition.vehicle) figure.stride = undefined;
    else if (figure.type.gravity === 0 || !figure.condition.hasGravity) fly(walker);
    else {
      if (walker.displacements !== figure.displacements) walker.waypoint = undefined;
      if (glances && walker.waypoint) this.#glance(walker, walker.waypoint);
      walk(walker);
      if (glances && isCruising(walker)) {
        walker.steersAtTick = tick + GLANCE_TICKS;
        walker.effort += (GLANCE_TICKS - 1) * walker.speed;
      }
      if (!walker.waypoint && !walker.isPlanning && tick >= walker.restsUntilTick) this.planner.ask(walker);
    }
  }

  #glance(walker: Walker, waypoint: Waypoint): void {
    const { body } = walker.figure;
    const distance = Math.sqrt((waypoint.x - body.x) ** 2 + (waypoint.z - body.z) ** 2);
    if (isStuck(walker) || !this.#isClearAhead(walker, waypoint, distance)) {
      if (walker.trails) walker.trails.isStale = true;
      walker.waypoint = undefined;
    } else if (!walker.isPlanning) {
      const endsLeg = !walker.trails && waypoint.shortfall > 0 && distance < FORESIGHT;
      if (endsLeg || hasTargetMoved(walker)) this.planner.ask(walker);
    }
  }

  /** On a level stretch, whether what it will cover before its next glance is still level and safe. */
  #isClearAhead({ figure: { body }, world, speed }: Walker, waypoint: Waypoint, distance: number): boolean {
    if (!body.isOnGround || distance < 1 || Math.abs(waypoint.y - body.y) > UNEVENNESS) return true;
    const radius = Math.max(0, body.halfWidth - 0.5);
    this.#ground.suit(world, body);
    const farthest = Math.min(distance, body.halfWidth + (GLANCE_TICKS + 2) * speed);
    for (let ahead = farthest; ahead > 0; ahead--) {
      const x = body.x + ((waypoint.x - body.x) * ahead) / distance;
      const z = body.z + ((waypoint.z - body.z) * ahead) / distance;
      const isLevel = Math.abs(this.#ground.floorAt(x, z, body.y, radius) - body.y) <= STEP_HEIGHT;
      if (!isLevel && ahead > 0.5) return false;
    }
    return true;
  }
}

function walk(walker: Walker): void {
  const { figure, waypoint } = walker;
  const { body } = figure;
  figure.stride = waypoint && walker;
  if (!waypoint) return;
  const dx = waypoint.x - body.x;
  const dz = waypoint.z - body.z;
  const rise = waypoint.y - body.y;
  const distance = Math.sqrt(dx * dx + dz * dz);
  // Above a drop, it waits until it has come down.
  if (distance < NEAR && (rise > -1 || body.isOnGround)) {
    const isThere = Math.abs(rise) <= 1;
    walker.waypoint = isThere ? waypoint.next : undefined;
    // A search ends on the grid, and a straight line may still lead from there to the very point.
    walker.hasArrived = isThere && !walker.target && !walker.trails && waypoint.shortfall === 0;
    walk(walker);
    if (isTreading(figure)) turn(walker);
    return;
  }
  const speed = Math.min(walker.speed, distance * BRAKING);
  walker.x = distance > 0 ? (dx / distance) * speed : 0;
  walker.z = distance > 0 ? (dz / distance) * speed : 0;
  if (isTreading(figure)) brake(figure, distance * BRAKING);
  walker.jumps = rise > STEP_HEIGHT || (rise > 0 && !body.isOnGround);
  if (distance < NEAR) return;
  walker.effort += body.isOnGround ? speed : speed / 2;
  face(figure, waypoint);
}

/** False in the air, and at the moment of a knockback. */
const isTreading = ({ body }: Figure): boolean => body.isOnGround && body.velocity.y <= 0;

const paceOf = ({ x, z }: { readonly x: number; readonly z: number }): number => Math.sqrt(x * x + z * z);

/** Friction alone would let one that is fast, or on ice, slide past its waypoint and over an edge. */
function brake({ body: { velocity } }: Figure, most: number): void {
  const pace = paceOf(velocity);
  if (pace <= most) return;
  velocity.x *= most / pace;
  velocity.z *= most / pace;
}

/** For the same reason, it takes what speed it has round the corner, or stops dead. */
function turn(walker: Walker): void {
  const { velocity } = walker.figure.body;
  const share = walker.waypoint ? paceOf(velocity) / (paceOf(walker) || 1) : 0;
  velocity.x = walker.x * share;
  velocity.z = walker.z * share;
}

function fly(walker: Walker): void {
  const { figure, target } = walker;
  const { body } = figure;
  const { velocity } = body;
  const to = target ? feetOf(target) : walker.goal;
  const dx = to.x - body.x;
  const dy = to.y - body.y;
  const dz = to.z - body.z;
  const distance = Math.sqrt(dx * dx + dy * dy + dz * dz);
  const share = Math.min(walker.speed / Math.max(distance, NEAR), BRAKING / 2);
  walker.x = dx * share + (dx * share - velocity.x) * WING_GAIN;
  walker.z = dz * share + (dz * share - velocity.z) * WING_GAIN;
  velocity.y += (dy * share - velocity.y) / 2;
  walker.hasArrived = !target && distance < NEAR;
  if (walker.hasArrived) velocity.x = velocity.y = velocity.z = 0;
  else face(figure, to);
  figure.stride = walker;
}

export function face(figure: Figure, { x, z }: Point): void {
  figure.yaw = Math.atan2(figure.body.x - x, z - figure.body.z) * (180 / Math.PI);
}

/** Whether it is so far from its waypoint and its target that its stride will do until its next glance. */
function isCruising({ waypoint, target, speed, figure: { body } }: Walker): boolean {
  if (!waypoint || !body.isOnGround || isWithin(body, waypoint, (GLANCE_TICKS + 2) * speed + NEAR)) return false;
  return !target || !isWithin(body, feetOf(target), ALERT_RANGE);
}

const isWithin = (a: Point, b: Point, range: number): boolean => (a.x - b.x) ** 2 + (a.z - b.z) ** 2 < range * range;

function isStuck(walker: Walker): boolean {
  const { checkpoint, effort, figure } = walker;
  if (effort < PATIENCE) return false;
  const headway = (figure.body.x - checkpoint.x) ** 2 + (figure.body.z - checkpoint.z) ** 2;
  checkpoint.set(figure.body);
  walker.effort = 0;
  return headway < (effort / 10) ** 2;
}

/** The farther off it is, the less its moves matter. */
function hasTargetMoved({ target, goal, figure: { body } }: Walker): boolean {
  if (!target) return false;
  const { x, y, z } = feetOf(target);
  const moved = (x - goal.x) ** 2 + (y - goal.y) ** 2 + (z - goal.z) ** 2;
  return moved > 0.5 + ((x - body.x) ** 2 + (z - body.z) ** 2) / 16;
}
