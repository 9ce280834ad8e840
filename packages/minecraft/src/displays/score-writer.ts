import type { Component } from '@yeow/game';
import { playPacketId } from '../wire/protocol.ts';

const SET_SCORE = playPacketId('scoreboard_score');
const TAG = { end: 0, byte: 1, string: 8, list: 9, compound: 10 };

const fieldStart = (type: number, key: string) => Uint8Array.of(type, 0, key.length, ...Buffer.from(key));
const TEXT = fieldStart(TAG.string, 'text');
const COLOR = fieldStart(TAG.string, 'color');
const EXTRA = fieldStart(TAG.list, 'extra');

/** With these, a packet takes less than `MAX_PACKET_BYTES`. */
const MAX_SPANS = 32;
const MAX_SPAN_LENGTH = 128;
const MAX_NAME_LENGTH = 127;
const MAX_PACKET_BYTES = 32 * 1024;
const SLAB_BYTES = 8 * MAX_PACKET_BYTES;

/** Packets are cut from this one after another, and it is replaced when it is full. */
let slab = Buffer.allocUnsafe(SLAB_BYTES);
let used = 0;

/**
 * A score's packet, written by hand because a sidebar for each player makes thousands a tick. Undefined unless the
 * names are short ASCII and the text is short spans with colours and decorations alone.
 */
export function writeScore(entry: string, objective: string, value: number, text?: Component): Buffer | undefined {
  if (text && !isPlain(text, true)) return undefined;
  if (used + MAX_PACKET_BYTES > SLAB_BYTES) [slab, used] = [Buffer.allocUnsafe(SLAB_BYTES), 0];
  const out = slab;
  let at = varint(out, used, SET_SCORE);
  at = name(out, at, entry);
  at = at && name(out, at, objective);
  if (at === 0) return undefined;
  at = varint(out, at, value);
  out[at++] = text ? 1 : 0;
  if (text) {
    out[at++] = TAG.compound;
    at = compound(out, at, text);
  }
  // It has no number format of its own.
  out[at++] = 0;
  const packet = out.subarray(used, at);
  used = at;
  return packet;
}

function isPlain(component: Component, mayHaveSpans: boolean): boolean {
  if (!('text' in component) || component.text.length > MAX_SPAN_LENGTH) return false;
  const { click, hover, font, insertion, shadow, extra } = component;
  if ((click ?? hover ?? font ?? insertion ?? shadow) !== undefined) return false;
  return !extra || (mayHaveSpans && extra.length <= MAX_SPANS && extra.every((span) => isPlain(span, false)));
}

// Each of these writes at `start`, and gives the offset after what it wrote.

function compound(out: Buffer, start: number, component: Component): number {
  const { color, bold, italic, underlined, strikethrough, obfuscated, extra } = component;
  let at = string(out, copy(out, start, TEXT), (component as { text: string }).text);
  if (color !== undefined) at = string(out, copy(out, at, COLOR), color);
  if (bold !== undefined) at = flag(out, at, 'bold', bold);
  if (italic !== undefined) at = flag(out, at, 'italic', italic);
  if (underlined !== undefined) at = flag(out, at, 'underlined', underlined);
  if (strikethrough !== undefined) at = flag(out, at, 'strikethrough', strikethrough);
  if (obfuscated !== undefined) at = flag(out, at, 'obfuscated', obfuscated);
  if (extra?.length) {
    at = copy(out, at, EXTRA);
    out[at++] = TAG.compound;
    at = out.writeInt32BE(extra.length, at);
    for (const span of extra) at = compound(out, at, span);
  }
  out[at++] = TAG.end;
  return at;
}

/** For so few bytes, a loop is quicker than `set`. */
function copy(out: Buffer, start: number, bytes: Uint8Array): number {
  for (let index = 0; index < bytes.length; index++) out[start + index] = bytes[index] as number;
  return start + bytes.length;
}

function flag(out: Buffer, start: number, key: string, value: boolean): number {
  out[start] = TAG.byte;
  const at = string(out, start + 1, key);
  out[at] = value ? 1 : 0;
  return at + 1;
}

/** In Java's modified UTF-8: each UTF-16 unit alone, and NUL in two bytes. */
function string(out: Buffer, start: number, text: string): number {
  let at = start + 2;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    if (unit > 0 && unit < 0x80) {
      out[at++] = unit;
      continue;
    }
    if (unit < 0x800) out[at++] = 0xc0 | (unit >> 6);
    else {
      out[at++] = 0xe0 | (unit >> 12);
      out[at++] = 0x80 | ((unit >> 6) & 0x3f);
    }
    out[at++] = 0x80 | (unit & 0x3f);
  }
  out[start] = (at - start - 2) >> 8;
  out[start + 1] = at - start - 2;
  return at;
}

/** 0 for a name that is long or not ASCII. */
function name(out: Buffer, start: number, text: string): number {
  if (text.length > MAX_NAME_LENGTH) return 0;
  let at = start;
  out[at++] = text.length;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    if (unit >= 0x80) return 0;
    out[at++] = unit;
  }
  return at;
}

function varint(out: Buffer, start: number, value: number): number {
  let at = start;
  let rest = value >>> 0;
  for (; rest >= 0x80; rest >>>= 7) out[at++] = rest | 0x80;
  out[at++] = rest;
  return at;
}
