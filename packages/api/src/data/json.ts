export function encode(key: string, value: unknown): string {
  const text: string | undefined = JSON.stringify(value);
  if (text === undefined) throw new TypeError(`The value for "${key}" is ${typeof value}, which JSON cannot hold.`);
  return text;
}

/** Text that is not JSON was stored raw, and comes back as it is. */
export function decode<T>(text: string | null): T | null {
  try {
    return text === null ? null : JSON.parse(text);
  } catch {
    return text as T;
  }
}

/** Half a surrogate pair may be replaced on its way to the server, which would make two keys one. */
export function wholeKey(key: string): string {
  if (typeof key !== 'string' || key.isWellFormed()) return key;
  throw new TypeError(`The key ${JSON.stringify(key)} has half of a surrogate pair. Was an emoji cut in two?`);
}
