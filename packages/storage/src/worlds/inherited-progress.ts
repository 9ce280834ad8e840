import { join } from 'node:path';
import { isObject } from '../chunks/block-entities/json.ts';
import type { Log } from '../log.ts';
import { unlessAbsent } from './absence.ts';
import { UUID } from './inherited-player.ts';
import { readJson } from './json-file.ts';

/** Each advancement with when its criteria were met, in milliseconds since 1970. */
export type InheritedProgress = readonly (readonly [key: string, criteria: Readonly<Record<string, number>>])[];

/** Vanilla unlocks recipes with these, and a player has a thousand. */
const RECIPES = 'minecraft:recipes/';

export async function inheritedProgress(world: string, uuid: string, log: Log): Promise<InheritedProgress> {
  if (!UUID.test(uuid)) return [];
  const file = join(world, 'advancements', `${uuid.toLowerCase()}.json`);
  const json = await unlessAbsent(readJson(file)).catch((error: Error) => {
    log.warn(`${file} is left out, so its player starts with no advancements: ${error.message}.`);
    return undefined;
  });
  return Object.entries(isObject(json) ? json : {}).flatMap(([key, progress]) => {
    if (!key.includes(':') || key.startsWith(RECIPES) || !isObject(progress) || !isObject(progress.criteria)) return [];
    const times = Object.entries(progress.criteria).map(([name, when]) => [name, Date.parse(String(when)) || 0]);
    return [[key, Object.fromEntries(times)] as const];
  });
}
