export { isClutter, isWithin, stepsDown } from './library/names.ts';
export { reviewScripts } from './library/review.ts';
export { placeTypings } from './library/typings.ts';
export { Watch } from './library/watch.ts';
export { ScriptHost, type ScriptHostOptions, type ScriptHostSettings } from './script-host.ts';
