export { lockFolder } from './lock.ts';
export { loadOperators } from './operators.ts';
export type { Settings } from './settings/declarations.ts';
export { loadSettings } from './settings/load.ts';
export { StartError } from './start-error.ts';
