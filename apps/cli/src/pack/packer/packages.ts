/** What each package holds once it is packed. */
import { readFileSync } from 'node:fs';
import { basename, join, posix } from 'node:path';
import { transform } from 'esbuild';
import { publishedFiles, readManifest } from '../manifest.ts';
import { bundlePackage } from './bundle.ts';
import { type Files, LIBRARIES, type Library, ROOT, readFiles, sourcesOf, within } from './checkout.ts';
import { declarationsOf } from './declarations.ts';

const DISTS: Readonly<Record<Library, () => Promise<Files>>> = {
  'packages/api': apiDist,
  'packages/testing': testingDist,
};
const made = new Map<Library, Promise<Files>>();

/** The `dist/` of `yeow`. It holds both libraries, for `yeow create` to hand on. */
export async function yeowDist(): Promise<Files> {
  const [{ files }, libraries] = await Promise.all([bundlePackage('.', 'apps/cli/src/cli.ts'), packed(LIBRARIES)]);
  return { ...files, ...libraries };
}

function libraryDist(library: Library): Promise<Files> {
  const dist = made.get(library) ?? DISTS[library]();
  made.set(library, dist);
  return dist;
}

/** The files that are packed as the checkout has them. */
export function filesOutsideDist(folder: string): Files {
  const dir = join(ROOT, folder);
  const files = readManifest(dir).files.filter((path) => path !== 'dist');
  return readFiles(dir, publishedFiles(dir, files));
}

/** A library's `package.json` leads to its sources in the checkout, and to `dist/` when packed. */
function packedManifest(library: Library): string {
  const manifest = readManifest(join(ROOT, library));
  const main = { types: './dist/index.d.ts', default: './dist/index.js' };
  const exports = { ...Object(manifest.exports), '.': main };
  return `${JSON.stringify({ ...manifest, exports, scripts: undefined, devDependencies: undefined }, null, 2)}\n`;
}

async function packed(libraries: readonly Library[]): Promise<Files> {
  const all: Files = {};
  for (const library of libraries) {
    const files = {
      ...filesOutsideDist(library),
      ...within('dist', await libraryDist(library)),
      'package.json': packedManifest(library),
    };
    Object.assign(all, within(library, files));
  }
  return all;
}

/** A file for each module, so that a plugin's bundle leaves out as much as it does of the sources. */
async function apiDist(): Promise<Files> {
  const files: Files = { 'index.d.ts': declarationsOf('packages/api').typings };
  for (const source of sourcesOf('packages/api')) {
    const path = posix.relative('packages/api/src', source).replace(/\.ts$/, '.js');
    const text = readFileSync(join(ROOT, source), 'utf8').replace(/(?<=from '\.[^']*)\.ts(?=')/g, '.js');
    const { code, map } = await transform(text, {
      loader: 'ts',
      target: 'node20',
      charset: 'utf8',
      sourcemap: true,
      // Stack traces then name `@yeow/api/src/...`, as they do from a checkout.
      sourcefile: posix.relative(posix.join('packages/api/dist', path, '..'), source),
    });
    files[path] = `${code}//# sourceMappingURL=${basename(path)}.map\n`;
    files[`${path}.map`] = map;
  }
  return files;
}

async function testingDist(): Promise<Files> {
  const { files, exports, libraries } = await bundlePackage('packages/testing', 'packages/testing/src/index.ts');
  // An older Node would fail on a static import's syntax before it ran any check.
  const index = `if (Number.parseInt(process.versions.node, 10) < 24) {
  throw new Error(
    \`@yeow/testing needs Node 24, and this is Node \${process.versions.node}. Run the tests with "yeow test", which finds it.\`,
  );
}
export const { ${exports.join(', ')} } = await import('./lib/main.js');
`;
  // A URL is all that they need of Node's types, and a project may not have those.
  const typings = `${declarationsOf('packages/testing').typings}\ndeclare global { interface URL { href: string } }\n`;
  return { ...files, ...(await packed(libraries)), 'index.js': index, 'index.d.ts': typings };
}
