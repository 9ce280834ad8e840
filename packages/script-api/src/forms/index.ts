import type { Exports } from '../describe/module.ts';

export const formExports: Exports = {};
