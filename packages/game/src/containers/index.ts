export { BlockContainers, type BlockInventory } from './block-containers.ts';
export type * from './works.ts';
