/** Vanilla reads a key without a namespace as one of its own. */
export const namespaced = (key: string) => (key.includes(':') ? key : `minecraft:${key}`);

/** Of a block or an item. The chain is the only one that was renamed between 1.21 and 1.21.11. */
export function currentKey(saved: string): string {
  const key = namespaced(saved);
  return key === 'minecraft:chain' ? 'minecraft:iron_chain' : key;
}
