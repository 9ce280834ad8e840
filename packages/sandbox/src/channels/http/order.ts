import type { Failure, JsonObject } from '@yeow/frames';
import { textField } from '../fields.ts';
import { type HeaderLists, MAX_BODY_BYTES, readBody, readHeaders } from './message.ts';

/** A request that has been checked. It is plain data, so that it can cross to another thread. */
export interface Order {
  readonly url: string;
  readonly method: string;
  readonly headers: HeaderLists;
  readonly body: Uint8Array;
  readonly redirect: 'follow' | 'manual' | 'error';
  readonly responseEncoding: 'utf8' | 'base64';
  readonly maxResponseBytes: number;
  readonly connectTimeoutMs: number;
  readonly readTimeoutMs: number;
  /** For the whole of it, which a server that sends a byte now and then would otherwise never end. */
  readonly deadlineMs: number;
}

export type Outcome = { status: number; headers: Record<string, string>; body: string } | Failure;

const CONNECT_TIMEOUT_MS = 5000;
const READ_TIMEOUT_MS = 10_000;
const MAX_TIMEOUT_MS = 24 * 60 * 60 * 1000;

export function readOrder(args: JsonObject, userAgent: string, deadlineMs: number): Order {
  const url = URL.parse(textField(args, 'url'));
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw new Error('"url" must be a whole URL that starts with http:// or https://');
  }
  const method = textField(args, 'method', 'GET').toUpperCase();
  if (!/^[A-Z-]+$/.test(method) || method === 'CONNECT') throw new Error('"method" must be one such as GET or POST');
  const timeout = args.timeout ?? 0;
  if (typeof timeout !== 'number' || timeout < 0) throw new Error('"timeout" must be a number of milliseconds');
  const redirect = args.redirect ?? 'follow';
  if (redirect !== 'follow' && redirect !== 'manual' && redirect !== 'error') {
    throw new Error('"redirect" must be "follow", "manual" or "error"');
  }
  const timeoutMs = Math.min(Math.ceil(timeout), MAX_TIMEOUT_MS);

  return {
    url: url.href,
    method,
    headers: { accept: ['*/*'], 'user-agent': [userAgent], ...basicAuthorization(url), ...readHeaders(args) },
    body: method === 'GET' || method === 'HEAD' ? new Uint8Array() : readBody(args),
    redirect,
    responseEncoding: args.responseType === 'base64' ? 'base64' : 'utf8',
    maxResponseBytes: MAX_BODY_BYTES,
    connectTimeoutMs: timeoutMs || CONNECT_TIMEOUT_MS,
    readTimeoutMs: timeoutMs || READ_TIMEOUT_MS,
    deadlineMs: Math.max(deadlineMs, 2 * timeoutMs),
  };
}

/** Names the request without what may be secret: credentials, the query, and a token in the path, as a webhook has. */
export function failureOf({ url }: JsonObject, cause: string): Failure {
  if (typeof url !== 'string') return { err: `The request failed: ${cause}` };
  const parsed = URL.parse(url);
  const shown = parsed?.host
    ? `${parsed.protocol}//${parsed.host}${parsed.pathname.replace(/[^/]{24,}/g, '…')}`
    : JSON.stringify(url.replace(/^.*@/s, '').replace(/[?#].*/s, ''));
  return { err: `The request to ${shown.slice(0, 200)} failed: ${cause}` };
}

function basicAuthorization({ username, password }: URL): HeaderLists {
  if (username === '' && password === '') return {};
  // A parsed URL is ASCII, in which each escape stands for one byte.
  return { authorization: [`Basic ${btoa(unescape(`${username}:${password}`))}`] };
}
