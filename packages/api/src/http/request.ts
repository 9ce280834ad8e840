import { ask } from '../channels.ts';
import { encodingOf, type FsData, type FsEncoding } from '../encoding.ts';
import { contentFields, type HttpContent } from './content.ts';

/** What to send, and how to take the answer. */
export interface RequestOptions extends HttpContent {
  /** `GET` unless given. */
  readonly method?: string;
  /** Makes the answer's body a string. */
  readonly responseEncoding?: FsEncoding;
  /** Milliseconds to wait for the connection (5,000 unless given), and then for each piece of the answer (10,000). */
  readonly timeout?: number;
}

/** A server's answer, after any redirects. */
export interface HttpResponse<Body extends FsData = FsData> {
  /** Such as 200 or 404. */
  readonly status: number;
  /** With lower-case names. Repeated values are joined by `, `. */
  readonly headers: Readonly<Record<string, string | undefined>>;
  /** All of it, up to 32 MiB. */
  readonly body: Body;
}

/**
 * Makes an HTTP request. It needs the permission `http:requestAsync`, as `fetch` does. It rejects only if no answer
 * came: a status of 404 or 500 is an answer.
 *
 * @example
 * const { status, body } = await request('https://example.com/motd', { responseEncoding: 'utf8' });
 */
export function request(
  url: string,
  options?: RequestOptions & { readonly responseEncoding?: undefined },
): Promise<HttpResponse<Uint8Array>>;
/** Makes an HTTP request, and gives the answer's body as a string. */
export function request(
  url: string,
  options: RequestOptions & { readonly responseEncoding: FsEncoding },
): Promise<HttpResponse<string>>;
/** Makes an HTTP request. The answer's body is a string with `responseEncoding`, and bytes without. */
export function request(url: string, options?: RequestOptions): Promise<HttpResponse>;
export async function request(url: string, options: RequestOptions = {}): Promise<HttpResponse> {
  const { method, timeout } = options;
  const encoding = encodingOf(options.responseEncoding);
  const responseType = encoding === 'utf8' ? 'text' : 'base64';
  const frame = { url, method, timeout, responseType, ...contentFields(options) };
  const response = await ask<HttpResponse<string>>('http', 'requestAsync', frame);
  return encoding ? response : { ...response, body: Uint8Array.fromBase64(response.body) };
}
