import type { TaskOptions } from '../tasks.ts';
import { Pdc } from './pdc.ts';

/** Reads a JSON value of a position. Null if there is none. See {@link Pdc}. */
export function pdcGetBlock<T = unknown>(
  world: string,
  x: number,
  y: number,
  z: number,
  key: string,
  options?: TaskOptions,
): Promise<T | null> {
  return new Pdc({ world, x, y, z }).get(key, options);
}

/** Reads a value of a position as the text that is stored. */
export function pdcGetBlockRaw(
  world: string,
  x: number,
  y: number,
  z: number,
  key: string,
  options?: TaskOptions,
): Promise<string | null> {
  return new Pdc({ world, x, y, z }).getRaw(key, options);
}

/** Stores a JSON value with a position, and resolves once it is on disk. False for a bad key or world. */
export function pdcSetBlock(
  world: string,
  x: number,
  y: number,
  z: number,
  key: string,
  value: unknown,
  options?: TaskOptions,
): Promise<boolean> {
  return new Pdc({ world, x, y, z }).set(key, value, options);
}

/** Stores text as it is with a position, and resolves once it is on disk. False for a bad key or world. */
export function pdcSetBlockRaw(
  world: string,
  x: number,
  y: number,
  z: number,
  key: string,
  value: string,
  options?: TaskOptions,
): Promise<boolean> {
  return new Pdc({ world, x, y, z }).setRaw(key, value, options);
}

/** Whether a position has a value under this key. */
export function pdcHasBlock(
  world: string,
  x: number,
  y: number,
  z: number,
  key: string,
  options?: TaskOptions,
): Promise<boolean> {
  return new Pdc({ world, x, y, z }).has(key, options);
}

/** Removes a value of a position, and resolves once that is on disk. False for a bad key or world. */
export function pdcRemoveBlock(
  world: string,
  x: number,
  y: number,
  z: number,
  key: string,
  options?: TaskOptions,
): Promise<boolean> {
  return new Pdc({ world, x, y, z }).remove(key, options);
}

/** The keys that a position has from every plugin, as `namespace:key`. */
export function pdcKeysBlock(world: string, x: number, y: number, z: number, options?: TaskOptions): Promise<string[]> {
  return new Pdc({ world, x, y, z }).keys(options);
}

/** This plugin's JSON values of a position, by key. */
export function pdcGetAllBlock(
  world: string,
  x: number,
  y: number,
  z: number,
  options?: TaskOptions,
): Promise<Record<string, unknown>> {
  return new Pdc({ world, x, y, z }).getAll(options);
}

/** This plugin's values of a position as the text that is stored, by key. */
export function pdcGetAllBlockRaw(
  world: string,
  x: number,
  y: number,
  z: number,
  options?: TaskOptions,
): Promise<Record<string, string>> {
  return new Pdc({ world, x, y, z }).getAllRaw(options);
}
