/**
 * A handler's result for a task that has taken its place in the order of things, but cannot be answered yet: a write
 * that waits for its commit, say. Unlike a promise, it does not hold the caller's lane.
 */
export class LateReply<T> {
  readonly result: Promise<T>;

  constructor(result: Promise<T>) {
    this.result = result;
  }
}
