export { ScriptHost, type ScriptHostOptions, type ScriptHostSettings } from './script-host.ts';
