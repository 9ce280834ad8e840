/** A player, a world, or a position in a world. */
export type PdcHolder =
  { readonly uuid: string } | { readonly world: string; readonly block?: readonly [x: number, y: number, z: number] };

// The `holder` column. These spellings are part of the file's format.

export const storeHolder = (plugin: string): string => `store/${plugin.toLowerCase()}`;

/** Also how the holder of each of its blocks starts. A world is named by a folder, so its name has no slash. */
export const worldHolder = (world: string): string => `world/${world.toLowerCase()}/`;

/** What the server itself knows of a world. */
export const folderHolder = (world: string): string => `folder/${world.toLowerCase()}/`;

/** What the server keeps for itself: a player's advancements, or what it has taken from a world's `entities`. */
export type Topic = { readonly advancementsOf: string } | { readonly importsOf: string };

export function topicHolder(topic: Topic): string {
  return 'importsOf' in topic ? `${folderHolder(topic.importsOf)}imports` : `advancements/${topic.advancementsOf}`;
}

export function pdcHolder(holder: PdcHolder): string {
  return 'uuid' in holder ? `player/${holder.uuid}` : worldHolder(holder.world) + (holder.block?.join(',') ?? '');
}
