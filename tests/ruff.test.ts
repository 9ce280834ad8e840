import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';
import { parse } from 'smol-toml';
import { expect, test } from 'vitest';

const root = join(import.meta.dirname, '..');
const read = (file) => readFileSync(join(root, file), 'utf8');

/** Its makers' WebAssembly build, so that the tests need only Node. It takes text, not files. */
const ruff = new Workspace(parse(read('ruff.toml')), PositionEncoding.Utf32);
const findings = (text) =>
  ruff.check(text).map(({ start_location: at, code, message }) => `${at.row}: ${code} ${message}`);

const files = globSync('{packages,apps,fixtures}/**/*.py', { cwd: root, exclude: ['**/node_modules'] });

test('ruff has files to check, and finds a fault', () => {
  expect(files.length).toBeGreaterThan(10);
  expect(findings('import os\n')).toEqual([expect.stringContaining('F401')]);
});

// `--update` formats them.
test.each(files)('%s passes ruff, and is formatted', async (file) => {
  await expect(ruff.format(read(file))).toMatchFileSnapshot(join(root, file));
  expect(findings(ruff.format(read(file)))).toEqual([]);
});
