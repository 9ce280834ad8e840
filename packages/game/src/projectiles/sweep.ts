import type { Face } from '../building/index.ts';
import type { Living } from '../entities/index.ts';
import type { Figure } from '../figures/index.ts';
import type { Materials } from '../materials/materials.ts';
import { type BlockPosition, chunkOf, type Point } from '../world/dimensions.ts';
import { entryInto, firstHit } from '../world/raycast.ts';

/** The bodies that the sweeps of one tick look at. */
const MAX_LOOKS = 250_000;
/** In blocks around a body. As in vanilla, it grows to this over a projectile's first ticks. */
const MAX_MARGIN = 0.3;
/** No player is wider than twice this. */
const PLAYER_REACH = 0.5;
const ORIGIN = [0, 0, 0] as const;

export type Hit = { readonly distance: number; readonly face: Face } & (
  | { readonly victim: Living; readonly position?: undefined }
  | { readonly victim?: undefined; readonly position: BlockPosition; readonly state: number }
);

/** Finds the first thing on the line that a projectile covers in a tick. */
export class Sweep {
  readonly #materials: Materials;
  /** For this tick, the living among the figures of a chunk. */
  readonly #living = new Map<ReadonlySet<Figure>, Figure[]>();
  #looks = 0;

  constructor(materials: Materials) {
    this.#materials = materials;
  }

  get isSpent(): boolean {
    return this.#looks >= MAX_LOOKS;
  }

  reset(): void {
    this.#living.clear();
    this.#looks = 0;
  }

  /** `direction` is of length 1. */
  find(projectile: Figure, direction: Point, length: number, passes: (one: Living) => boolean): Hit | undefined {
    const { world, body, condition } = projectile;
    let hit: Hit | undefined = firstHit(world, body, direction, length, (state) =>
      this.#materials.typeOf(state).boxes(state),
    );
    const margin = Math.max(0, Math.min(MAX_MARGIN, (condition.ticksLived - 2) / 20));
    const consider = (victim: Living, at: Point, halfWidth: number): void => {
      const reach = length + halfWidth + margin;
      if (Math.abs(at.x - body.x) > reach || Math.abs(at.z - body.z) > reach) return;
      this.#looks += 16;
      const [x0, y0, z0, x1, y1, z1] = victim.box;
      const box = [x0 - margin, y0 - margin, z0 - margin, x1 + margin, y1 + margin, z1 + margin] as const;
      const entry = entryInto(box, ORIGIN, [body.x, body.y, body.z], [direction.x, direction.y, direction.z]);
      if (entry && entry.distance < (hit?.distance ?? length) && !passes(victim)) hit = { ...entry, victim };
    };

    this.#looks += world.players.size;
    for (const player of world.players) if (player.canAct) consider(player, player.location, PLAYER_REACH);
    const range = length + margin + world.figures.reach;
    for (let chunkX = chunkOf(body.x - range); chunkX <= chunkOf(body.x + range); chunkX++) {
      for (let chunkZ = chunkOf(body.z - range); chunkZ <= chunkOf(body.z + range); chunkZ++) {
        const living = this.#livingAmong(world.figures.inChunkOf({ x: chunkX * 16, y: 0, z: chunkZ * 16 }));
        this.#looks += living.length;
        for (const one of living) if (!one.isDead && !one.isRemoved) consider(one, one.body, one.body.halfWidth);
      }
    }
    return hit;
  }

  #livingAmong(figures: ReadonlySet<Figure>): Figure[] {
    let living = this.#living.get(figures);
    if (!living) {
      living = [...figures].filter(({ type, looks }) => type.isLiving && !looks.stand?.isMarker);
      this.#living.set(figures, living);
    }
    return living;
  }
}
