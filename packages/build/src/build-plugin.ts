import { resolve } from 'node:path';
import type { Manifest } from '@yeow/fs-assets';
import { buildInMemory } from './builder.ts';
import { publish } from './publish.ts';

/**
 * Builds a plugin project into `outDir` and returns the zip's path. A `PackageError` is the author's to fix. `warn`
 * gets the warnings, and what the dependencies ask for.
 */
export async function buildPlugin(
  dir: string,
  outDir: string,
  warn: (message: string) => void = console.warn,
): Promise<string> {
  return (await buildZip(dir, outDir, warn)).zip;
}

export interface BuiltZip {
  readonly zip: string;
  readonly manifest: Manifest;
  /** Unpacked, as are the assets'. */
  readonly codeBytes: number;
  readonly assetBytes: number;
}

/** As `buildPlugin`, and tells what went into the zip. `step` hears of each stage. */
export async function buildZip(
  dir: string,
  outDir: string,
  warn: (message: string) => void,
  step: (stage: string) => void = () => {},
): Promise<BuiltZip> {
  step('bundling');
  const { pack, parts, warnings, review } = await buildInMemory(dir);
  for (const message of [...warnings, ...(await review())]) warn(message);
  step(`writing ${pack.file}`);
  const zip = resolve(outDir, pack.file);
  await publish(zip, parts, resolve(dir));
  const assetBytes = parts.assets.values().reduce((sum, { length }) => sum + length, 0);
  return { zip, manifest: pack.manifest, codeBytes: Buffer.byteLength(parts.code), assetBytes };
}
