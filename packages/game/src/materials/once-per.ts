import type { Materials } from './materials.ts';

/** For a table by block state, which is dear to make and the same for every game. */
export function oncePerMaterials<T>(make: (materials: Materials) => T): (materials: Materials) => T {
  const known = new WeakMap<Materials, T>();
  return (materials) => {
    if (!known.has(materials)) known.set(materials, make(materials));
    return known.get(materials) as T;
  };
}
