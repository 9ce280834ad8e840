export interface TagToken {
  readonly kind: 'open' | 'close' | 'empty';
  /** In lower case. */
  readonly name: string;
  readonly args: readonly string[];
  /** What to show if this turns out to be no tag. */
  readonly text: string;
}

export type Token = TagToken | { readonly kind: 'text'; readonly text: string };

/** Cuts MiniMessage into text and whatever has the shape of a tag. */
export function* tokenize(source: string): Generator<Token> {
  const findStop = stopFinder(source);
  let textStart = 0;
  let at = 0;
  while (at < source.length) {
    if (source[at] !== '<') {
      at += source[at] === '\\' ? 2 : 1;
      continue;
    }
    const stop = findStop(at + 1);
    if (stop === undefined) {
      at += 1;
    } else if (source[stop] === '>') {
      if (textStart < at) yield { kind: 'text', text: unescapeText(source.slice(textStart, at)) };
      yield tagToken(source.slice(at, stop + 1));
      at = textStart = stop + 1;
    } else {
      at = stop;
    }
  }
  if (textStart < source.length) yield { kind: 'text', text: unescapeText(source.slice(textStart)) };
}

/**
 * Finds where a would-be tag stops: at its `>`, or at a `<` or `\<` that shows it was none. Quotes hide all three.
 * A search that runs off the end is tried again from the next `<`. It leaves a trail, and a later search that
 * meets the trail in the same state gives up there, which keeps the whole linear.
 */
function stopFinder(source: string): (from: number) => number | undefined {
  const lastQuote = { "'": source.lastIndexOf("'"), '"': source.lastIndexOf('"') };
  const trail = new Uint8Array(source.length);
  return (from) => {
    let quote: string | undefined;
    for (let at = from; at < source.length; at++) {
      const state = quote === undefined ? 1 : quote === '"' ? 2 : 4;
      const seen = trail[at] ?? 0;
      if (seen & state) return undefined;
      trail[at] = seen | state;

      const char = source[at];
      const next = source[at + 1];
      if (char === '\\' && (next === '\\' || next === quote)) at++;
      else if (quote !== undefined) quote = char === quote ? undefined : quote;
      else if (char === '>' || char === '<' || (char === '\\' && next === '<')) return at;
      else if ((char === "'" || char === '"') && at < lastQuote[char]) quote = char;
    }
    return undefined;
  };
}

function tagToken(written: string): TagToken {
  const kind = written.startsWith('</') ? 'close' : written.endsWith('/>') ? 'empty' : 'open';
  const [name = '', ...args] = splitAtColons(written.slice(kind === 'close' ? 2 : 1, kind === 'empty' ? -2 : -1));
  return { kind, name: name.toLowerCase(), args: args.map(unquote), text: unescapeText(written) };
}

function splitAtColons(inside: string): string[] {
  const parts: string[] = [];
  let quote: string | undefined;
  let start = 0;
  for (let at = 0; at < inside.length; at++) {
    const char = inside[at];
    const next = inside[at + 1];
    if (char === '\\' && (next === '\\' || next === quote)) at++;
    else if (quote !== undefined) quote = char === quote ? undefined : quote;
    else if (char === "'" || char === '"') quote = char;
    // The colon of :// belongs to a URL.
    else if (char === ':' && !inside.startsWith('//', at + 1)) {
      parts.push(inside.slice(start, at));
      start = at + 1;
    }
  }
  parts.push(inside.slice(start));
  return parts;
}

function unquote(arg: string): string {
  if (arg.length < 2 || !/^['"]/.test(arg)) return arg;
  const inside = arg.slice(1, /['"]$/.test(arg) ? -1 : undefined);
  return inside.replace(arg.startsWith('"') ? /\\(["\\])/g : /\\(['\\])/g, '$1');
}

function unescapeText(text: string): string {
  return text.replace(/\\([<\\])/g, '$1');
}
