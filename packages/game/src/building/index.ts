import type { Hand } from '../inventories/index.ts';
import type { ItemStack } from '../items/index.ts';
import type { SignSide } from '../signs/index.ts';
import type { BlockPosition } from '../world/dimensions.ts';

export { Building } from './building.ts';
export { buildingControls } from './clicks.ts';
export type * from './controls.ts';
export type { Face } from './faces.ts';

export type BuildingUpdate =
  | { kind: 'signEditor'; position: BlockPosition; side: SignSide }
  /** Opens the written book in that hand. */
  | { kind: 'book'; hand: Hand; slot: number; stack: ItemStack };
