import type { TaskOptions } from '../tasks.ts';
import { Pdc } from './pdc.ts';

/** Reads a JSON value of a player. Null if there is none. See {@link Pdc}. */
export function pdcGet<T = unknown>(uuid: string, key: string, options?: TaskOptions): Promise<T | null> {
  return new Pdc({ uuid }).get(key, options);
}

/** Reads a value of a player as the text that is stored. */
export function pdcGetRaw(uuid: string, key: string, options?: TaskOptions): Promise<string | null> {
  return new Pdc({ uuid }).getRaw(key, options);
}

/** Stores a JSON value with a player, and resolves once it is on disk. False for a bad key or UUID. */
export function pdcSet(uuid: string, key: string, value: unknown, options?: TaskOptions): Promise<boolean> {
  return new Pdc({ uuid }).set(key, value, options);
}

/** Stores text as it is with a player, and resolves once it is on disk. False for a bad key or UUID. */
export function pdcSetRaw(uuid: string, key: string, value: string, options?: TaskOptions): Promise<boolean> {
  return new Pdc({ uuid }).setRaw(key, value, options);
}

/** Whether a player has a value under this key. */
export function pdcHas(uuid: string, key: string, options?: TaskOptions): Promise<boolean> {
  return new Pdc({ uuid }).has(key, options);
}

/** Removes a value of a player, and resolves once that is on disk. False for a bad key or UUID. */
export function pdcRemove(uuid: string, key: string, options?: TaskOptions): Promise<boolean> {
  return new Pdc({ uuid }).remove(key, options);
}

/** The keys that a player has from every plugin, as `namespace:key`. */
export function pdcKeys(uuid: string, options?: TaskOptions): Promise<string[]> {
  return new Pdc({ uuid }).keys(options);
}

/** This plugin's JSON values of a player, by key. */
export function pdcGetAll(uuid: string, options?: TaskOptions): Promise<Record<string, unknown>> {
  return new Pdc({ uuid }).getAll(options);
}

/** This plugin's values of a player as the text that is stored, by key. */
export function pdcGetAllRaw(uuid: string, options?: TaskOptions): Promise<Record<string, string>> {
  return new Pdc({ uuid }).getAllRaw(options);
}
