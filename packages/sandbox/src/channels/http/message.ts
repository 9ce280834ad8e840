import type * as Http from 'node:http';
import { isObject, type JsonObject } from '@yeow/frames';
import { loadLibrary } from '../../library.ts';
import { textField } from '../fields.ts';
import { bytesField } from '../util/base64.ts';

/** Of a body that a plugin sends, and of one that it fetches. */
export const MAX_BODY_BYTES = 32 * 1024 * 1024;

/** With lower-case names. */
export type HeaderLists = Record<string, string[]>;

/** These say where a message ends. A wrong one would let its body pass for the next message, so they are ours to set. */
const FRAMING = new Set(['content-length', 'transfer-encoding', 'trailer']);

/** The `headers` of a frame. An error never quotes a value, which may be a secret. */
export function readHeaders({ headers = null }: JsonObject): HeaderLists {
  if (headers !== null && (!isObject(headers) || Array.isArray(headers))) {
    throw new Error('"headers" must be an object of names and values');
  }
  const http: typeof Http = loadLibrary('node:http');
  const lists: HeaderLists = Object.create(null);
  for (const [given, values] of Object.entries(headers ?? {})) {
    const name = given.toLowerCase();
    if (FRAMING.has(name)) continue;
    for (const value of Array.isArray(values) ? values : [values]) {
      if (value === null) continue;
      if (typeof value === 'object') throw new Error(`The header ${JSON.stringify(given)} must be text`);
      http.validateHeaderName(given);
      http.validateHeaderValue(given, String(value));
      lists[name] ??= [];
      lists[name].push(String(value));
    }
  }
  return lists;
}

/** The `body` of a frame, as its `encoding` says. */
export function readBody(args: JsonObject): Buffer {
  const isBase64 = args.encoding === 'base64' && typeof args.body === 'string';
  const body = isBase64 ? bytesField(args, 'body') : Buffer.from(textField(args, 'body', ''));
  if (body.length > MAX_BODY_BYTES) throw new Error(`"body" is past the limit of ${MAX_BODY_BYTES} bytes`);
  return body;
}

export function wholeNumberField(args: JsonObject, key: string, fallback: number, min: number, max: number): number {
  const value = args[key] ?? fallback;
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
  throw new Error(`"${key}" must be a whole number from ${min} to ${max}, not ${JSON.stringify(value)}`);
}
