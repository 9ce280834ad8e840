import { NbtError } from './tag.ts';

const MAX_BYTES = 0xffff;
const RECENT_STRINGS = 2048;

// Java's modified UTF-8 encodes each UTF-16 unit by itself, so an emoji takes six bytes. NUL takes two.
const sizeOfUnit = (unit: number) => (unit >= 1 && unit < 0x80 ? 1 : unit < 0x800 ? 2 : 3);

export function sizeOfString(text: string): number {
  let size = 0;
  for (let i = 0; i < text.length; i++) size += sizeOfUnit(text.charCodeAt(i));
  if (size > MAX_BYTES) throw new NbtError(`a string of ${size} bytes is over NBT's limit of ${MAX_BYTES}`);
  return 2 + size;
}

export function writeString(text: string, buffer: Buffer, offset: number): number {
  let at = offset + 2;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    const size = sizeOfUnit(unit);
    if (size === 1) buffer[at++] = unit;
    else {
      if (size === 3) buffer[at++] = 0xe0 | (unit >> 12);
      buffer[at++] = size === 3 ? 0x80 | ((unit >> 6) & 0x3f) : 0xc0 | (unit >> 6);
      buffer[at++] = 0x80 | (unit & 0x3f);
    }
  }
  buffer.writeUInt16BE(at - offset - 2, offset);
  return at;
}

/** Short strings read lately, by a hash of their bytes. */
const recent = new Array<string>(RECENT_STRINGS).fill('');

/** The same keys and block names come again and again, and making each anew is the dearest part of parsing. */
function asciiAt(buffer: Buffer, start: number, end: number): string {
  if (end - start > 48) return buffer.toString('latin1', start, end);
  let hash = 0;
  for (let at = start; at < end; at++) hash = (hash * 31 + (buffer[at] as number)) & (RECENT_STRINGS - 1);
  const known = recent[hash] as string;
  let isSame = known.length === end - start;
  for (let i = 0; isSame && i < known.length; i++) isSame = known.charCodeAt(i) === buffer[start + i];
  if (!isSame) recent[hash] = buffer.toString('latin1', start, end);
  return recent[hash] as string;
}

export function readString(buffer: Buffer, offset: number): { value: string; size: number } {
  const size = 2 + buffer.readUInt16BE(offset);
  const end = offset + size;
  if (end > buffer.length) throw new NbtError('the NBT ends inside a string');
  let at = offset + 2;
  while (at < end && (buffer[at] as number) < 0x80) at++;
  let value = asciiAt(buffer, offset + 2, at);
  while (at < end) {
    const lead = buffer[at++] as number;
    // Java never writes four bytes, but tools that use plain UTF-8 do.
    const following = lead < 0x80 ? 0 : Math.clz32(~lead << 24) - 1;
    let code = lead < 0x80 ? lead : lead & (0x3f >> following);
    let isSound = lead < 0x80 || (following >= 1 && following <= 3 && at + following <= end);
    for (let i = 0; isSound && i < following; i++) {
      const next = buffer[at++] as number;
      isSound = next >> 6 === 2;
      code = (code << 6) | (next & 0x3f);
    }
    if (!isSound || code > 0x10ffff) throw new NbtError(`the string at byte ${offset} of the NBT is not UTF-8`);
    value += String.fromCodePoint(code);
  }
  return { value, size };
}
