/** A stretch of one line of source. Lines and characters count from 1, as editors do. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly length: number;
  readonly lineText: string;
}

/** How much of a long line is shown on each side of the place. */
const CONTEXT_CHARACTERS = 80;

export function showPlace({ file, line, column }: Place): string {
  return `${file}:${line}:${column}`;
}

/** `file:line:column: severity: text`, and under it the line of source with a mark at the place. */
export function describePlace(place: Place, severity: 'error' | 'warning', text: string): string {
  return `${showPlace(place)}: ${severity}: ${text}\n${codeFrame(place)}`;
}

function codeFrame({ line, column, length, lineText }: Place): string {
  const [text = ''] = lineText.split(/[\r\n]/, 1);
  const at = column - 1;
  const shown = (from: number, to: number): string =>
    text
      .slice(Math.max(from, 0), to)
      .replaceAll('\t', '  ')
      .replace(/\p{Cc}/gu, '\uFFFD');
  const before = (at > CONTEXT_CHARACTERS ? '…' : '') + shown(at - CONTEXT_CHARACTERS, at);
  const after = shown(at, at + CONTEXT_CHARACTERS) + (text.length > at + CONTEXT_CHARACTERS ? '…' : '');
  const mark = '^'.repeat(Math.max(1, Math.min(length, after.length)));
  const gutter = `  ${line}`;
  return `${gutter} | ${before}${after}\n${' '.repeat(gutter.length)} | ${' '.repeat(before.length)}${mark}`;
}
