import type { BuildOptions, BuildResult } from 'esbuild';

let esbuild: typeof import('esbuild') | undefined;
let holders = 0;

/** Builds in memory. esbuild's process is shared by the builds under way, and ends with the last of them. */
export async function bundle(options: BuildOptions): Promise<BuildResult<{ write: false; metafile: true }>> {
  using _ = holdBundler();
  esbuild ??= await import('esbuild');
  return await esbuild.build({ ...options, write: false, metafile: true });
}

/** Keeps esbuild's process between builds, since starting one blocks the thread. This does not start it. */
export function holdBundler(): Disposable {
  holders++;
  const hold = new DisposableStack();
  hold.defer(() => {
    if (--holders === 0) void esbuild?.stop();
  });
  return hold;
}
