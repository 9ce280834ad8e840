export * from './growth.ts';
