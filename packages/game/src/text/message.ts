import type { Message } from '@yeow/catalogue';
import type { Component } from './component.ts';
import { hasLegacyCode, parseLegacy } from './legacy.ts';
import { parseMiniMessage } from './mini-message.ts';

/** A message object nested deeper than this loses its arguments. */
const MAX_MESSAGE_DEPTH = 16;

/** Reads MiniMessage or, if the string holds a `§` code anywhere, legacy text. Never throws. */
export function parseText(source: string): Component {
  return hasLegacyCode(source) ? parseLegacy(source) : parseMiniMessage(source);
}

export function parseMessage(message: Message): Component {
  return parseNested(message, 1);
}

function parseNested(message: Message | number, depth: number): Component {
  if (typeof message === 'number') return { text: String(message) };
  if (typeof message === 'string') return parseText(message);
  if (!message?.key) return parseText(message?.text ?? '');
  const args = depth < MAX_MESSAGE_DEPTH ? (message.args ?? []) : [];
  return { translate: message.key, ...(args.length > 0 && { with: args.map((arg) => parseNested(arg, depth + 1)) }) };
}
