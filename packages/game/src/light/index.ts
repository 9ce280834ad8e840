export type { ChunkLight } from './chunk-light.ts';
export { Lighting } from './lighting.ts';
