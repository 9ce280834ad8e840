export type { Land, TerrainSource } from './source.ts';
export { type Landscape, Terrains, USUAL_BIOME } from './terrains.ts';
