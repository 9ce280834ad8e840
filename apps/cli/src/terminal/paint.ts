import { styleText } from 'node:util';

type Style = Parameters<typeof styleText>[0];

/** Styles text for a stream. It stays plain unless that is a terminal with colours, and under `NO_COLOR`. */
export function paint(style: Style, text: string, stream: NodeJS.WriteStream = process.stderr): string {
  return styleText(style, text, { stream });
}
