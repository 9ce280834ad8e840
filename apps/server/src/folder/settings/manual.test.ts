import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { runtimeSettings, serverSettings } from './declarations.ts';
import { unbuiltRuntimeKeys } from './inert-keys.ts';
import { scriptBudgetSettings } from './script-budget.ts';
import { spell } from './source.ts';

const padded = await readFile(new URL('../../../../../docs/settings.md', import.meta.url), 'utf8');
const manual = padded.replace(/ +/g, ' ');

test('the tables of docs/settings.md are the declarations', () => {
  const tables = [...manual.matchAll(/^\| Key \| Default.*\n.*\n((?:\|.*\n)+)/gm)].map(([, rows]) => rows);
  const row = ([key, { default: initial, kind, meaning }]) =>
    `| \`${key}\` | ${initial === '' ? 'empty' : `\`${spell(initial)}\``} | ${kind.expected} | ${meaning} |\n`;
  const inSection = Object.entries(scriptBudgetSettings).map(([key, declared]) => [key.split('.')[1], declared]);
  const others = Object.entries(runtimeSettings).filter(([key]) => !(key in scriptBudgetSettings));
  expect(tables).toEqual([Object.entries(serverSettings), others, inSection].map((rows) => rows.map(row).join('')));
});

test('it names every runtime key that has no effect', () => {
  expect([...unbuiltRuntimeKeys].filter((key) => !manual.includes(`\`${key}\``))).toEqual([]);
});
