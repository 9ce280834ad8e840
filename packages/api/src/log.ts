import { realm } from './realm.ts';

const MAX_CAUSES = 5;

/** Writes to the server's log. Arguments are joined by spaces, with plain objects and arrays as JSON. */
export class Logger {
  readonly #prefix: string | undefined;

  /** `prefix` starts each line exactly as given. Without one, it is `[<plugin>] `. */
  constructor(prefix?: string) {
    this.#prefix = prefix;
  }

  /** Logs something routine. */
  info(...values: unknown[]): void {
    this.#write('INFO', values);
  }

  /** Logs something that the operator should look at. */
  warn(...values: unknown[]): void {
    this.#write('WARN', values);
  }

  /** Logs a failure. For a caught error and its stack, see {@link logError}. */
  error(...values: unknown[]): void {
    this.#write('ERROR', values);
  }

  #write(level: string, values: unknown[]): void {
    const prefix = this.#prefix ?? `[${realm.__plugin.name}] `;
    realm.$send('log', { level, message: prefix + values.map(describe).join(' ') });
  }
}

/**
 * The plugin's logger, which starts each line with the plugin's name.
 *
 * @example
 * log.info('Loaded', homes.size, 'homes');
 */
export const log: Logger = /* @__PURE__ */ new Logger();

/** Logs a caught error with its stack and its causes. `context` says what the plugin was doing. */
export function logError(error: unknown, context?: string): void {
  const chain = [error];
  for (let link = error; link instanceof Error && link.cause !== undefined && chain.length <= MAX_CAUSES; ) {
    link = link.cause;
    chain.push(link);
  }
  const [thrown, ...causes] = chain.map((link) =>
    link instanceof Error ? { message: link.message, stack: link.stack } : { message: describe(link), stack: '' },
  );
  realm.$send('debug', { t: 'reportError', p: { ...thrown, context, ...(causes.length > 0 && { causes }) } });
}

export function describe(value: unknown): string {
  try {
    const isData = typeof value === 'object' && value !== null && value.toString === Object.prototype.toString;
    return isData || Array.isArray(value) ? JSON.stringify(value) : String(value);
  } catch {
    return '?';
  }
}
