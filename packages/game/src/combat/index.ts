export * from './blow.ts';
export * from './damage.ts';
export * from './melee.ts';
export * from './tasks.ts';
export type * from './updates.ts';
export { weaponDamage } from './weapons.ts';
