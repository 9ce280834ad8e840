import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PackageError } from '@yeow/fs-assets';
import { Ajv } from 'ajv';
import { afterAll, expect, test } from 'vitest';
import { readProject } from './project.ts';
import { projectSchema } from './schema.testkit.ts';

const isValid = new Ajv({ keywords: ['enumDescriptions', 'errorMessage'] }).compile(projectSchema);

const dir = await mkdtemp(join(tmpdir(), 'yeow-schema-'));
afterAll(() => rm(dir, { recursive: true }));
await mkdir(join(dir, 'src'));
await writeFile(join(dir, 'src/index.ts'), '');

test('schemas/yeow.schema.json is the declarations', () =>
  expect(`${JSON.stringify(projectSchema, null, 2)}\n`).toMatchFileSnapshot(
    fileURLToPath(new URL('../../../schemas/yeow.schema.json', import.meta.url)),
  ));

test.each([
  [{}, true],
  [{ $schema: './yeow.schema.json', author: 'Us', homepage: 'kept as it is' }, true],
  [{ name: 'Größe_2.0', version: '2.0.0-rc.1+b' }, true],
  [{ name: 'console' }, true],
  [{ permissions: ['node', 'http:*', 'fs:server.readFile'], depends: ['economy'], softDepends: [] }, true],
  [{ workers: { render: 'src/index.ts' } }, true],
  [{ native: [{ serviceId: 'render', files: ['bin/render'], source: 'here' }] }, true],
  [{ name: undefined }, false],
  [{ name: 'my homes' }, false],
  [{ name: 'a'.repeat(65) }, false],
  [{ name: 'YeoW' }, false],
  [{ name: 'Com1.x' }, false],
  [{ version: undefined }, false],
  [{ version: 1 }, false],
  [{ version: '1/2' }, false],
  [{ author: ['Us'] }, false],
  [{ permissions: 'node' }, false],
  [{ permissions: [1] }, false],
  [{ depends: 'economy' }, false],
  [{ softDepends: [''] }, false],
  [{ workers: ['src/index.ts'] }, false],
  [{ workers: { 'a b': 'src/index.ts' } }, false],
  [{ workers: { render: 1 } }, false],
  [{ native: [{ serviceId: 'render', files: [] }] }, false],
  [{ native: [{ files: ['bin/render'] }] }, false],
  [{ native: [{ serviceId: 'render', files: ['bin/render'], source: 1 }] }, false],
])('an editor and the build agree on a plugin with %o', async (fields, isGood) => {
  const text = JSON.stringify({ name: 'homes', version: '1.0.0', ...fields });
  await writeFile(join(dir, 'yeow.json'), text);
  const outcome = await readProject(dir).catch((error) => error);
  expect(isValid(JSON.parse(text))).toBe(isGood);
  expect(outcome).toEqual(isGood ? expect.objectContaining({ zipName: expect.any(String) }) : expect.any(PackageError));
});

test("a library's needs no name, and a permission that grants nothing is flagged", () => {
  expect(isValid({ $schema: './yeow.schema.json', permissions: ['http:*'] })).toBe(true);
  expect(isValid({ permissions: ['http:get'] })).toBe(false);
});
