import { readdir } from 'node:fs/promises';
import { unlessAbsent } from '../worlds/absence.ts';

const REGION_BLOCKS = 512;

/** Undefined if the file is no region. */
export function regionPlaceOf(name: string): { x: number; z: number } | undefined {
  const [, x, z] = /^r\.(-?\d+)\.(-?\d+)\.mca$/.exec(name) ?? [];
  return x === undefined ? undefined : { x: Number(x), z: Number(z) };
}

/** The names of a folder's regions, from the nearest to a block on. */
export async function listRegions(dir: string, near: { readonly x: number; readonly z: number }): Promise<string[]> {
  const regions = ((await unlessAbsent(readdir(dir))) ?? []).flatMap((name) => {
    const at = regionPlaceOf(name);
    if (!at) return [];
    return { name, distance: Math.hypot(at.x + 0.5 - near.x / REGION_BLOCKS, at.z + 0.5 - near.z / REGION_BLOCKS) };
  });
  return regions.sort((a, b) => a.distance - b.distance).map(({ name }) => name);
}
