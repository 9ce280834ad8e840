export { buildPlugin } from './build/build-plugin.ts';
