/** In the order of their legacy codes, 0 to f. */
const NAMED_RGB = {
  black: 0x000000,
  dark_blue: 0x0000aa,
  dark_green: 0x00aa00,
  dark_aqua: 0x00aaaa,
  dark_red: 0xaa0000,
  dark_purple: 0xaa00aa,
  gold: 0xffaa00,
  gray: 0xaaaaaa,
  dark_gray: 0x555555,
  blue: 0x5555ff,
  green: 0x55ff55,
  aqua: 0x55ffff,
  red: 0xff5555,
  light_purple: 0xff55ff,
  yellow: 0xffff55,
  white: 0xffffff,
} as const;

export type NamedColor = keyof typeof NAMED_RGB;

/** A name, or `#rrggbb`. */
export type Color = NamedColor | `#${string}`;

export const NAMED_COLORS = Object.keys(NAMED_RGB) as readonly NamedColor[];

function isNamed(name: string): name is NamedColor {
  return Object.hasOwn(NAMED_RGB, name);
}

export function parseColor(written: string): Color | undefined {
  const name = written.toLowerCase().replace(/grey$/, 'gray');
  if (isNamed(name)) return name;
  // MiniMessage reads the digits as one number, so #f00 is #000f00 and not the CSS shorthand.
  return /^#[0-9a-f]{1,6}$/.test(name) ? fromRgb(toRgb(name as Color)) : undefined;
}

export function toRgb(color: Color): number {
  return isNamed(color) ? NAMED_RGB[color] : Number.parseInt(color.slice(1), 16);
}

export function fromRgb(rgb: number): Color {
  return `#${rgb.toString(16).padStart(6, '0')}`;
}
