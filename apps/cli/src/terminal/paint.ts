import { styleText } from 'node:util';

type Style = Parameters<typeof styleText>[0];

/** Text stays plain unless the stream is a terminal with colours, and under `NO_COLOR`. */
const painterFor =
  (name: 'stdout' | 'stderr') =>
  (style: Style, text: string): string =>
    styleText(style, text, { stream: process[name] });

export const paintOut = painterFor('stdout');
export const paintErr = painterFor('stderr');
