import { join } from 'node:path';
import type { Command } from 'commander';
import { exitOn } from '../exit-on.ts';

export function addBuild(program: Command): void {
  program
    .command('build')
    .description('bundle a plugin project into <name>-<version>.yeow.zip')
    .argument('[dir]', 'the project, with yeow.json and src/index.ts', '.')
    .option('--out <folder>', 'where to write the zip (default: dist in the project)')
    .action(buildCommand);
}

async function buildCommand(dir: string, { out = join(dir, 'dist') }: { out?: string }): Promise<void> {
  const { PackageError } = await import('@yeow/fs-assets');
  const { buildPlugin } = await import('@yeow/build');
  console.log(await buildPlugin(dir, out).catch(exitOn(PackageError)));
}
