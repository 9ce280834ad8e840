import { type Pair, parseLines } from 'dot-properties';
import { serverSettings } from './declarations.ts';
import { vanillaKeys } from './inert-keys.ts';
import { type Assignment, commentLines, type SettingsFile, spell } from './source.ts';

const path = 'server.properties';

/** Lenient, as vanilla is: hosting panels and other servers add keys of their own. */
export const serverProperties: SettingsFile = {
  path,
  declarations: serverSettings,
  inertKeys: vanillaKeys,
  on: { inertKey: 'accept', unknownKey: 'warn', repeatedKey: 'warn' },
  defaultText: defaultText(),
  parse,
};

function defaultText(): string {
  const entries = Object.entries(serverSettings).flatMap(([key, declaration]) => [
    ...commentLines(declaration),
    `${key}=${spell(declaration.default)}`,
    '',
  ]);
  return ['# Yeow server settings, read at each start.', '', ...entries].join('\n');
}

function parse(text: string): Assignment[] {
  const assignments: Assignment[] = [];
  let line = 1;
  let counted = 0;
  for (const node of parseLines(text, true)) {
    if (node.type !== 'PAIR') continue;
    const { key, value, range } = node as Required<Pair>;
    line += text.slice(counted, range[0]).split('\n').length - 1;
    counted = range[0];
    assignments.push({ key, text: value, where: `${path}:${line}` });
  }
  return assignments;
}
