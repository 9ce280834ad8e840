import { encodingOf, type FsData, type FsEncoding, toBase64 } from '../encoding.ts';

/** What a request and an answer both have. */
export interface HttpContent {
  /** A list sends the header once for each value, as `set-cookie` needs. */
  readonly headers?: Readonly<Record<string, string | readonly string[]>>;
  /** Up to 32 MiB. For an object, use `JSON.stringify` and set `content-type`. */
  readonly body?: FsData;
  /** How to take a string body. `utf8` unless given. */
  readonly encoding?: FsEncoding;
}

export function contentFields({ headers, body, encoding }: HttpContent): object {
  const isText = typeof body === 'string' && encodingOf(encoding) !== 'base64';
  if (isText || body === undefined || body === null) return { headers, body };
  return { headers, body: toBase64(body, 'base64'), encoding: 'base64' };
}
