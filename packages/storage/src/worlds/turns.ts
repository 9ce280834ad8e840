export type InTurn = <T>(keys: readonly string[], work: () => Promise<T>) => Promise<T>;

/** Work runs after all earlier work that shares a key with it. It takes its keys at once, so it cannot deadlock. */
export function turns(): InTurn {
  const last = new Map<string, Promise<void>>();
  return (keys, work) => {
    const result = Promise.all(keys.map((key) => last.get(key))).then(work);
    const release = () => {
      for (const key of keys) if (last.get(key) === done) last.delete(key);
    };
    const done: Promise<void> = result.then(release, release);
    for (const key of keys) last.set(key, done);
    return result;
  };
}
