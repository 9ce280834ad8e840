import type { CloneOutcome } from './host.ts';
import type { Kit } from './lazy.ts';

export function makeBasics({ host, fail }: Kit): Record<string, unknown> {
  const MAX_RANDOM_BYTES = 65_536;
  const { reportError } = globalThis as unknown as { reportError(error: unknown): void };

  function recode(direction: 'atob' | 'btoa', args: unknown[], problem: string): string {
    if (args.length === 0) throw new TypeError(`${direction} needs a string`);
    return host('recode', direction, `${args[0]}`) ?? fail('InvalidCharacterError', problem);
  }

  return {
    atob: (...args: unknown[]) => recode('atob', args, 'The text is not base64'),
    btoa: (...args: unknown[]) => recode('btoa', args, 'The text has a character above U+00FF'),

    queueMicrotask(action: unknown): void {
      if (typeof action !== 'function') throw new TypeError('queueMicrotask needs a function');
      // Not `Promise.resolve().then`, since a polyfill of `Promise` may be built on this.
      void (async () => {
        await undefined;
        try {
          action();
        } catch (error) {
          reportError(error);
        }
      })();
    },

    structuredClone(...args: [unknown?, { transfer?: Iterable<ArrayBuffer> }?]): unknown {
      if (args.length === 0) throw new TypeError('structuredClone needs a value');
      const transfer = [...(args[1]?.transfer ?? [])];
      if (!transfer.every((item) => item instanceof ArrayBuffer))
        fail('DataCloneError', 'Only buffers can be transferred');
      const outcome: CloneOutcome = { kind: 'copied', value: undefined };
      host('clone', args[0], transfer, outcome);
      if (outcome.kind === 'threw') throw outcome.value;
      return outcome.kind === 'refused' ? fail('DataCloneError', `${outcome.value}`) : outcome.value;
    },

    crypto: {
      randomUUID: () => host('randomUuid'),
      getRandomValues(array: ArrayBufferView): ArrayBufferView {
        const isOfIntegers = ArrayBuffer.isView(array) && /int\d/i.test(Reflect.get(array, Symbol.toStringTag));
        if (!isOfIntegers) fail('TypeMismatchError', 'getRandomValues needs a typed array of integers');
        const { buffer, byteOffset, byteLength } = array;
        if (byteLength > MAX_RANDOM_BYTES)
          fail('QuotaExceededError', `It can fill ${MAX_RANDOM_BYTES} bytes at a time`);
        new Uint8Array(buffer, byteOffset, byteLength).set(Uint8Array.fromBase64(host('randomBase64', byteLength)));
        return array;
      },
    },

    performance: { timeOrigin: host('timeOrigin'), now: () => host('now') },
  };
}
