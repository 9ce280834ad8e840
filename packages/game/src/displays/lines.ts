import { type Component, parseText, type Style } from '../text/index.ts';

/** Past this many, all are forgotten. A sidebar needs a few dozen. */
const MAX_PATTERNS = 8192;

/** Stands for each stretch of text. It has two characters so that a gradient, which would cut it, shows. */
const BLANK = '\ue000\ue001';
const PLAIN_FIELDS = new Set(['text', 'color', 'bold', 'italic', 'underlined', 'strikethrough', 'obfuscated']);

/** The tags or codes that a line starts with, and where among them it has text. */
interface Pattern {
  /** With `BLANK` for the text. */
  readonly source: string;
  readonly longer: Map<string, Pattern>;
  /** Of each stretch of text, once known. Null if the parser does more with such a line than to style those. */
  styles: readonly Style[] | null | undefined;
}

const newPattern = (source: string): Pattern => ({ source, longer: new Map(), styles: undefined });

let root = newPattern('');
let patternCount = 0;

/**
 * Gives what `parseText` does, many times sooner for a line whose markup it has seen before around other text. It
 * knows no tag itself: the parser is asked once for each pattern.
 */
export function parseLine(source: string): Component {
  const isLegacy = source.includes('§');
  if (!isLegacy && source.includes('\\')) return parseText(source);
  if (patternCount > MAX_PATTERNS) [root, patternCount] = [newPattern(''), 0];

  const texts: string[] = [];
  let pattern = root;
  for (let at = 0; at < source.length; ) {
    const start = source.indexOf(isLegacy ? '§' : '<', at);
    if (start !== at) {
      texts.push(start < 0 ? source.slice(at) : source.slice(at, start));
      pattern = extend(pattern, BLANK);
      if (start < 0) break;
    }
    at = isLegacy ? start + 2 : source.indexOf('>', start) + 1;
    if (at === 0) return parseText(source);
    pattern = extend(pattern, source.slice(start, at));
  }
  if (pattern.styles === undefined) pattern.styles = stylesOf(pattern.source, texts.length);
  const { styles } = pattern;
  if (!styles) return parseText(source);

  const spans = texts.map((text, index): Component => {
    const { color, bold, italic, underlined, strikethrough, obfuscated } = styles[index] as Style;
    return { text, color, bold, italic, underlined, strikethrough, obfuscated };
  });
  return spans.length > 1 ? { text: '', extra: spans } : (spans[0] ?? { text: '' });
}

function extend(pattern: Pattern, piece: string): Pattern {
  let longer = pattern.longer.get(piece);
  if (!longer) {
    longer = newPattern(pattern.source + piece);
    pattern.longer.set(piece, longer);
    patternCount++;
  }
  return longer;
}

function stylesOf(source: string, count: number): Style[] | null {
  // Where a tag with a quote ends depends on the text after it, and a blank of the line's own would be miscounted.
  if (/['"]/.test(source) || source.split(BLANK).length !== count + 1) return null;
  const parsed = parseText(source);
  if (count === 0) return 'text' in parsed && parsed.text === '' && Object.keys(parsed).length === 1 ? [] : null;
  const spans = count === 1 ? [parsed] : Object.keys(parsed).length === 2 ? (parsed.extra ?? []) : [];
  const isPlain = (span: Component): boolean =>
    'text' in span && span.text === BLANK && Object.keys(span).every((field) => PLAIN_FIELDS.has(field));
  return spans.length === count && spans.every(isPlain) ? [...spans] : null;
}
