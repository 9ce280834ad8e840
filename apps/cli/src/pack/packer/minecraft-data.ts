import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from 'esbuild';
import { ROOT } from './checkout.ts';

/**
 * minecraft-data installs over 400 MB, for every version of both editions. So it is bundled, with the one version that
 * Yeow speaks, and so is minecraft-protocol, which would install it again.
 */
export const BUNDLED_DEPENDENCIES = ['minecraft-data', 'minecraft-protocol'];

export const oneMinecraftVersion: Plugin = {
  name: 'one-minecraft-version',
  setup(bundler) {
    bundler.onLoad({ filter: /minecraft-data[/\\]data\.js$/ }, async ({ path }) => {
      const version = await minecraftVersion();
      const paths = JSON.parse(await readFile(join(path, '../minecraft-data/data/dataPaths.json'), 'utf8'));
      const tables = Object.entries(paths.pc[version])
        .filter(([name]) => name !== 'proto')
        .map(([name, folder]) => `get ${name}() { return require('./minecraft-data/data/${folder}/${name}.json'); }`);
      return { contents: `module.exports = { bedrock: {}, pc: { '${version}': { ${tables} } } };` };
    });

    // They stay files, which V8 parses faster as JSON than as code, and which all entry points share.
    bundler.onLoad({ filter: /minecraft-data[/\\]data[/\\].*\.json$/ }, async ({ path }) => ({
      contents: JSON.stringify(JSON.parse(await readFile(path, 'utf8'))),
      loader: 'copy',
    }));
  },
};

async function minecraftVersion(): Promise<string> {
  const source = await readFile(join(ROOT, 'packages/game/src/materials/materials.ts'), 'utf8');
  const [, version] = /MINECRAFT_VERSION = '(.+)'/.exec(source) ?? [];
  if (!version) throw new Error('MINECRAFT_VERSION has moved. Tell the packer where to.');
  return version;
}
