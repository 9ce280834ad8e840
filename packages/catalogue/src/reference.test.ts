import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { events } from './events/all.ts';
import { object } from './shapes.ts';
import { tasks } from './tasks/all.ts';

const MARK = '<!-- The rest comes from the catalogue. To update it: npm test -- packages/catalogue --update -->';

const code = (text) => `\`${text}\``;
const members = (fields) => (Object.keys(fields).length > 0 ? code(object(fields).notation) : 'none');

async function expectPage(name, blocks) {
  const path = fileURLToPath(new URL(`../../../docs/${name}`, import.meta.url));
  const [introduction] = (await readFile(path, 'utf8')).split(MARK);
  await expect(`${introduction}${[MARK, ...blocks].join('\n\n')}\n`).toMatchFileSnapshot(path);
}

test('docs/tasks.md is the catalogue', () => {
  const families = Object.groupBy(Object.entries(tasks), ([type]) => type.split('.')[0]);
  return expectPage('tasks.md', [
    ...Object.entries(families).flatMap(([family, declarations]) => [
      `## ${family}`,
      ...declarations.flatMap(([type, { doc, params, result }]) => [
        `### ${type}`,
        doc,
        `- Parameters: ${members(params)}\n- Result: ${code(result.notation)}`,
      ]),
    ]),
  ]);
});

test('docs/events.md is the catalogue', () =>
  expectPage('events.md', [
    '## Every event',
    ...Object.entries(events).flatMap(([type, { doc, fields, cancellable, mods }]) => [
      `### ${type}`,
      doc,
      [
        `- Fields: ${members(fields)}`,
        `- Can be cancelled: ${cancellable ? 'yes' : 'no'}`,
        `- Mods: ${members(mods)}`,
      ].join('\n'),
    ]),
  ]));
