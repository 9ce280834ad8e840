import type * as Undici from 'undici';
import type { Order, Outcome } from './order.ts';

/** Never rejects. */
export type Client = (order: Order, signal?: AbortSignal) => Promise<Outcome>;

type Hop = Pick<Order, 'method' | 'headers' | 'body'> & { readonly url: URL };

interface Reply {
  status: number;
  headers: Record<string, string>;
  readonly chunks: Buffer[];
}

/**
 * Makes the HTTP client. The thread behind sync requests evaluates its text, so it can use nothing from this module.
 *
 * It has its own time-outs and redirects, since undici's timers are only right to a second, and its redirects take a
 * POST that leads back to its own URL for a loop.
 */
export function makeClient({ Agent, interceptors }: typeof Undici): Client {
  const MAX_REDIRECTS = 20;
  const REDIRECTS = [301, 302, 303, 307, 308];
  const OF_THE_ORIGIN = /^(host|cookie)$|auth|token|secret|key/;
  const SLICE_BYTES = 65_536;
  const dispatcher = new Agent({
    allowH2: false,
    connections: 256,
    connectTimeout: 60_000,
    headersTimeout: 0,
    bodyTimeout: 0,
  }).compose(interceptors.decompress({ skipErrorResponses: false, maxSize: 2 ** 26 }));

  function exchange({ url, method, headers, body }: Hop, order: Order, signal: AbortSignal): Promise<Reply> {
    signal.throwIfAborted();
    const { promise, resolve, reject } = Promise.withResolvers<Reply>();
    const reply: Reply = { status: 0, headers: {}, chunks: [] };
    let receivedBytes = 0;
    let controller: Undici.Dispatcher.DispatchController | undefined;
    let failure: Error | undefined;
    let timer: NodeJS.Timeout | undefined;

    function fail(error: Error): void {
      failure ??= error;
      reject(failure);
      controller?.abort(failure);
    }

    function allow(waitMs: number, lack: string): void {
      clearTimeout(timer);
      // The thread may only have been busy, so what has arrived meanwhile is read first.
      const own = setTimeout(() => {
        setImmediate(() => timer === own && fail(new Error(`timed out, with no ${lack} for ${waitMs} ms`)));
      }, waitMs);
      timer = own;
    }

    function* slices(): Generator<Uint8Array> {
      for (let at = 0; at < body.length; at += SLICE_BYTES) {
        allow(order.readTimeoutMs, 'answer');
        yield body.subarray(at, at + SLICE_BYTES);
      }
    }

    const onAbort = (): void => fail(signal.reason);
    signal.addEventListener('abort', onAbort);
    allow(order.connectTimeoutMs, 'connection');
    const lines = Object.entries(headers).flatMap(([name, values]) => values.flatMap((value) => [name, value]));
    const content = body.length > 0 && { body: slices(), headers: [...lines, 'content-length', `${body.length}`] };
    const options = { origin: url.origin, path: url.pathname + url.search, method, headers: lines, ...content };
    // undici takes any iterable as a body, although its types do not say so.
    dispatcher.dispatch(options as Undici.Dispatcher.DispatchOptions, {
      onRequestStart(started) {
        controller = started;
        if (failure) started.abort(failure);
        else allow(order.readTimeoutMs, 'answer');
      },
      onResponseStart(_, status, received) {
        allow(order.readTimeoutMs, 'data');
        reply.status = status;
        reply.headers = Object.fromEntries(Object.entries(received).map(([name, v]) => [name, [v].flat().join(', ')]));
      },
      onResponseData(_, chunk) {
        allow(order.readTimeoutMs, 'data');
        receivedBytes += chunk.length;
        if (receivedBytes <= order.maxResponseBytes) reply.chunks.push(chunk);
        else fail(new Error(`the response is past the limit of ${order.maxResponseBytes} bytes`));
      },
      onResponseEnd: () => resolve(reply),
      onResponseError(_, error: NodeJS.ErrnoException) {
        // Servers label an empty body as compressed too, which zlib takes for one that was cut short.
        if (error.code === 'Z_BUF_ERROR' && receivedBytes === 0) resolve(reply);
        else reject(error);
      },
    });
    return promise.finally(() => {
      clearTimeout(timer);
      timer = undefined;
      signal.removeEventListener('abort', onAbort);
    });
  }

  function redirected(from: Hop, status: number, location: string): Hop {
    const url = URL.parse(Buffer.from(location, 'latin1').toString(), from.url.href);
    if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
      throw new Error('it was redirected to something other than an http or https URL');
    }
    const becomesGet = status === 303 ? from.method !== 'HEAD' : status <= 302 && from.method === 'POST';
    const isKept = ([name]: [string, unknown]): boolean =>
      !(becomesGet && name.startsWith('content-')) && !(url.origin !== from.url.origin && OF_THE_ORIGIN.test(name));
    const headers = Object.fromEntries(Object.entries(from.headers).filter(isKept));
    return becomesGet ? { url, headers, method: 'GET', body: new Uint8Array() } : { ...from, url, headers };
  }

  function causeOf(error: NodeJS.ErrnoException): string {
    // A host with several addresses fails once for each.
    if (error instanceof AggregateError) return error.errors.map(causeOf).join(', ');
    return error.code?.startsWith('Z_') ? `the response is badly compressed (${error.message})` : error.message.trim();
  }

  return async (order, cancelled) => {
    const stop = new AbortController();
    const deadline = setTimeout(() => stop.abort(new Error(`it took over ${order.deadlineMs} ms`)), order.deadlineMs);
    cancelled?.addEventListener('abort', () => stop.abort(new Error('it was aborted')));
    try {
      let hop: Hop = { ...order, url: new URL(order.url) };
      for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
        const { status, headers, chunks } = await exchange(hop, order, stop.signal);
        if (!REDIRECTS.includes(status) || headers.location === undefined || order.redirect === 'manual') {
          return { status, headers, body: Buffer.concat(chunks).toString(order.responseEncoding) };
        }
        if (order.redirect === 'error') return { err: 'it was redirected, and "redirect" is "error"' };
        hop = redirected(hop, status, headers.location);
      }
      return { err: `it was redirected over ${MAX_REDIRECTS} times` };
    } catch (error) {
      return { err: causeOf(error as Error) || 'the connection was lost' };
    } finally {
      clearTimeout(deadline);
    }
  };
}
