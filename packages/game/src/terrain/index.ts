export type { Land, TerrainSource } from './source.ts';
export { type Landscape, Terrains } from './terrains.ts';
