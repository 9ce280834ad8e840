import { type Caller, LateReply, TaskError } from '@yeow/catalogue';
import { StorageError } from '@yeow/storage';
import type { Eventually } from '../actions/eventually.ts';
import { pluginOf } from './parts.ts';

const MAX_READING = 64;
/** A scan counts as this many reads of one key. */
const SCAN_WEIGHT = 8;

function explain(error: unknown): never {
  throw error instanceof StorageError ? new TaskError(error.message, 'IllegalStateException') : error;
}

/**
 * Turns the database's answers into replies that free the lane. The database serves everyone in one line, so a plugin
 * that has many reads in it already waits for the next: its flood then queues in its own lane, and delays nobody.
 */
export class Replies {
  readonly #reading = new Map<string, number>();

  /** Never holds the lane, since a write may wait for as long as the disk fails. */
  write<T>(committed: Promise<T>): LateReply<T> {
    return new LateReply(committed.catch(explain));
  }

  read<T>(caller: Caller, answer: Eventually<T>, weight = 1): Eventually<T> | LateReply<T> {
    if (!(answer instanceof Promise)) return answer;
    const plugin = pluginOf(caller);
    const result = answer.finally(() => this.#count(plugin, -weight)).catch(explain);
    return this.#count(plugin, weight) < MAX_READING ? new LateReply(result) : result;
  }

  scan<T>(caller: Caller, answer: Eventually<T>): Eventually<T> | LateReply<T> {
    return this.read(caller, answer, SCAN_WEIGHT);
  }

  #count(plugin: string, weight: number): number {
    const reading = (this.#reading.get(plugin) ?? 0) + weight;
    this.#reading.set(plugin, reading);
    return reading;
  }
}
