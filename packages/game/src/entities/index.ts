export * from './body.ts';
export * from './entities.ts';
export type * from './entity.ts';
export * from './subject.ts';
export * from './surroundings.ts';
