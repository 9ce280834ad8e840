import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { Refusal } from './refusal.ts';

const MAX_MIB = 512;
const TIMEOUT_MS = 120_000;

export function isUrl(source: string): boolean {
  return /^https?:\/\//i.test(source);
}

/** A URL as messages show it, without the parts that may hold a secret. */
export function showUrl(url: string): string {
  return url.replace(/\/\/[^/]*@/, '//').replace(/[?#].*/s, '');
}

export async function download(url: string, path: string, stop: AbortSignal): Promise<void> {
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  try {
    if (!URL.canParse(url)) throw new Error('it is not a valid URL');
    if (new URL(url).username) throw new Error('a URL cannot carry a user name');
    const { ok, status, body } = await fetch(url, { signal: AbortSignal.any([stop, timeout]) });
    if (!ok || !body) {
      await body?.cancel();
      throw new Error(`the answer was HTTP ${status}`);
    }
    await pipeline(limited(body), createWriteStream(path, { flush: true }));
  } catch (error) {
    const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    const reason = timeout.aborted ? `it took over ${TIMEOUT_MS / 1000} s` : cause?.message || cause?.code || message;
    throw new Refusal(`${showUrl(url)}: cannot download it (${reason}).`);
  }
}

async function* limited(body: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  let bytes = 0;
  for await (const chunk of body) {
    bytes += chunk.length;
    if (bytes > MAX_MIB * 2 ** 20) throw new Error(`it is over the limit of ${MAX_MIB} MiB`);
    yield chunk;
  }
}
