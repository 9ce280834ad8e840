import type { Exports } from '../describe/module.ts';

export const signalExports: Exports = {};
