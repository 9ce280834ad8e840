export { BlockContainers, type BlockInventory } from './block-containers.ts';
