export { ALLOCATOR_ENV } from '../bin/allocator.js';
export { buildPlugin } from './build/build-plugin.ts';
