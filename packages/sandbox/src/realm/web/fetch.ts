import type { Outcome } from '../../channels/http/order.ts';

interface CoreGlobals {
  $send(channel: string, operation: string, payload: object): { err: string } | null;
  _registerCallback(callback: (outcome: Outcome) => void): string;
  _unregisterCallback(id: string): void;
}

interface FetchOptions {
  readonly method?: string;
  readonly headers?: Record<string, unknown> | Iterable<[string, unknown]>;
  readonly body?: unknown;
  readonly encoding?: string;
  readonly redirect?: string;
  readonly timeout?: number;
  readonly signal?: AbortSignal | null;
}

/** The contract's `fetch`, on top of the `http` channel. */
export function makeFetch(): Record<string, unknown> {
  const { $send, _registerCallback, _unregisterCallback } = globalThis as unknown as CoreGlobals;

  /** `type` is the `content-type` for when the caller names none. */
  function contentOf({ body, encoding }: FetchOptions): { body?: string; encoding?: string; type?: string } {
    if (body === undefined || body === null) return {};
    if (typeof body === 'string') {
      return encoding === 'base64' ? { body, encoding } : { body, type: 'text/plain;charset=UTF-8' };
    }
    if (body instanceof ArrayBuffer) return { body: new Uint8Array(body).toBase64(), encoding: 'base64' };
    if (ArrayBuffer.isView(body)) {
      return { body: new Uint8Array(body.buffer, body.byteOffset, body.byteLength).toBase64(), encoding: 'base64' };
    }
    // By its tag, so that a polyfill's passes too.
    if (Object(body)[Symbol.toStringTag] === 'URLSearchParams') {
      return { body: `${body}`, type: 'application/x-www-form-urlencoded;charset=UTF-8' };
    }
    throw new TypeError('fetch: "body" must be text, bytes or URLSearchParams. For JSON, use JSON.stringify.');
  }

  function frameOf(url: unknown, options: FetchOptions): object {
    const { type, ...content } = contentOf(options);
    const given = options.headers ?? {};
    const headers: Record<string, unknown[]> = Object.create(null);
    for (const [name, value] of Symbol.iterator in given ? given : Object.entries(given)) {
      headers[name.toLowerCase()] = [...(headers[name.toLowerCase()] ?? []), value].flat();
    }
    if (type) headers['content-type'] ??= [type];
    const { method, redirect, timeout } = options;
    return { url: `${url}`, method, headers, ...content, redirect, timeout, responseType: 'base64' };
  }

  function responseOf({ status, headers, body }: Exclude<Outcome, { err: string }>): object {
    const ok = status >= 200 && status < 300;
    const byName = new Map(Object.entries(headers));
    const bytes = async (): Promise<Uint8Array> => Uint8Array.fromBase64(body);
    const text = async (): Promise<string> => new TextDecoder().decode(await bytes());
    return {
      ok,
      status,
      statusText: ok ? 'OK' : 'Error',
      headers: {
        get: (name: unknown) => byName.get(`${name}`.toLowerCase()),
        has: (name: unknown) => byName.has(`${name}`.toLowerCase()),
        entries: () => byName.entries(),
        [Symbol.iterator]: () => byName.entries(),
      },
      bytes,
      text,
      json: async () => JSON.parse(await text()),
      arrayBuffer: async () => (await bytes()).buffer,
      base64: async () => body,
    };
  }

  function fetch(url: unknown, options?: FetchOptions | null): Promise<object> {
    return new Promise((resolve, reject) => {
      const signal = options?.signal;
      if (signal?.aborted) throw signal.reason;
      const frame = frameOf(url, options ?? {});

      function onAbort(): void {
        $send('http', 'requestAsync', { abort: cb });
        reject(signal?.reason);
      }

      function settle(outcome: Outcome): void {
        signal?.removeEventListener('abort', onAbort);
        if ('err' in outcome) reject(new TypeError(outcome.err));
        else resolve(responseOf(outcome));
      }

      signal?.addEventListener('abort', onAbort);
      const cb = _registerCallback(settle);
      const refusal = $send('http', 'requestAsync', { ...frame, cb });
      if (!refusal) return;
      _unregisterCallback(cb);
      settle(refusal);
    });
  }

  return { fetch };
}
