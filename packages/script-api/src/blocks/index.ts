import type { Exports } from '../describe/module.ts';

export const blockExports: Exports = {};
