export { assemblePackage, entriesOf, type PackageParts } from './assemble-package.ts';
export { findPluginFiles } from './find-packages.ts';
export { parseJson } from './json.ts';
export { type Manifest, parseManifest } from './manifest.ts';
export { PackageError } from './package-error.ts';
export { entryLimitsMiB, type PluginPackage, readPluginPackage } from './read-package.ts';
export { replaceFile } from './replace-file.ts';
export { writePluginZip } from './write-package.ts';
export { zipLimits } from './zip.ts';
