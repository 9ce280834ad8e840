// `@yeow/fs-assets/files`: the part that a plugin's worker uses. It is bundled into every worker, so it needs no library.
export { type AssetArchive, Assets, entryName, MAX_READ_MIB } from './assets.ts';
export { isGranted } from './grants.ts';
export { declaredHashes } from './native-sums.ts';
