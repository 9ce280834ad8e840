export type { Color, NamedColor } from './color.ts';
export type { Click, Component, Hover, Style } from './component.ts';
export { parseLegacy, toLegacy } from './legacy.ts';
export { parseMessage, parseText } from './message.ts';
export { toPlain } from './runs.ts';
