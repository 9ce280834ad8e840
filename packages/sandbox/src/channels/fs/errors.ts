import { getSystemErrorMap } from 'node:util';
import type { Job } from './queue.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'not found',
  EEXIST: 'already exists',
};

/** Has the system's errors name the path as the plugin gave it. Their own messages hold absolute paths. */
export function* about<Result>(path: string, job: () => Job<Result>): Job<Result> {
  try {
    return yield* job();
  } catch (error) {
    const { code, errno = 0 } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw new Error(`${CAUSES[code] ?? getSystemErrorMap().get(errno)?.[1] ?? code}: ${path}`);
  }
}

/** An error that `about` completes with the path. */
export function refusal(cause: string): Error {
  return Object.assign(new Error(cause), { code: cause });
}

/** `about` for work that is over in one slice. */
export function atOnce<Result>(path: string, work: () => Result): Job<Result> {
  return about(path, function* () {
    yield;
    return work();
  });
}
