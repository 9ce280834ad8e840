import { type Pair, parseLines } from 'dot-properties';
import { readExactly, replaceText } from '../text-file.ts';
import type { serverSettings } from './declarations.ts';
import { serverProperties } from './server-properties.ts';

/** Sets a flag in `server.properties`, and leaves every other byte of the file as it is. */
export async function saveProperty(dir: string, key: keyof typeof serverSettings, value: boolean): Promise<void> {
  const { path, defaultText } = serverProperties;
  const whole = await readExactly(dir, path, defaultText);
  const mark = whole.startsWith('\uFEFF') ? '\uFEFF' : '';
  let text = whole.slice(mark.length);
  const line = `${key}=${value}`;

  const pairs = parseLines(text, true).filter((node): node is Required<Pair> => node.type === 'PAIR');
  const present = pairs.filter((pair) => pair.key.toLowerCase() === key);
  for (const { range } of present.toReversed()) text = text.slice(0, range[0]) + line + text.slice(range[3]);
  if (present.length === 0) {
    const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
    if (/[^\r\n]$/.test(text)) text += lineEnd;
    // After a backslash, the new line would continue the last value.
    if (text.endsWith(`\\${lineEnd}`)) text += lineEnd;
    text += line + lineEnd;
  }
  await replaceText(dir, path, mark + text);
}
