import { existsSync } from 'node:fs';
import { cp, glob, rename, writeFile } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import { PackageError } from '@yeow/fs-assets';
import { runCli } from './cli.ts';
import { exitOn } from './exit-on.ts';
import { withProgress } from './terminal/progress.ts';

/** `npm start`: serves the checkout's `run/` folder, or the folder given with `--dir`, which gets no examples. */
export async function start(root: string, args: readonly string[]): Promise<void> {
  const runDir = join(root, 'run');
  const servesRunDir = !args.some((arg) => /^(--dir|--help|-h)(=|$)/.test(arg));
  if (servesRunDir) await installExamples(join(root, 'fixtures'), runDir).catch(exitOn(PackageError));
  await runCli(['serve', '--dir', runDir, ...args]);
}

/** Puts the examples into a server folder once, so that one the operator then removes stays removed. */
export async function installExamples(fixturesDir: string, serverDir: string): Promise<void> {
  const marker = join(serverDir, '.examples-installed');
  if (existsSync(marker)) return;
  const manifests = await Array.fromAsync(glob('*/yeow.json', { cwd: fixturesDir }));
  const projects = manifests
    .map((manifest) => join(fixturesDir, dirname(manifest)))
    .filter((project) => existsSync(join(project, 'src/index.ts')));
  if (projects.length === 0) return;
  await buildAll(projects, join(serverDir, 'plugins/Yeow'));
  await installScripts(join(fixturesDir, 'scripts'), join(serverDir, 'scripts'));
  // Written last, so that the next start completes an interrupted one.
  await writeFile(marker, 'Remove this file, and "npm start" installs the examples again.\n');
}

async function buildAll(projects: readonly string[], outDir: string): Promise<void> {
  const warnings: string[] = [];
  await withProgress('Building the examples', async (step) => {
    const { buildPlugin } = await import('@yeow/build');
    for (const [index, project] of projects.entries()) {
      step(`${index + 1} of ${projects.length}`);
      await buildPlugin(project, outDir, (warning) => warnings.push(warning));
    }
  });
  for (const warning of warnings) console.error(warning);
}

/** Skips an id that is taken, in any ending or letter case, since neither of two scripts with one id would run. */
async function installScripts(examplesDir: string, scriptsDir: string): Promise<void> {
  const idOf = (name: string): string => parse(name).name.toLowerCase();
  const taken = new Set(await Array.fromAsync(glob('*', { cwd: scriptsDir }), idOf));
  // The server writes a tsconfig.json of its own there.
  for await (const name of glob('*', { cwd: examplesDir, exclude: ['tsconfig.json'] })) {
    if (taken.has(idOf(name))) continue;
    // Half a folder would take its id for good, so it is copied under a name that the server ignores.
    const draft = join(scriptsDir, `.${name}`);
    await cp(join(examplesDir, name), draft, { recursive: true });
    await rename(draft, join(scriptsDir, name));
  }
}
