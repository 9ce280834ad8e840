import type { Materials } from '../materials/materials.ts';

/** Such as `minecraft:hopper[enabled=true,facing=down]`. */
export function spellState(state: number, materials: Materials): string {
  const { type, state: described } = materials.describe(state);
  const properties = Object.entries(described).map(([name, value]) => `${name}=${value}`);
  return properties.length > 0 ? `${type}[${properties.join(',')}]` : type;
}

/** Throws a `TaskError` if there is no such state. */
export function stateSpelled(spelling: string, materials: Materials): number {
  const [type = '', ...properties] = spelling.split(/[[,\]]/).filter((part) => part !== '');
  return materials.stateOf(type, Object.fromEntries(properties.map((property) => property.split('='))));
}
