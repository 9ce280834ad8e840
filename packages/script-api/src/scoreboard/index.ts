import type { Exports } from '../describe/module.ts';

export { identityOf, MAIN_SCOREBOARD, scoreboard, scoreboardIdentity } from './handles.ts';

export const scoreboardExports: Exports = {};
