import type { Log } from '@yeow/catalogue';
import { VERSION } from './format.ts';
import { type Change, KEYS_PER_TASK, type Store } from './store.ts';

/** With the version, they fill a task. */
const CHANGES_PER_TASK = KEYS_PER_TASK - 1;
/** What one tick hands over, and so what is sure to be committed together. It is more than a script has time to set. */
export const MAX_BATCH = { changes: 8 * CHANGES_PER_TASK, characters: 4 * 1024 * 1024 };
export const RETRY_TICKS = 20;
export const SLOW_COMMIT_TICKS = 200;

interface Unsaved {
  readonly value: string | null;
  /** False if the database is known not to have the key, so that removing it leaves nothing to write. */
  readonly mayBeStored: boolean;
}

/**
 * The changes that the database does not have yet, the last for each key. One batch is under way at a time: while the
 * disk is slow or failing, changes merge here, and take no more room than the properties themselves.
 */
export class WriteBehind {
  readonly #unsaved = new Map<string, Unsaved>();
  /** The batch that each key was last sent in, until that has settled. */
  readonly #sent = new Map<string, object>();
  readonly #store: Store;
  readonly #log: Log;
  readonly #subject: string;
  #ticksWaited = 0;
  #ticksToRetry = 0;
  #isTroubled = false;

  constructor(store: Store, log: Log, scriptName: string) {
    this.#store = store;
    this.#log = log;
    this.#subject = `The dynamic properties of ${scriptName}`;
  }

  get changes(): Change[] {
    return Array.from(this.#unsaved, ([key, { value }]) => ({ key, value }));
  }

  /** `existed` is whether the key had a value until now. */
  note({ key, value }: Change, existed: boolean): void {
    const mayBeStored = this.#unsaved.get(key)?.mayBeStored ?? existed;
    if (value === null && !mayBeStored && !this.#sent.has(key)) this.#unsaved.delete(key);
    else this.#unsaved.set(key, { value, mayBeStored });
  }

  tick(): void {
    if (this.#sent.size > 0) {
      if (++this.#ticksWaited === SLOW_COMMIT_TICKS) this.#report('The disk has not taken the last ones.');
    } else if (this.#unsaved.size > 0 && --this.#ticksToRetry <= 0) this.#send(MAX_BATCH);
  }

  /** Hands over all, and waits for no commit, since the disk may be failing. What was refused is in `changes` again. */
  async handOver(): Promise<void> {
    this.#send({ changes: Number.POSITIVE_INFINITY, characters: Number.POSITIVE_INFINITY });
    if (this.#sent.size > 0) await new Promise((resolve) => setImmediate(resolve));
  }

  #send(max: typeof MAX_BATCH): void {
    const changes: Change[] = [];
    let characters = 0;
    for (const [key, { value }] of this.#unsaved) {
      if (changes.length >= max.changes || characters >= max.characters) break;
      changes.push({ key, value });
      characters += key.length + (value?.length ?? 0);
      this.#unsaved.delete(key);
    }
    this.#ticksWaited = 0;
    for (let at = 0; at < changes.length; at += CHANGES_PER_TASK) this.#write(changes.slice(at, at + CHANGES_PER_TASK));
  }

  async #write(changes: readonly Change[]): Promise<void> {
    for (const { key } of changes) this.#sent.set(key, changes);
    const error = await this.#store.write([VERSION, ...changes]).catch((error: Error) => error);
    for (const { key, value } of changes) {
      if (this.#sent.get(key) !== changes) continue;
      this.#sent.delete(key);
      if (error) this.#unsaved.set(key, { value, ...this.#unsaved.get(key), mayBeStored: true });
    }
    if (error) {
      this.#ticksToRetry = RETRY_TICKS;
      this.#report(error.message);
    } else if (this.#isTroubled && this.#sent.size === 0 && this.#ticksToRetry <= 0) {
      this.#isTroubled = false;
      this.#log.info(`${this.#subject} are being saved again.`);
    }
  }

  #report(cause: string): void {
    if (!this.#isTroubled) this.#log.warn(`${this.#subject} wait in memory, and will be tried again. ${cause}`);
    this.#isTroubled = true;
  }
}
