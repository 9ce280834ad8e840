export * from './orbs.ts';
