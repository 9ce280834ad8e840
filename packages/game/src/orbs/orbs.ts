import { audienceOf } from '../entities/index.ts';
import type { Figure, Figures } from '../figures/index.ts';
import { MAX_EXPERIENCE } from '../life/experience.ts';
import { type LevelParts, Levels } from '../life/levels.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Player } from '../players/player.ts';
import { sendToAll } from '../players/session.ts';
import type { Point } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import { mend } from './mending.ts';

const ORB = 'experience_orb';
const SIZES = [2477, 1237, 617, 307, 149, 73, 37, 17, 7, 3, 1];
export const ORB_LIFETIME_TICKS = 6000;
/** The most orbs that one lot of points is split into. The last holds all the rest. */
const MAX_PIECES = 32;
/** In a chunk that has this many, new points go into the nearest. */
export const CROWD_OF_ORBS = 128;
const PULL_RANGE = 8;
/** Half the height of a player's eyes. */
const PULL_HEIGHT = 0.81;
const PICKUP_INTERVAL_TICKS = 2;

interface Parts extends LevelParts {
  readonly figures: Figures;
  random(): number;
}

const pointsOf = (orb: Figure): number => orb.looks.experience ?? 1;

const distanceSquared = (a: Point, b: Point): number => (a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2;

/** Experience that lies in the world. */
export class Orbs implements Mechanic {
  readonly #parts: Parts;
  readonly #levels: Levels;
  readonly #busyUntil = new WeakMap<Player, number>();
  #ticks = 0;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#levels = new Levels(parts);
    parts.figures.govern([ORB], (orb) => this.#live(orb));
  }

  step(): void {
    this.#ticks++;
  }

  /** Puts points into the world as orbs, with no event. It never refuses, so that none is lost. */
  scatter(world: World, at: Point, points: number): void {
    const { figures } = this.#parts;
    let left = Math.min(Math.floor(points), MAX_EXPERIENCE);
    if (!(left > 0)) return;
    const orbs = [...world.figures.inChunkOf(at)].filter(({ type }) => type.name === ORB);
    for (let pieces = 1; left > 0; pieces++) {
      const isCrowded = orbs.length >= CROWD_OF_ORBS || !figures.hasRoom(world, at);
      if (isCrowded && orbs.length > 0) {
        const orb = orbs.reduce((a, b) => (distanceSquared(a.body, at) <= distanceSquared(b.body, at) ? a : b));
        orb.condition.ticksLived = 0;
        figures.restyle(orb, { experience: Math.min(pointsOf(orb) + left, MAX_EXPERIENCE) });
        return;
      }
      const experience = isCrowded || pieces === MAX_PIECES ? left : (SIZES.find((size) => size <= left) ?? left);
      orbs.push(this.#add(world, at, experience));
      left -= experience;
    }
  }

  #add(world: World, at: Point, experience: number): Figure {
    const { figures, random } = this.#parts;
    const orb = figures.create(world, ORB, at);
    orb.looks = { experience };
    Object.assign(orb.body.velocity, { x: 0.4 * random() - 0.2, y: 0.4 * random(), z: 0.4 * random() - 0.2 });
    figures.add(orb);
    return orb;
  }

  #live(orb: Figure): void {
    const { figures } = this.#parts;
    if (orb.condition.ticksLived >= ORB_LIFETIME_TICKS) {
      figures.remove(orb);
      return;
    }
    const player = nearestTo(orb);
    if (player) pull(orb, player);
    figures.move(orb);
    if (player && isInReach(orb, player) && (this.#busyUntil.get(player) ?? 0) <= this.#ticks)
      this.#collect(orb, player);
  }

  #collect(orb: Figure, player: Player): void {
    this.#busyUntil.set(player, this.#ticks + PICKUP_INTERVAL_TICKS);
    sendToAll(audienceOf(orb), { kind: 'collected', entity: orb, collector: player, count: 1 });
    this.#parts.figures.remove(orb);
    const points = mend(player, pointsOf(orb));
    if (points > 0) this.#levels.awardPoints(player, points);
  }
}

function nearestTo({ world, body }: Figure): Player | undefined {
  let nearest: Player | undefined;
  let least = PULL_RANGE ** 2;
  for (const player of world.players) {
    const distance = distanceSquared(player.location, body);
    if (distance >= least || !player.canAct) continue;
    nearest = player;
    least = distance;
  }
  return nearest;
}

/** A client draws it by the same numbers. */
function pull(orb: Figure, { location }: Player): void {
  const { x, y, z, velocity } = orb.body;
  const [dx, dy, dz] = [location.x - x, location.y + PULL_HEIGHT - y, location.z - z];
  const distance = Math.sqrt(dx * dx + dy * dy + dz * dz);
  if (distance === 0 || orb.condition.vehicle) return;
  const force = (0.1 * (1 - distance / PULL_RANGE) ** 2) / distance;
  velocity.x += dx * force;
  velocity.y += dy * force;
  velocity.z += dz * force;
  orb.restsAt = undefined;
}

/** As for items: a block to each side of the body, and half a block above and below. */
function isInReach({ body }: Figure, { location: { x, y, z } }: Player): boolean {
  const reach = 1.3 + body.halfWidth;
  return (
    Math.abs(body.x - x) < reach && Math.abs(body.z - z) < reach && body.y < y + 2.3 && body.y + body.height > y - 0.5
  );
}
