import { hash } from 'node:crypto';
import { TaskError } from '@yeow/catalogue';
import { type Environment, type Level, newLevel, type Terrain } from '@yeow/storage';
import type { Materials } from '../materials/materials.ts';
import { type Terrains, USUAL_BIOME } from '../terrain/index.ts';
import { heightsOf } from '../world/dimensions.ts';

/** How a world is to be made, if it does not exist yet. */
export interface WorldPlan {
  readonly name: string;
  /** Flat unless given. */
  readonly terrain?: 'flat' | 'void' | 'noise' | null | undefined;
  /** Of a flat world, from the bottom up. */
  readonly layers?: readonly { readonly block: string; readonly height: number }[] | null | undefined;
  /** Of a flat or void world. */
  readonly biome?: string | null | undefined;
  /** A whole number, or any text. Random unless given. */
  readonly seed?: string | number | null | undefined;
  readonly environment?: Environment | null | undefined;
}

const DEFAULT_LAYERS = [
  { block: 'bedrock', height: 1 },
  { block: 'dirt', height: 2 },
  { block: 'grass_block', height: 1 },
];

interface Parts {
  readonly materials: Materials;
  readonly terrains: Terrains;
  newUuid(): string;
}

export async function levelFor(plan: WorldPlan, difficulty: Level['difficulty'], parts: Parts): Promise<Level> {
  const environment = plan.environment ?? 'NORMAL';
  const land = {
    environment,
    terrain: terrainFor(plan, environment, parts.materials),
    seed: seedOf(plan.seed, parts.newUuid),
  };
  return newLevel({ ...land, difficulty, spawn: await parts.terrains.spawnOf(land) });
}

export function terrainFor(plan: WorldPlan, environment: Environment, materials: Materials): Terrain {
  const kind = plan.terrain ?? 'flat';
  if (plan.layers && kind !== 'flat') throw new TaskError(`"layers" are for flat terrain, not ${kind}`);
  if (kind === 'noise') {
    if (plan.biome) throw new TaskError('"biome" is for flat and void terrain: noise has biomes of its own');
    return { kind };
  }
  const biome = materials.biome(plan.biome ?? USUAL_BIOME[environment]);
  if (kind === 'void') return { kind, biome };

  const layers = plan.layers ?? DEFAULT_LAYERS;
  const height = layers.reduce((sum, layer) => sum + layer.height, 0);
  const [minY, maxY] = heightsOf(environment);
  const room = maxY + 1 - minY;
  if (height > room) throw new TaskError(`"layers" are ${height} blocks high, and the world has room for ${room}`);
  const keys = layers.flatMap((layer) => new Array<string>(layer.height).fill(materials.block(layer.block).key));
  return { kind, biome, layers: keys };
}

function seedOf(seed: WorldPlan['seed'], anyText: () => string): bigint {
  const text = String(seed ?? '').trim();
  if (/^[+-]?\d+$/.test(text)) return BigInt.asIntN(64, BigInt(text));
  return hash('sha256', text || anyText(), 'buffer').readBigInt64BE();
}
