/** A turn that is held this long passes on, so that no slow or nested transaction can keep the others for good. */
const MAX_TURN_MS = 1000;

/** For each key that is contended, the end of the last turn in its line. */
const lines = /* @__PURE__ */ new Map<string, Promise<void>>();

export const isContended = (key: string): boolean => lines.has(key);

/** Waits for all who asked for any of these keys before. Gives what ends the turn, which is safe to call twice. */
export async function takeTurn(keys: readonly string[]): Promise<() => void> {
  const { promise: ended, resolve } = Promise.withResolvers<void>();
  const earlier = keys.map((key) => lines.get(key));
  for (const key of keys) lines.set(key, ended);
  await Promise.all(earlier);

  const timer = setTimeout(end, MAX_TURN_MS);
  function end(): void {
    clearTimeout(timer);
    for (const key of keys) if (lines.get(key) === ended) lines.delete(key);
    resolve();
  }
  return end;
}
