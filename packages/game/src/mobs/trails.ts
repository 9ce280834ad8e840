import type { Point } from '../world/dimensions.ts';

/** A place on a route. It never changes, so any number of mobs can share it. */
export class Waypoint implements Point {
  readonly x: number = 0.5;
  readonly y: number = 0.5;
  readonly z: number = 0.5;
  /** Where the route next turns, climbs or drops. */
  readonly next: Waypoint | undefined;
  /** How far from its goal the route ends, in blocks. */
  readonly shortfall: number = 0.5;

  constructor(x: number, y: number, z: number, next: Waypoint | undefined, shortfall: number) {
    this.x = x;
    this.y = y;
    this.z = z;
    this.next = next;
    this.shortfall = shortfall;
  }
}

/** A small integer for the block of a point. It repeats every 1024 blocks. */
export const cellKey = (x: number, y: number, z: number): number =>
  ((Math.floor(x) & 1023) << 19) | ((Math.floor(z) & 1023) << 9) | (Math.floor(y) & 511);

/** What searches have lately found out about the way to one goal, for bodies of one size. A crowd needs it once. */
export class Trails {
  readonly bornTick: number;
  /** Set when a mob has found one of them blocked. */
  isStale = false;
  /** The places from which nothing nearer to the goal was found, by `cellKey`. */
  readonly deadEnds = new Set<number>();
  readonly #waypoints = new Map<number, Waypoint>();

  constructor(bornTick: number) {
    this.bornTick = bornTick;
  }

  add(waypoint: Waypoint): void {
    this.#waypoints.set(cellKey(waypoint.x, waypoint.y, waypoint.z), waypoint);
  }

  at({ x, y, z }: Point): Waypoint | undefined {
    const waypoint = this.#waypoints.get(cellKey(x, y, z));
    return waypoint?.x === x && waypoint.z === z ? waypoint : undefined;
  }
}
