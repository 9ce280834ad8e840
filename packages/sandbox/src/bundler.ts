import type { BuildOptions, BuildResult } from 'esbuild';

let building = 0;

/** Builds in memory. esbuild's process is shared by the builds under way, and ends with the last of them. */
export async function bundle(options: BuildOptions): Promise<BuildResult<{ write: false; metafile: true }>> {
  building++;
  const esbuild = await import('esbuild');
  try {
    return await esbuild.build({ ...options, write: false, metafile: true });
  } finally {
    if (--building === 0) await esbuild.stop();
  }
}
