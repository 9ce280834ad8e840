import type { Exports } from '../describe/module.ts';

export const scoreboardExports: Exports = {};
