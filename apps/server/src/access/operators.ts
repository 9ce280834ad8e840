import type { Operators, Profile } from '@yeow/engine';
import { readProfile } from './fields.ts';
import { EntryError, ListFile, type ListFormat } from './list-file.ts';

interface Operator extends Profile {
  readonly level: number;
  readonly bypassesPlayerLimit: boolean;
}

const format: ListFormat<Operator> = {
  file: 'ops.json',
  keyOf: ({ uuid }) => uuid,
  read(fields) {
    const level = String(fields.level ?? 4);
    if (!/^\d+$/.test(level)) throw new EntryError('has a "level" that is not a whole number from 0 to 4');
    const bypassesPlayerLimit = String(fields.bypassesPlayerLimit).toLowerCase() === 'true';
    return { ...readProfile(fields), level: Math.min(Number(level), 4), bypassesPlayerLimit };
  },
  // An entry that was made by hand keeps its level.
  write: (operator, present) => present ?? { ...operator },
};

/** Reads `ops.json`. Disposing waits for the writes under way. */
export async function loadOperators(
  dir: string,
): Promise<Required<Operators> & AsyncDisposable & { flush(): Promise<void> }> {
  const list = await ListFile.open(dir, format);
  return {
    has: (uuid) => list.get(uuid.toLowerCase()) !== undefined,
    levelOf: (uuid) => list.get(uuid.toLowerCase())?.level ?? 0,
    bypassesPlayerLimit: (uuid) => list.get(uuid.toLowerCase())?.bypassesPlayerLimit ?? false,
    list: () => list.all(),
    add: ({ uuid, name }, level = 4) => list.put({ uuid, name, level, bypassesPlayerLimit: false }),
    remove: (uuid) => list.remove(uuid.toLowerCase()),
    flush: () => list.flush(),
    [Symbol.asyncDispose]: () => list[Symbol.asyncDispose](),
  };
}
