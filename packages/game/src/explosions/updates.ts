import type { Point } from '../world/dimensions.ts';

/** Its sound and smoke. The blocks that it breaks and the push that it gives are told apart. */
export type ExplosionUpdate = { kind: 'explosion'; at: Point; power: number; blockCount: number };
