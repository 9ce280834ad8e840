export * from './fluids.ts';
