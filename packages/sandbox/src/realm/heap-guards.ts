type Fill = (
  this: ArrayLike<unknown> & { BYTES_PER_ELEMENT?: number },
  value: unknown,
  start?: unknown,
  end?: unknown,
) => unknown;

/** Closes gaps through which memory would get past the watchdog. Evaluated in the plugin's realm. */
export function installHeapGuards(limitMb: number, setting: string): void {
  const SLICE = 2 ** 20;
  const { apply, construct } = Reflect;
  const { max, min, trunc } = Math;

  function indexIn(length: number, given: unknown, absent: number): number {
    const index = given === undefined ? absent : trunc(given as number) || 0;
    return index < 0 ? max(length + index, 0) : min(index, length);
  }

  function requireRoom(maker: string, bytes: number): void {
    const neededMb = trunc(bytes / 2 ** 20);
    if (neededMb > limitMb) throw new RangeError(`${maker} needs ${neededMb} MB, where ${setting} allows ${limitMb}.`);
  }

  // V8 cannot interrupt `fill`, so `new Array(1e9).fill(0)` would abort the server. Between two slices it can,
  // and what cannot fit is not begun.
  for (const prototype of [Array.prototype, Object.getPrototypeOf(Uint8Array.prototype)]) {
    const native: Fill = prototype.fill;
    const sliced: { fill: Fill } = {
      fill(value, ...range) {
        if (!(this?.length > SLICE)) return apply(native, this, [value, range[0], range[1]]);
        const { length } = this;
        const [start, end] = [indexIn(length, range[0], 0), indexIn(length, range[1], length)];
        requireRoom('fill', (end - start) * (this.BYTES_PER_ELEMENT ?? 8));
        for (let at = start; at < end; at += SLICE) apply(native, this, [value, at, min(at + SLICE, end)]);
        return this;
      },
    };
    prototype.fill = sliced.fill;
  }

  // Nor `Array.from({ length: 1e9 })`, unless it calls a function. Its thread would grow on after being given up.
  Array.from = new Proxy(Array.from, {
    apply(native, self, args) {
      const length: unknown = args[1] === undefined && args[0]?.length;
      if (typeof length === 'number') requireRoom('Array.from', length * 8);
      return apply(native, self, args);
    },
  });

  // Shared memory counts for no thread. An ordinary buffer beside it does, and takes no room while nothing touches it.
  const counterweights = new WeakMap<SharedArrayBuffer, ArrayBuffer>();
  const Counted = new Proxy(SharedArrayBuffer, {
    construct(target, args, newTarget) {
      const shared: SharedArrayBuffer = construct(target, args, newTarget);
      counterweights.set(shared, new ArrayBuffer(shared.maxByteLength));
      return shared;
    },
  });
  SharedArrayBuffer.prototype.constructor = globalThis.SharedArrayBuffer = Counted;
}
