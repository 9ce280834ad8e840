/** Spells a script's text so that the game, which reads both MiniMessage and `§` codes, shows just that. */

/** `§` text, or a translation. */
export type Piece = string | { readonly key: string; readonly args: readonly (readonly Piece[])[] };

/** The colours that only Bedrock has. Its `§m` and `§n` are left out: here they strike through and underline. */
const MATERIAL_COLORS: Readonly<Record<string, string>> = {
  g: 'ddd605',
  h: 'e3d4d1',
  i: 'cecaca',
  j: '443a3b',
  p: 'deb12d',
  q: '47a036',
  s: '2cbaa8',
  t: '21497b',
  u: '9a5cc6',
  v: 'eb7114',
};
const COLORS = `black dark_blue dark_green dark_aqua dark_red dark_purple gold gray dark_gray blue green aqua red
  light_purple yellow white`.split(/\s+/);
const DECORATIONS: Readonly<Record<string, string>> = { k: 'obf', l: 'b', m: 'st', n: 'u', o: 'i' };
const CODE = /§x(?:§[0-9a-f]){6}|§[0-9a-fk-or]/gi;
const BEDROCK_CODE = /§x(?:§[0-9a-f]){6}|§[0-9a-v]/gi;

export function toMarkup(pieces: readonly Piece[]): string {
  // One `§` code anywhere keeps the game from reading tags. Only a translation needs them.
  if (pieces.every((piece) => typeof piece === 'string')) return `§r${inJavaCodes()(pieces.join(''))}`;
  return toMiniMessage(pieces);
}

/** For an item's name or lore, which a client would otherwise show in italics. */
export const toUprightMarkup = (pieces: readonly Piece[]): string => toMiniMessage(pieces, '<!i>');

/** Respells the pieces of one text, in their order. In Bedrock a decoration outlasts a colour, so `§l§6` is bold. */
function inJavaCodes(): (piece: string) => string {
  const decorations = new Set<string>();
  return (piece) =>
    piece.replace(BEDROCK_CODE, (code) => {
      const letter = code.charAt(1).toLowerCase();
      if (letter === 'r') decorations.clear();
      if (letter in DECORATIONS) decorations.add(`§${letter}`);
      if (letter === 'r' || letter in DECORATIONS) return code;
      const hex = MATERIAL_COLORS[letter];
      return (hex ? `§x${hex.replace(/./g, '§$&')}` : code) + [...decorations].join('');
    });
}

/** `base` is the tags that a reset returns to. */
function toMiniMessage(pieces: readonly Piece[], base = ''): string {
  const respell = inJavaCodes();
  const spelled = pieces.map((piece) => {
    if (typeof piece === 'string')
      return respell(piece)
        .replace(/[<\\]/g, '\\$&')
        .replace(CODE, (code) => tagOf(code, base));
    return `<lang:${[piece.key, ...piece.args.map((arg) => toMiniMessage(arg))].map(quoted).join(':')}/>`;
  });
  // What is left of `§` could meet a letter, and make legacy text of the whole.
  return base + spelled.join('').replaceAll('§', '');
}

const quoted = (argument: string): string => `'${argument.replace(/['\\]/g, '\\$&')}'`;

function tagOf(written: string, base: string): string {
  const code = written.toLowerCase().replaceAll('§', '');
  if (code === 'r') return `<reset>${base}`;
  if (code in DECORATIONS) return `<${DECORATIONS[code]}>`;
  return `<reset>${base}<${code.startsWith('x') ? `#${code.slice(1)}` : COLORS[Number.parseInt(code, 16)]}>`;
}
