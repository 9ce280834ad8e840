import { type Color, NAMED_COLORS, type NamedColor } from './color.ts';
import { type Component, DECORATIONS, type Decoration, join, type Style } from './component.ts';
import { runsOf } from './runs.ts';

const CODE = /(§x(?:§[0-9a-f]){6}|§[0-9a-fk-or])/i;

/** In the order of DECORATIONS. */
const DECORATION_CODES = 'klmno';

export function hasLegacyCode(source: string): boolean {
  return CODE.test(source);
}

/** Reads `§` codes. Anything else, tags and backslashes included, is text. */
export function parseLegacy(source: string): Component {
  const parts: Component[] = [];
  let style: Style = {};
  for (const [at, piece] of source.split(CODE).entries()) {
    if (at % 2 === 1) style = afterCode(piece.toLowerCase().replaceAll('§', ''), style);
    else if (piece !== '') parts.push({ text: piece, ...style });
  }
  return join(parts);
}

/** Keeps colours and decorations; `§` codes cannot say the rest. */
export function toLegacy(component: Component): string {
  let legacy = '';
  let shown: Style = {};
  for (const { text, style } of runsOf(component)) {
    // A decoration has no code that ends it: only a colour or a reset does.
    if (style.color !== shown.color || DECORATIONS.some((name) => shown[name] && !style[name])) {
      legacy += style.color ? colorCode(style.color) : '§r';
      shown = {};
    }
    for (const [at, name] of DECORATIONS.entries()) {
      if (style[name] && !shown[name]) legacy += `§${DECORATION_CODES[at]}`;
    }
    legacy += text;
    shown = style;
  }
  return legacy;
}

function afterCode(code: string, style: Style): Style {
  if (code === 'r') return {};
  if (code.startsWith('x')) return { color: `#${code.slice(1)}` };
  const decoration: Decoration | undefined = DECORATIONS[DECORATION_CODES.indexOf(code)];
  return decoration ? { ...style, [decoration]: true } : { color: NAMED_COLORS[Number.parseInt(code, 16)] };
}

function colorCode(color: Color): string {
  if (color.startsWith('#')) return `§x${color.slice(1).replace(/./g, '§$&')}`;
  return `§${NAMED_COLORS.indexOf(color as NamedColor).toString(16)}`;
}
