import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { BuiltZip } from '@yeow/build';
import type { Command } from 'commander';
import { exitOn } from '../exit-on.ts';
import { paintErr } from '../terminal/paint.ts';
import { withProgress } from '../terminal/progress.ts';
import { showBytes, showContents } from '../terminal/sizes.ts';
import { examples } from './examples.ts';

export function addBuild(program: Command): void {
  program
    .command('build')
    .description('bundle a plugin project into <name>-<version>.yeow.zip')
    .argument('[dir]', 'the project, with yeow.json and src/index.ts', '.')
    .option('--out <folder>', 'where to write the zip (default: dist in the project)')
    .addHelpText(
      'after',
      examples(
        ['yeow build', 'build the project in this folder, into dist'],
        ['yeow build homes --out server/plugins/Yeow', "build it into a server's folder"],
      ),
    )
    .action(buildCommand);
}

async function buildCommand(dir: string, { out = join(dir, 'dist') }: { out?: string }): Promise<void> {
  const { PackageError } = await import('@yeow/fs-assets');
  const { buildZip } = await import('@yeow/build');
  const warnings: string[] = [];
  const built = await withProgress('Building', (step) => buildZip(dir, out, (text) => warnings.push(text), step))
    .finally(() => {
      for (const warning of warnings) console.error(warning);
    })
    .catch(exitOn(PackageError));
  console.error(await summarise(built));
  console.log(built.zip);
}

async function summarise({ zip, manifest, ...contents }: BuiltZip): Promise<string> {
  const { PERMISSION_NODES } = await import('@yeow/fs-assets');
  const size = `${showBytes((await stat(zip)).size)}, from ${showContents(contents)}`;
  const nodes = manifest.computedPermissions.filter((node) => PERMISSION_NODES.has(node));
  const width = Math.max(...nodes.map(({ length }) => length));
  return [
    `${paintErr(['bold', 'green'], `Built ${manifest.name} ${manifest.version}`)}: ${size}`,
    nodes.length > 0 ? 'Permissions:' : 'Permissions: none',
    ...nodes.map((node) => `  ${node.padEnd(width)}  ${PERMISSION_NODES.get(node)}`),
  ].join('\n');
}
