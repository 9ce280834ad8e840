import { toUprightMarkup } from '../text/markup.ts';
import { type Message, piecesOf } from '../text/messages.ts';

/** In characters. A tooltip does not wrap by itself. */
const WIDTH = 48;

const CODE = /§x(?:§[0-9a-f]){6}|§[0-9a-z]/gi;
const DECORATION = /^§[k-o]$/i;

const widthOf = (text: string): number => text.replace(CODE, '').length;

/** The codes that are in force at the end of the text. */
function styleAfter(text: string): string {
  const codes = text.match(CODE) ?? [];
  const lastColor = codes.findLastIndex((code) => !DECORATION.test(code));
  return [...new Set(codes.slice(Math.max(lastColor, 0)))].join('');
}

function wrap(paragraph: string): string[] {
  const [first = '', ...words] = paragraph.split(' ');
  const lines: string[] = [];
  let [line, width] = [first, widthOf(first)];
  for (const word of words) {
    const added = widthOf(word);
    if (width + 1 + added > WIDTH) {
      lines.push(line);
      [line, width] = [word, added];
    } else [line, width] = [`${line} ${word}`, width + 1 + added];
  }
  return [...lines, line];
}

/** Each begins with the style that the one before it ended in. */
function linesOf(text: string): string[] {
  let style = '§f';
  return text
    .split(/\r?\n/)
    .flatMap(wrap)
    .map((line) => {
      // In lore, a reset would bring back purple.
      const styled = style + line.replace(/§r/gi, '§f');
      style = styleAfter(styled);
      return styled;
    });
}

/** The lines of a tooltip, as markup. Only the client knows a translation's length, so a text with one is not broken. */
export function tooltipOf(text: Message, reader?: string): string[] {
  const pieces = piecesOf(text, reader);
  if (pieces.some((piece) => typeof piece !== 'string')) return [toUprightMarkup(['§f', ...pieces])];
  const whole = pieces.join('');
  return whole === '' ? [] : linesOf(whole).map((line) => toUprightMarkup([line]));
}
