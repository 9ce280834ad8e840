import type { Exports } from '../describe/module.ts';

export const entityExports: Exports = {};
