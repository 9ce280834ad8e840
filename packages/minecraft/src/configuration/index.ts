/**
 * The configuration state: brand, known packs, feature flags, registries and tags.
 *
 * Importing this module builds and serialises its packets, so there is nothing to call at start-up. Once `configure`
 * has taken over a client, minecraft-protocol's `playerJoin` event does not fire for it.
 */
export { type ConfigureOptions, configure } from './configure.ts';
