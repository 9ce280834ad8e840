export { compile } from './compile.ts';
export { Library, type LibraryOptions, type ScriptInfo } from './library.ts';
export { qsCommand } from './qs-command.ts';
export type { ScriptState } from './script.ts';
