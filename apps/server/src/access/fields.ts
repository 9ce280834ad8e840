// The values that vanilla's lists share.
import type { Profile } from '@yeow/engine';
import { EntryError, type Fields } from './list-file.ts';

/** Dashed and in lower case. Websites show UUIDs in either case, with or without dashes. */
export function normalUuid(text: unknown): string | undefined {
  const digits = typeof text === 'string' ? text.trim().toLowerCase().replaceAll('-', '') : '';
  return /^[0-9a-f]{32}$/.test(digits) ? digits.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-') : undefined;
}

/** An entry without a name goes by its UUID. */
export function readProfile(fields: Fields): Profile {
  const uuid = normalUuid(fields.uuid);
  if (!uuid) throw new EntryError('has no valid "uuid"');
  return { uuid, name: (typeof fields.name === 'string' && fields.name.trim()) || uuid };
}

/** Vanilla's `2030-01-31 18:00:00 +0100`, or ISO 8601. Without a zone a time is ambiguous, so it is not read. */
export function readDateMs(value: unknown): number | undefined {
  const match = /^(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)$/.exec(String(value).trim());
  const timeMs = match ? Date.parse(`${match[1]}T${match[2]}${match[3]}`) : Number.NaN;
  return Number.isNaN(timeMs) ? undefined : timeMs;
}

export function spellDate(timeMs: number): string {
  return new Date(timeMs).toISOString().replace(/T(.{8}).*/, ' $1 +0000');
}
