export { type BuiltZip, buildPlugin, buildZip } from './build-plugin.ts';
export { type Build, type BuilderOptions, buildInMemory, PluginBuilder } from './builder.ts';
export { manifestIn } from './contributors.ts';
export type { BuildInputs } from './inputs.ts';
