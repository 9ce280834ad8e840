export { reviewScripts } from './library/review.ts';
export { placeTypings } from './library/typings.ts';
export { ScriptHost, type ScriptHostOptions, type ScriptHostSettings } from './script-host.ts';
