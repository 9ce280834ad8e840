import type { Environment } from '../chunks/index.ts';

export interface Dimension {
  readonly key: string;
  /** Inside the world's folder, the one that holds `region` and `data`. */
  readonly folder: string;
  /** What Paper adds to the main world's name. */
  readonly suffix: string;
  readonly height: number;
}

export const DIMENSIONS: Readonly<Record<Environment, Dimension>> = {
  NORMAL: { key: 'minecraft:overworld', folder: '', suffix: '', height: 384 },
  NETHER: { key: 'minecraft:the_nether', folder: 'DIM-1', suffix: '_nether', height: 256 },
  THE_END: { key: 'minecraft:the_end', folder: 'DIM1', suffix: '_the_end', height: 256 },
};

export const ENVIRONMENTS = Object.keys(DIMENSIONS) as readonly Environment[];
