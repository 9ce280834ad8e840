export { entriesOfServerFolder } from './entries.ts';
export { isFolderLocked, LOCK_FILE, lockFolder } from './lock.ts';
export type { Settings } from './settings/declarations.ts';
export { loadSettings, reviewSettings, type SettingsReview } from './settings/load.ts';
export { saveProperty } from './settings/save-property.ts';
export { scriptBudget } from './settings/script-budget.ts';
export { StartError } from './start-error.ts';
export { readOrCreate, replaceText } from './text-file.ts';
export { type Item, YamlFile } from './yaml-file.ts';
