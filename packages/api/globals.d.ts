// What a plugin's realm has besides the language's built-ins. `tsconfig.plugin.json` brings this file in.

/** Writes to the server's log. Each value goes through `String`; `log` from `@yeow/api` shows objects as JSON. */
declare const console: Record<'log' | 'info' | 'warn' | 'error', (...values: unknown[]) => void>;

/** Calls `action` once, and returns an id for `clearTimeout`. */
declare function setTimeout<A extends unknown[]>(action: (...args: A) => unknown, delayMs?: number, ...args: A): string;
/** Takes a promise's `resolve`. */
declare function setTimeout(action: (value: undefined) => unknown, delayMs?: number): string;
/** Calls `action` at a fixed rate, and returns an id for `clearInterval`. Firings that were missed are skipped. */
declare function setInterval<A extends unknown[]>(
  action: (...args: A) => unknown,
  delayMs?: number,
  ...args: A
): string;
declare function clearTimeout(id: string | undefined): void;
declare function clearInterval(id: string | undefined): void;

/** Logs an error with its stack. */
declare function reportError(error: unknown): void;

declare class TextEncoder {
  encode(text?: string): Uint8Array;
}

/** Reads UTF-8 only. */
declare class TextDecoder {
  constructor(label?: 'utf-8', options?: { fatal?: boolean; ignoreBOM?: boolean });
  decode(bytes?: ArrayBuffer | ArrayBufferView, options?: { stream?: boolean }): string;
}

declare function queueMicrotask(action: () => unknown): void;
declare function structuredClone<T>(value: T, options?: { transfer?: ArrayBuffer[] }): T;
declare function atob(base64: string): string;
declare function btoa(latin1: string): string;

declare const crypto: {
  randomUUID(): string;
  /** Fills up to 65,536 bytes of a typed array of integers. */
  getRandomValues<T extends ArrayBufferView>(array: T): T;
};

declare const performance: { readonly timeOrigin: number; now(): number };

declare class DOMException extends Error {
  constructor(message?: string, name?: string);
  readonly code: number;
}

declare class URL {
  constructor(url: string | URL, base?: string | URL);
  static canParse(url: string | URL, base?: string | URL): boolean;
  static parse(url: string | URL, base?: string | URL): URL | null;
  href: string;
  readonly origin: string;
  protocol: string;
  username: string;
  password: string;
  host: string;
  hostname: string;
  port: string;
  pathname: string;
  search: string;
  readonly searchParams: URLSearchParams;
  hash: string;
  toJSON(): string;
}

declare class URLSearchParams {
  constructor(init?: string | Record<string, string> | Iterable<readonly [string, string]>);
  readonly size: number;
  append(name: string, value: string): void;
  delete(name: string, value?: string): void;
  get(name: string): string | null;
  getAll(name: string): string[];
  has(name: string, value?: string): boolean;
  set(name: string, value: string): void;
  sort(): void;
  forEach(action: (value: string, name: string, params: this) => unknown): void;
  keys(): IteratorObject<string>;
  values(): IteratorObject<string>;
  entries(): IteratorObject<[string, string]>;
  [Symbol.iterator](): IteratorObject<[string, string]>;
}

declare class AbortController {
  readonly signal: AbortSignal;
  abort(reason?: unknown): void;
}

declare class AbortSignal {
  private constructor();
  static abort(reason?: unknown): AbortSignal;
  static any(signals: Iterable<AbortSignal>): AbortSignal;
  static timeout(delayMs: number): AbortSignal;
  readonly aborted: boolean;
  readonly reason: unknown;
  onabort: (() => unknown) | null;
  throwIfAborted(): void;
  addEventListener(type: 'abort', listener: () => unknown, options?: { once?: boolean; signal?: AbortSignal }): void;
  removeEventListener(type: 'abort', listener: () => unknown): void;
}

interface FetchOptions {
  method?: string;
  headers?: Record<string, string> | Iterable<readonly [string, string]>;
  body?: string | ArrayBuffer | ArrayBufferView | URLSearchParams | null;
  /** Takes a string body as base64. */
  encoding?: 'base64';
  /** `manual` gives the redirect itself as the answer, and `error` rejects. */
  redirect?: 'follow' | 'manual' | 'error';
  /** Milliseconds to wait for the connection, and then for each piece of the answer. */
  timeout?: number;
  signal?: AbortSignal | null;
}

/** An answer that has arrived whole. Its body can be read any number of times. */
interface FetchResponse {
  readonly ok: boolean;
  readonly status: number;
  readonly statusText: 'OK' | 'Error';
  readonly headers: Iterable<[string, string]> & { get(name: string): string | undefined; has(name: string): boolean };
  text(): Promise<string>;
  json(): Promise<unknown>;
  bytes(): Promise<Uint8Array>;
  arrayBuffer(): Promise<ArrayBuffer>;
  base64(): Promise<string>;
}

/** Makes an HTTP request. It needs the permission `http:requestAsync`. */
declare function fetch(url: string | URL, options?: FetchOptions): Promise<FetchResponse>;

interface ErrorConstructor {
  stackTraceLimit: number;
}
