// What a plugin's realm has besides the language's built-ins. `tsconfig.plugin.json` brings this file in.

/** Writes to the server's log. Each value goes through `String`; `log` from `@yeow/api` shows objects as JSON. */
declare const console: Record<'log' | 'info' | 'warn' | 'error', (...values: unknown[]) => void>;

/** Calls `action` once, and returns an id for `clearTimeout`. */
declare function setTimeout<A extends unknown[]>(action: (...args: A) => unknown, delayMs?: number, ...args: A): string;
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
  constructor(label?: 'utf-8');
  decode(bytes?: ArrayBuffer | ArrayBufferView): string;
}

interface ErrorConstructor {
  stackTraceLimit: number;
}
