import { resolve } from 'node:path';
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
  const { pack, parts, warnings } = await buildInMemory(dir);
  for (const message of warnings) warn(message);
  const zip = resolve(outDir, pack.file);
  await publish(zip, parts, resolve(dir));
  return zip;
}
