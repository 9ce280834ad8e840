import { isSameRow, type Row } from './rows.ts';

/** Undefined stands for no row. */
export interface RowChange<R, Key = string> {
  readonly key: Key;
  readonly before: R | undefined;
  readonly after: R | undefined;
}

/** Rows by key, which remember what they were when their changes were last taken. */
export class Table<R extends Row, Key extends string = string> {
  readonly #rows = new Map<Key, R>();
  readonly #earlier = new Map<Key, R | undefined>();
  readonly #changing: (change: RowChange<R, Key>) => void;

  /** `changing` is called before each change, and may refuse it by throwing. */
  constructor(changing: (change: RowChange<R, Key>) => void) {
    this.#changing = changing;
  }

  get rows(): ReadonlyMap<Key, R> {
    return this.#rows;
  }

  get(key: Key): R | undefined {
    return this.#rows.get(key);
  }

  set(key: Key, after: R | undefined): void {
    const before = this.#rows.get(key);
    if (isSameRow(before, after)) return;
    this.#changing({ key, before, after });
    if (!this.#earlier.has(key)) this.#earlier.set(key, before);
    if (after === undefined) this.#rows.delete(key);
    else this.#rows.set(key, after);
  }

  /** Leaves out a row that has come back to what it was. */
  takeChanges(): RowChange<R, Key>[] {
    if (this.#earlier.size === 0) return [];
    const changes = Array.from(this.#earlier, ([key, before]) => ({ key, before, after: this.#rows.get(key) }));
    this.#earlier.clear();
    return changes.filter(({ before, after }) => !isSameRow(before, after));
  }
}
