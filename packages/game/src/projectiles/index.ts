export { PLAYERS_SHARE } from './hands.ts';
export * from './projectiles.ts';
