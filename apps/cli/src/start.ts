import { existsSync } from 'node:fs';
import { glob, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { PackageError } from '@yeow/fs-assets';
import { runCli } from './cli.ts';
import { exitOn } from './exit-on.ts';

/** `npm start`: serves the checkout's `run/` folder, or the folder given with `--dir`, which gets no examples. */
export async function start(root: string, args: readonly string[]): Promise<void> {
  const runDir = join(root, 'run');
  const servesRunDir = !args.some((arg) => /^(--dir|--help|-h)(=|$)/.test(arg));
  if (servesRunDir) await installExamples(join(root, 'fixtures'), runDir).catch(exitOn(PackageError));
  await runCli(['serve', '--dir', runDir, ...args]);
}

/** Builds the examples into a server folder once, so that one the operator then removes stays removed. */
export async function installExamples(fixturesDir: string, serverDir: string): Promise<void> {
  const marker = join(serverDir, '.examples-installed');
  if (existsSync(marker)) return;
  const { buildPlugin } = await import('./build/build-plugin.ts');
  const manifests = await Array.fromAsync(glob('*/yeow.json', { cwd: fixturesDir }));
  const projects = manifests
    .map((manifest) => join(fixturesDir, dirname(manifest)))
    .filter((project) => existsSync(join(project, 'src/index.ts')));
  if (projects.length === 0) return;
  for (const project of projects) await buildPlugin(project, join(serverDir, 'plugins/Yeow'));
  // Written last, so that the next start completes an interrupted one.
  await writeFile(marker, 'Remove this file, and "npm start" installs the example plugins again.\n');
}
