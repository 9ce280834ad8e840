import type { Job } from './gzip.ts';

const MAX_JOBS = 10_000;

/** Runs a plugin's jobs one at a time, since Node's pool has four threads for the whole server and all of its files. */
export class JobQueue {
  readonly #maxBytes: number;
  #last: Promise<unknown> = Promise.resolve();
  #jobs = 0;
  #bytes = 0;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  add(job: Job): Promise<Buffer> {
    const { inputBytes } = job;
    if (this.#jobs >= MAX_JOBS || this.#bytes + inputBytes > this.#maxBytes) {
      const limit = this.#jobs >= MAX_JOBS ? MAX_JOBS : `util.max-input-bytes (${this.#maxBytes})`;
      throw new Error(`This plugin's waiting gzip calls are at ${limit}. Await some before making more.`);
    }
    this.#jobs++;
    this.#bytes += inputBytes;
    const output = this.#last.then(job.runOnPool);
    const release = (): void => {
      this.#jobs--;
      this.#bytes -= inputBytes;
    };
    this.#last = output.then(release, release);
    return output;
  }
}
