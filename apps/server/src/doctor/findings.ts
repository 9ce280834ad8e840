import { sep } from 'node:path';
import { type Log, TaskError } from '@yeow/catalogue';
import { type Place, StorageError } from '@yeow/engine';
import { PackageError } from '@yeow/fs-assets';
import { StartError } from '../folder/index.ts';

/** With a problem, the server would refuse something or lose it. */
export type Severity = 'problem' | 'warning' | 'note';

export interface Finding {
  readonly severity: Severity;
  /** Stays the same from version to version, unlike the words. */
  readonly kind: string;
  readonly message: string;
  readonly remedy: string;
  readonly count?: number;
  /** What the count is made of, the commonest first. */
  readonly counts?: readonly { readonly name: string; readonly count: number }[];
  /** Those nearest to the world's spawn. */
  readonly places?: readonly Place[];
}

export interface Section {
  readonly subject: string;
  /** What was found to be there, such as `2 scripts`. */
  summary: string;
  readonly findings: Finding[];
}

export interface Report {
  /** Of this format. */
  readonly version: 1;
  readonly dir: string;
  readonly totals: Readonly<Record<Severity, number>>;
  readonly sections: readonly Section[];
}

/** Of one kind in one section. A folder may have a bad file for each of its players. */
const MAX_LISTED = 20;

export const WONT_START = 'The server does not start until this is put right.';

/** Gathers one section's findings. Messages name files from the server's folder. */
export class Findings {
  summary = '';
  readonly #subject: string;
  readonly #dir: string;
  readonly #worst: Severity;
  readonly #listed: Finding[] = [];
  readonly #seen = new Map<string, { count: number; last: Finding }>();

  constructor(subject: string, dir: string, worst: Severity) {
    this.#subject = subject;
    this.#dir = dir;
    this.#worst = worst;
  }

  get section(): Section {
    const unlisted = [...this.#seen.values()].flatMap(({ count, last: { severity, kind, remedy } }): Finding[] =>
      count > MAX_LISTED ? [{ severity, kind, message: `...and ${count - MAX_LISTED} more.`, remedy }] : [],
    );
    return { subject: this.#subject, summary: this.summary, findings: [...this.#listed, ...unlisted] };
  }

  add(given: Severity, kind: string, message: string, remedy: string, more: Partial<Finding> = {}): void {
    const severity = given === 'problem' ? this.#worst : given;
    const local = (text: string): string => text.replaceAll(this.#dir + sep, '');
    const counts = more.counts && { counts: more.counts.map(({ name, count }) => ({ name: local(name), count })) };
    const last = { severity, kind, message: local(message), remedy: local(remedy), ...more, ...counts };
    const key = `${severity} ${kind}`;
    const count = (this.#seen.get(key)?.count ?? 0) + 1;
    this.#seen.set(key, { count, last });
    if (count <= MAX_LISTED) this.#listed.push(last);
  }

  /** Runs one of the server's own readers. Its refusal is a problem, and gives undefined. */
  async attempt<T>(kind: string, read: () => T, remedy = WONT_START): Promise<Awaited<T> | undefined> {
    try {
      return await read();
    } catch (error) {
      const isRefusal = [StartError, StorageError, PackageError, TaskError].some((type) => error instanceof type);
      if (!isRefusal && !(error as NodeJS.ErrnoException).syscall) throw error;
      this.add('problem', kind, (error as Error).message, remedy);
      return undefined;
    }
  }

  /** For a reader that tells the server's log. */
  log(kind: string, remedy: string): Log {
    return {
      info() {},
      warn: (message) => this.add('warning', kind, message, remedy),
      error: (message) => this.add('problem', kind, message, remedy),
    };
  }
}
