import { andThen, type Eventually } from '../actions/eventually.ts';

/** The lists as one, at once unless one of them has to wait. */
export function gather<T>(lists: readonly Eventually<readonly T[]>[]): Eventually<T[]> {
  const isWaiting = lists.some((list) => list instanceof Promise);
  return andThen(isWaiting ? Promise.all(lists) : (lists as (readonly T[])[]), (all) => all.flat());
}
