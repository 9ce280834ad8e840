interface CoreGlobals {
  $send(channel: string, payload: object): unknown;
}

/** Installs the contract's `console`, on top of the `log` channel. Evaluated in the plugin's realm. */
export function installConsole(name: string): void {
  const { $send } = globalThis as unknown as CoreGlobals;

  function text(value: unknown): string {
    try {
      return String(value);
    } catch {
      return '?';
    }
  }

  function logger(level: string): (...values: unknown[]) => void {
    // The log cuts a line shorter still, but would never see one that is over the limit of a frame.
    return (...values) =>
      void $send('log', { level, message: `[${name}] ${values.map(text).join(' ')}`.slice(0, 16_384) });
  }

  Object.assign(globalThis, {
    console: { log: logger('INFO'), info: logger('INFO'), warn: logger('WARN'), error: logger('ERROR') },
  });
}
