export { type SchematicReader, schematicReader } from './reader.ts';
export * from './schematic.ts';
