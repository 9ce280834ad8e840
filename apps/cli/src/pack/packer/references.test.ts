import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './checkout.ts';
import { relocateReferences } from './references.ts';

const relocated = (source) => relocateReferences(join(ROOT, 'apps/cli/src/cli.ts'), source, (target) => `<${target}>`);

test.each([
  ["new URL('start.ts', import.meta.url)", 'new URL("<apps/cli/src/start.ts>", import.meta.url)'],
  ["new URL(\n  '../bin/',\n  import.meta.url,\n)", 'new URL("<apps/cli/bin>/", import.meta.url)'],
  ["new URL('../../..', import.meta.url)", 'new URL("<.>", import.meta.url)'],
  ["createRequire(import.meta.url)('yaml')", "createRequire(import.meta.url)('yaml')"],
  ["import.meta.resolve('pyodide')", "import.meta.resolve('pyodide')"],
])('%j is packed as %j', (source, packed) => {
  expect(relocated(source)).toBe(packed);
});

test.each([
  'new URL(`../${name}`, import.meta.url)',
  'new URL(path, import.meta.url)',
  'fileURLToPath(import.meta.url)',
  "join(import.meta.dirname, 'start.ts')",
  "import.meta.resolve('./start.ts')",
  "import.meta.resolve('@yeow/api')",
])('%s is refused, since it would lead nowhere once installed', (source) => {
  expect(() => relocated(source)).toThrow(/^apps\/cli\/src\/cli\.ts: the packer cannot follow/);
});

test('a reference to nothing is refused', () => {
  expect(() => relocated("new URL('gone.ts', import.meta.url)")).toThrow('there is nothing at "gone.ts"');
});
