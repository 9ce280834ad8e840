import minecraftData from 'minecraft-data';
import { MINECRAFT_VERSION } from '../materials/materials.ts';
import type { Component, Style, Translation } from './component.ts';

/** Text in one style. */
export interface Run {
  readonly text: string;
  readonly style: Style;
}

/**
 * A translation may show an argument many times, and that argument may be a translation, so a short message can
 * stand for an endless one. Reading stops after this many UTF-16 units, each component counting as one more.
 */
const MAX_READ_UNITS = 262_144;

const ENGLISH: Readonly<Record<string, string>> = minecraftData(MINECRAFT_VERSION).language;

/** What a reader of English sees, in order. */
export function* runsOf(root: Component): Generator<Run> {
  const pending: [Component, Style][] = [[root, {}]];
  let unitsLeft = MAX_READ_UNITS;
  for (let next = pending.pop(); next && unitsLeft > 0; next = pending.pop()) {
    const [component, inherited] = next;
    const style = inherit(component, inherited);
    const text = ownText(component).slice(0, unitsLeft);
    if (text !== '') yield { text, style };
    const pattern = 'translate' in component ? patternOf(component) : '';
    const children = [...('translate' in component ? fill(pattern, component.with) : []), ...(component.extra ?? [])];
    for (const child of children.reverse()) pending.push([child, style]);
    unitsLeft -= text.length + pattern.length + children.length;
  }
}

export function toPlain(component: Component): string {
  return Array.from(runsOf(component), (run) => run.text).join('');
}

function inherit(own: Style, parent: Style): Style {
  return {
    color: own.color ?? parent.color,
    obfuscated: own.obfuscated ?? parent.obfuscated,
    bold: own.bold ?? parent.bold,
    strikethrough: own.strikethrough ?? parent.strikethrough,
    underlined: own.underlined ?? parent.underlined,
    italic: own.italic ?? parent.italic,
  };
}

function ownText(component: Component): string {
  if ('text' in component) return component.text;
  if ('keybind' in component) return component.keybind;
  return 'selector' in component ? component.selector : '';
}

function patternOf({ translate: key, fallback = key }: Translation): string {
  return (Object.hasOwn(ENGLISH, key) ? ENGLISH[key] : undefined) ?? fallback;
}

/** Fills in `%s`, `%2$s` and `%%`. Like the game, it shows the bare pattern when an argument is missing. */
function fill(pattern: string, args: readonly Component[] = []): Component[] {
  let nextArg = 0;
  const parts = pattern.split(/(%%|%(?:\d+\$)?s)/).map((piece, at) => {
    if (at % 2 === 0) return { text: piece };
    if (piece === '%%') return { text: '%' };
    return args[piece === '%s' ? nextArg++ : Number(piece.slice(1, -2)) - 1];
  });
  return parts.every((part) => part !== undefined) ? parts : [{ text: pattern }];
}

/** For a name that goes into the log, where a line break would forge a line. */
export const onOneLine = (text: string): string => text.replace(/\p{Cc}/gu, ' ');
