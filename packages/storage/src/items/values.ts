import { bigintOf, type Tag, tag } from '../nbt/index.ts';

/** Vanilla takes a number of any type where it expects one. */
export function numberOf(from: Tag | undefined): number | undefined {
  if (from?.type === 'long') return Number(bigintOf(from.value));
  return typeof from?.value === 'number' ? from.value : undefined;
}

/** From four ints, or from the dashed form. */
export function uuidOf(from: Tag | undefined): string | undefined {
  if (from?.type === 'string') return from.value;
  if (from?.type !== 'intArray' || from.value.length !== 4) return undefined;
  const digits = from.value.map((part) => (part >>> 0).toString(16).padStart(8, '0')).join('');
  return digits.replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

export function uuidTag(uuid: string): Tag {
  const parts = uuid.replaceAll('-', '').match(/.{8}/g) ?? [];
  return tag(
    'intArray',
    parts.map((part) => Number.parseInt(part, 16) | 0),
  );
}
