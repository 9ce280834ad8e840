interface CoreGlobals {
  $send(channel: string, payload: object): { err: string } | null;
  _registerCallback(callback: () => unknown, options: { persistent: boolean }): string;
  _unregisterCallback(id: string): void;
}

/** Installs the timer functions, on top of the `timer` channel. Evaluated in the plugin's realm. */
export function installTimers(): void {
  const { $send, _registerCallback, _unregisterCallback } = globalThis as unknown as CoreGlobals;
  const callbackOf = new Map<unknown, string>();
  let count = 0;

  function clear(id: unknown): void {
    const cb = callbackOf.get(id);
    if (cb === undefined) return;
    callbackOf.delete(id);
    _unregisterCallback(cb);
    $send('timer', { type: 'clear', cb });
  }

  function setter(type: 'timeout' | 'interval'): (action: unknown, delayMs?: unknown, ...args: unknown[]) => string {
    return (action, delayMs, ...args) => {
      if (typeof action !== 'function') throw new TypeError('A timer needs a function');
      const id = `${type[0]}${++count}`;
      const fire = (): unknown => {
        if (type === 'timeout') callbackOf.delete(id);
        return action(...args);
      };
      const delay = Math.min(Number(delayMs) || 0, Number.MAX_SAFE_INTEGER);
      const cb = _registerCallback(fire, { persistent: type === 'interval' });
      callbackOf.set(id, cb);
      const refusal = $send('timer', { type, cb, delay });
      if (!refusal) return id;
      clear(id);
      throw new RangeError(refusal.err);
    };
  }

  Object.assign(globalThis, {
    setTimeout: setter('timeout'),
    setInterval: setter('interval'),
    clearTimeout: clear,
    clearInterval: clear,
  });
}
