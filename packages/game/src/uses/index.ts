export * from './charges.ts';
export * from './item-uses.ts';
