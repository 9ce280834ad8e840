export * from './any-entity.ts';
export * from './body.ts';
export * from './condition.ts';
export * from './conditions.ts';
export * from './entities.ts';
export type * from './entity.ts';
export * from './subject.ts';
export * from './subjects.ts';
export * from './surroundings.ts';
