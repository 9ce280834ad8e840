import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { runtimeSettings, serverSettings } from './declarations.ts';
import { unbuiltRuntimeKeys, vanillaKeys } from './inert-keys.ts';
import { SCRIPT_BUDGET_PREFIX, scriptBudgetSettings } from './script-budget.ts';
import { spell } from './source.ts';

const path = fileURLToPath(new URL('../../../../../docs/settings.md', import.meta.url));
/** A mark stands for the one block that follows it. */
const MARKED = /^(<!-- Generated: (.*) -->\n\n)(?:.+\n)+/gm;

const code = (text) => `\`${text}\``;

function table(settings) {
  const head = ['Key', 'Default', 'Values', 'Meaning'];
  const rows = settings.map(([key, { default: initial, kind, meaning }]) => [
    code(key.replace(SCRIPT_BUDGET_PREFIX, '')),
    initial === '' ? 'empty' : code(spell(initial)),
    kind.expected,
    meaning,
  ]);
  const widths = head.map((_, column) => Math.max(...[head, ...rows].map((row) => row[column].length)));
  return [head, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |\n`)
    .join('');
}

const list = (keys) => `${[...keys].map(code).join(', ')}.`.replace(/(.{1,120})(?: |$)/g, '$1\n');

test('the keys in docs/settings.md are the declarations', async () => {
  const blocks = {
    'server.properties': table(Object.entries(serverSettings)),
    'vanilla keys': list(vanillaKeys),
    'config.yml': table(Object.entries(runtimeSettings).filter(([key]) => !(key in scriptBudgetSettings))),
    'unbuilt keys': list(unbuiltRuntimeKeys),
    serverThreadBudget: table(Object.entries(scriptBudgetSettings)),
  };
  const page = await readFile(path, 'utf8');
  expect([...page.matchAll(MARKED)].map(([, , name]) => name)).toEqual(Object.keys(blocks));
  await expect(page.replace(MARKED, (_, mark, name) => mark + blocks[name])).toMatchFileSnapshot(path);
});
