import { entryName } from './assets.ts';

/** The SHA-256 sums that a manifest's `native` vouches for, by entry name. What is malformed vouches for nothing. */
export function declaredHashes(native: readonly unknown[]): Map<string, string> {
  const records = native.flatMap((service) => Object(service).files);
  const sums = records.flatMap((record) =>
    typeof record === 'object' && record !== null ? Object.entries(record) : [],
  );
  return new Map(sums.map(([path, hash]) => [entryName(path), String(hash).toLowerCase()]));
}
