import { type Color, fromRgb, toRgb } from './color.ts';

/** The colour of the code point at `index`, in a stretch of `length` code points. */
export type Ramp = (index: number, length: number) => Color;

/** `phase`, from -1 to 1, slides the colours along the text; past the last comes the first again. */
export function gradient(colors: readonly Color[], phase: number): Ramp {
  const stops = phase < 0 ? colors.toReversed() : colors;
  const shift = phase < 0 ? 1 + phase : phase;
  const steps = stops.length - 1;
  return (index, length) => colorAt(stops, (length > 1 ? (index * steps) / (length - 1) : 0) + shift * steps);
}

/** The one colour found `phase` of the way along. From -1 to 0 it comes back from the last colour to the first. */
export function transition(colors: readonly Color[], phase: number): Color {
  const steps = colors.length - 1;
  return phase < 0 ? colorAt(colors.toReversed(), (1 + phase) * steps) : colorAt(colors, phase * steps);
}

/** One turn of the hue circle, starting `phase` tenths of a turn from red. */
export function rainbow(reversed: boolean, phase: number): Ramp {
  return (index, length) => {
    const turns = (reversed ? length - 1 - index : index) / length + phase / 10;
    const sixths = (turns - Math.floor(turns)) * 6;
    const channel = (peak: number): number => {
      const distance = Math.min(Math.abs(sixths - peak), 6 - Math.abs(sixths - peak));
      // The nudge keeps a whole number that rounding left a hair short from being truncated.
      return Math.trunc(255 * Math.max(0, Math.min(1, 2 - distance)) + 1e-6);
    };
    return fromRgb((channel(0) << 16) | (channel(2) << 8) | channel(4));
  };
}

function colorAt(stops: readonly Color[], position: number): Color {
  const from = toRgb(stops[Math.floor(position) % stops.length] as Color);
  const to = toRgb(stops[Math.ceil(position) % stops.length] as Color);
  const share = position % 1;
  const channel = (bits: number): number => {
    const start = (from >> bits) & 0xff;
    return Math.round(start + share * (((to >> bits) & 0xff) - start)) << bits;
  };
  return fromRgb(channel(16) | channel(8) | channel(0));
}
