export { buildPlugin } from '@yeow/build';
export { ALLOCATOR_ENV } from '../bin/allocator.js';
