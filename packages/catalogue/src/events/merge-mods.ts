import type { CheckedItem } from '../item.ts';
import { amended } from './amended.ts';

interface Position {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** The mods that are not simply replaced. */
interface Lists {
  readonly blocks?: readonly Position[];
  readonly drops?: readonly CheckedItem[];
}

const keyOf = ({ x, y, z }: Position): string => `${x},${y},${z}`;

/** Node's own comparison would not do: a plugin's `tsc` reads this package, without Node's types. */
function isSameJson(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const keys = Object.keys({ ...a, ...b });
  return (
    Array.isArray(a) === Array.isArray(b) && keys.every((key) => isSameJson(Reflect.get(a, key), Reflect.get(b, key)))
  );
}

const hasSameMeta = (a: CheckedItem, b: CheckedItem): boolean => isSameJson(a.meta ?? {}, b.meta ?? {});

/**
 * A later mod replaces an earlier one. But a block that any handler has taken out of an explosion stays out, and changes
 * to drops add up. `shown` is the event as the later handler saw it, if that may have been without the earlier mods.
 */
export function mergeMods<M extends object>(earlier: M, later: M, shown: object = {}): M {
  const [before, after, seen]: readonly [Lists, Lists, Lists] = [earlier, later, shown];
  const merged = { ...earlier, ...later };
  if (before.blocks && after.blocks) {
    const left = new Set(before.blocks.map(keyOf));
    return { ...merged, blocks: after.blocks.filter((block) => left.has(keyOf(block))) };
  }
  if (!before.drops || !after.drops || !seen.drops) return merged;
  return { ...merged, drops: amended(before.drops, { shown: seen.drops, wanted: after.drops }, hasSameMeta) };
}

/** A handler that gives back the whole event means only what it has changed. The rest would undo others' mods. */
export function withoutEchoes<M extends object>(mods: M, answer: unknown, shown: object): M {
  const isReadOnly = (name: string): boolean => name !== 'cancelled' && name in shown && !(name in mods);
  if (!Object.keys(answer ?? {}).some(isReadOnly)) return mods;
  const changes = Object.entries(mods).filter(([name, value]) => !isSameJson(value, Reflect.get(shown, name)));
  return Object.fromEntries(changes) as M;
}
