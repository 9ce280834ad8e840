export * from './chunks/index.ts';
export * from './database/index.ts';
export { entityFromText, entityToText } from './entity-text.ts';
export type { Log } from './log.ts';
export type { Schematic, SchematicReader } from './schematics/index.ts';
export { diskStorage, memoryStorage, type Storage } from './storage.ts';
export { StorageError } from './storage-error.ts';
export * from './worlds/index.ts';
