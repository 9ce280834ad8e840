export type { FsData, FsEncoding, ReadFileOptions, WriteFileOptions } from '../encoding.ts';
export * from './assets.ts';
export * from './config.ts';
export type * from './config-types.ts';
export * from './fs.ts';
export { path } from './path.ts';
export type { ReadStream, ReadStreamOptions, WriteStream, WriteStreamOptions } from './streams.ts';
