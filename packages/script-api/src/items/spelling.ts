/**
 * An item's name and lore. The game keeps how a text looks, not how it was spelled: `§r§6Menu` is read back as `§6Menu`.
 * Scripts know their items by comparing these texts, so a spelling that would be lost is kept in the item's pdc.
 */
import type { Item } from '../handles.ts';
import { type Message, toLegacyText, toMessage } from '../text/messages.ts';
import { withMeta, withPdc } from './facts.ts';

const KEYS = { displayName: 'yeow:spelling.v1/name', lore: 'yeow:spelling.v1/lore' };
type Field = keyof typeof KEYS;

const linesOf = (item: Item, field: Field): string[] => [item.meta?.[field] ?? []].flat();

export function readLines(item: Item, field: Field): string[] {
  const lines = linesOf(item, field);
  const kept = item.meta?.pdc?.[KEYS[field]];
  // It counts only while the text is the one that it was kept for, which a plugin may have changed since.
  const prefix = JSON.stringify(lines);
  return kept?.startsWith(prefix) ? JSON.parse(kept.slice(prefix.length)) : lines;
}

export function withLines(item: Item, field: Field, lines: readonly Message[]): Item {
  const markup = lines.map((line) => toMessage(line));
  const changed = withMeta(item, field === 'lore' ? { lore: markup } : { displayName: markup[0] });
  const [shown, spelled] = [JSON.stringify(linesOf(changed, field)), JSON.stringify(lines.map(toLegacyText))];
  return withPdc(changed, KEYS[field], shown === spelled ? undefined : shown + spelled);
}
