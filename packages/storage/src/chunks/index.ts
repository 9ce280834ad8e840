export * from './stored-chunk.ts';
