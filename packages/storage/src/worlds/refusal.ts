import { StorageError } from '../storage-error.ts';

/** Turns what the disk throws into a refusal that says what was being done, such as `open the world "lobby"`. */
export async function trying<T>(what: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    throw cause instanceof StorageError
      ? cause
      : new StorageError(`Cannot ${what}: ${(cause as Error).message}`, { cause });
  }
}
