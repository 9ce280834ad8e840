/** A part of a block's body, in blocks from its lowest corner. A fence's reaches above 1. */
export type Box = readonly [minX: number, minY: number, minZ: number, maxX: number, maxY: number, maxZ: number];

/** minecraft-data's table: each block has one shape, or one for each state. The boxes of a shape do not overlap. */
export interface CollisionShapes {
  readonly blocks: Readonly<Record<string, number | readonly number[]>>;
  readonly shapes: Readonly<Record<number, readonly Box[]>>;
}
