import type { JsonObject } from '@yeow/frames';
import { textField } from '../fields.ts';

/** A frame's base64 field. Node skips what it cannot decode, which would turn a mistake into wrong bytes. */
export function bytesField(args: JsonObject, key: string): Buffer {
  const text = textField(args, key);
  const bytes = Buffer.from(text, 'base64');
  if (bytes.length !== Buffer.byteLength(text, 'base64')) throw new Error(`Bad frame: "${key}" is not base64`);
  return bytes;
}

/** The limit of a frame that holds this many bytes as base64, and a few other fields. */
export function frameBytesFor(bytes: number): number {
  return Math.ceil(bytes / 3) * 4 + 65_536;
}
