export type * from './player-types.ts';
export type * from './server-types.ts';
export { startServer } from './start-server.ts';
