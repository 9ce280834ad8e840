import { TaskError } from '@yeow/catalogue';
import { StorageError } from '@yeow/storage';
import type { Eventually } from '../actions/eventually.ts';

/** Passes a refusal by storage, or a failure of the disk, on to a task's sender: neither is a bug. */
export function explained<T>(result: Eventually<T>): Eventually<NoInfer<T>> {
  if (!(result instanceof Promise)) return result;
  return result.catch((error: unknown) => {
    const isOfTheDisk = error instanceof StorageError || (error instanceof Error && 'syscall' in error);
    throw isOfTheDisk ? new TaskError(error.message, 'IOException') : error;
  });
}
