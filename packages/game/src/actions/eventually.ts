/** A result that is there at once unless something had to wait. Keeping it plain spares the usual case a promise. */
export type Eventually<T> = T | Promise<T>;

export function andThen<T, R>(value: Eventually<T>, next: (value: T) => Eventually<R>): Eventually<R> {
  return value instanceof Promise ? value.then(next) : next(value);
}
