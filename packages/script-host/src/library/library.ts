import { mkdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { type Log, Turns } from '@yeow/catalogue';
import { holdBundler } from '@yeow/sandbox';
import type { Clock } from '@yeow/scheduler';
import type { PrepareRun } from '../program.ts';
import { compileSource } from './compile.ts';
import { discover, type Found, nameIn } from './discovery.ts';
import { messageOf } from './fault.ts';
import { followLinks } from './file-finder.ts';
import { byKey, isWithin, keyOf, SCRIPTS_FOLDER } from './names.ts';
import { type Commit, Script, type ScriptState } from './script.ts';
import { Watcher } from './watcher.ts';

export const MAX_SCRIPTS = 100;
const MAX_WAITING_COMMANDS = 32;
/** An author who has saved once is likely to save again within this time. */
const KEEP_BUNDLER_MS = 10 * 60_000;

export interface ScriptInfo {
  readonly id: string;
  /** Its entry, from the server's folder. */
  readonly file: string;
  readonly state: ScriptState;
  /** Why it is not running or, if it is, why its files are not what runs. */
  readonly cause: string | undefined;
}

export interface LibraryOptions {
  readonly prepare: PrepareRun;
  readonly log: Log;
  readonly clock: Clock;
}

/** What an operator's command came to. The log has a line already if `isLogged`. */
export interface Answer {
  readonly text: string;
  readonly isLogged: boolean;
}

export type Operation = 'load' | 'unload' | 'reload';

/** A script, and what is known of its files. */
interface Entry {
  readonly script: Script;
  found: Found;
  inputs: readonly string[];
  /** Its files may differ from what was last compiled. */
  isStale: boolean;
  hasFault: boolean;
}

/** Keeps the runs in step with the scripts folder, and with what operators ask for, one piece of work at a time. */
export class Library implements AsyncDisposable {
  readonly #options: LibraryOptions;
  readonly #turns = new Turns();
  readonly #entries = new Map<string, Entry>();
  /** The keys that an operator has unloaded. They outlast the files, which a checkout may remove for a while. */
  readonly #unloaded = new Set<string>();
  #notices = new Set<string>();
  #serverDir = '';
  #watcher: Watcher | undefined;
  #bundlerHold: Disposable | undefined;
  #changed: string[] = [];
  #isDisposed = false;

  constructor(options: LibraryOptions) {
    this.#options = options;
  }

  get scripts(): ScriptInfo[] {
    return this.#inOrder().map(({ script: { id, state, cause }, found }) => ({
      id,
      file: nameIn(this.#serverDir, 'entry' in found ? found.entry : found.path),
      state,
      cause,
    }));
  }

  /** Why other things in the folder are not scripts. */
  get notices(): string[] {
    return [...this.#notices];
  }

  /** Loads every script, and from then on follows the folder. It never rejects. */
  open(serverDir: string): Promise<void> {
    return this.#inTurn(async () => {
      const { clock, log } = this.#options;
      this.#serverDir = await followLinks(resolve(serverDir));
      const folder = join(this.#serverDir, SCRIPTS_FOLDER);
      // If this fails, so does reading the folder, which reports it.
      await mkdir(folder, { recursive: true }).catch(() => {});
      if (this.#isDisposed) return;
      this.#watcher = new Watcher(folder, { clock, log, onSettled: (paths) => this.#onChanged(paths) });
      await this.#watcher.start();
      await this.#catchUp();
    });
  }

  /** Carries out an operator's command on one script, or on all. */
  async operate(operation: Operation, id?: string): Promise<Answer[]> {
    const remark = (text: string): Answer[] => [{ text, isLogged: false }];
    if (this.#turns.size >= MAX_WAITING_COMMANDS) return remark('Too many commands are waiting. Try again shortly.');
    return this.#turns.take(async () => {
      if (!this.#watcher || this.#isDisposed) return remark('Scripts are not running.');
      const lines = await this.#survey([]);
      const named = id === undefined ? undefined : this.#entries.get(keyOf(id));
      const chosen = (id === undefined ? this.#inOrder() : named ? [named] : []).filter(({ script: { state } }) =>
        operation === 'load' ? state !== 'running' : state !== 'unloaded',
      );
      if (operation === 'unload') {
        for (const { script } of chosen) {
          this.#unloaded.add(keyOf(script.id));
          lines.push(await script.unload('an operator unloaded it'));
        }
      } else {
        for (const { script } of chosen) this.#unloaded.delete(keyOf(script.id));
        lines.push(...(await this.#refresh(chosen, true)));
      }
      const answers = lines.map((text) => ({ text, isLogged: true }));
      return chosen.length > 0 ? answers : [...answers, ...remark(explainIdleness(operation, id, named?.script))];
    });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#isDisposed = true;
    const closings = this.#inOrder().map(({ script }) => script.close('the server is stopping'));
    await Promise.all([...closings, this.#watcher?.[Symbol.asyncDispose](), this.#turns.settled]);
    this.#bundlerHold?.[Symbol.dispose]();
  }

  #inOrder(): Entry[] {
    return [...this.#entries].sort(([a], [b]) => byKey(a, b)).map(([, entry]) => entry);
  }

  #inTurn(work: () => Promise<unknown>): Promise<void> {
    return this.#turns.take(async () => {
      try {
        if (!this.#isDisposed) await work();
      } catch (error) {
        this.#options.log.error(`Could not bring ${SCRIPTS_FOLDER}/ up to date: ${messageOf(error)}`);
      }
    });
  }

  #onChanged(paths: readonly string[]): void {
    if (this.#changed.length === 0) void this.#inTurn(() => this.#catchUp());
    this.#changed = this.#changed.concat(paths);
  }

  async #catchUp(): Promise<void> {
    await this.#survey(this.#changed.splice(0));
    const due = this.#inOrder().filter((entry) => entry.isStale && entry.script.state !== 'unloaded');
    await this.#refresh(
      due.filter((entry) => !this.#isStirring(entry)),
      false,
    );
  }

  #isStirring(entry: Pick<Entry, 'found' | 'inputs'>): boolean {
    return concerns(entry, this.#watcher?.unsettled ?? []);
  }

  /** Reads the folder, unloads what has left it, and marks what is stale. Resolves to what was logged. */
  async #survey(changed: readonly string[]): Promise<string[]> {
    const { prepare, log } = this.#options;
    const { scripts, strays } = await discover(this.#serverDir);
    const lines: string[] = [];
    for (const [key, entry] of this.#entries) {
      const found = scripts.get(key);
      // What a faulty script lacks may be any file that has come.
      entry.isStale ||=
        entry.hasFault || concerns(entry, changed) || JSON.stringify(found) !== JSON.stringify(entry.found);
      if (this.#isStirring(entry)) continue;
      if (found) entry.found = found;
      else {
        lines.push(await entry.script.unload('its file is gone'));
        this.#entries.delete(key);
      }
    }
    const isNews = (path: string, notice: string) =>
      !this.#notices.has(notice) && !this.#watcher?.unsettled.some((it) => isWithin(path, it));
    const notices = strays
      .filter(({ path, notice }) => this.#notices.has(notice) || isNews(path, notice))
      .map((it) => it.notice);
    for (const [key, found] of scripts) {
      if (this.#entries.has(key) || this.#isDisposed) continue;
      if (this.#entries.size >= MAX_SCRIPTS) {
        notices.push(
          `${nameIn(this.#serverDir, found.path)}: a server runs ${MAX_SCRIPTS} scripts at most. Merge some.`,
        );
        continue;
      }
      const script = new Script(found.id, { prepare, log, inTurn: (work) => void this.#inTurn(work) });
      if (this.#unloaded.has(key)) script.state = 'unloaded';
      this.#entries.set(key, { script, found, inputs: [], isStale: true, hasFault: false });
    }
    for (const notice of notices) if (!this.#notices.has(notice)) log.warn(`Skipped ${notice}`);
    this.#notices = new Set(notices);
    return lines;
  }

  /** Compiles and prepares side by side, and loads in order. Resolves to what was logged. */
  async #refresh(entries: readonly Entry[], isForced: boolean): Promise<string[]> {
    const lines: string[] = [];
    for (const readied of entries.map((entry) => this.#ready(entry, isForced))) {
      const line = await (await readied)?.();
      if (line !== undefined) lines.push(line);
    }
    await this.#watcher?.follow(this.#inOrder().flatMap(({ inputs }) => inputs));
    return lines;
  }

  async #ready(entry: Entry, isForced: boolean): Promise<Commit | undefined> {
    const { script, found } = entry;
    entry.isStale = false;
    if (this.#isDisposed) return undefined;
    if ('fault' in found) return script.refuse(found.fault, isForced);
    this.#keepBundler();
    const result = await compileSource(found, this.#serverDir);
    entry.inputs = result.inputs;
    entry.hasFault = 'fault' in result;
    if ('fault' in result) return script.refuse(result.fault, isForced);
    return script.offer(result.program, nameIn(this.#serverDir, found.entry), isForced);
  }

  #keepBundler(): void {
    const kept = new DisposableStack();
    kept.use(holdBundler());
    kept.use(this.#options.clock.after(KEEP_BUNDLER_MS, () => kept.dispose()));
    this.#bundlerHold?.[Symbol.dispose]();
    this.#bundlerHold = kept;
  }
}

function concerns({ found, inputs }: Pick<Entry, 'found' | 'inputs'>, paths: readonly string[]): boolean {
  const read = new Set(inputs);
  return paths.some((path) => read.has(path) || isWithin(found.path, path) || path === dirname(found.path));
}

function explainIdleness(operation: Operation, id: string | undefined, script: Script | undefined): string {
  if (id === undefined) return `There is no script to ${operation}.`;
  if (!script) return `There is no script "${id}". Type /qs list to see them.`;
  if (operation === 'load') return `Script ${script.id} is running already.`;
  return `Script ${script.id} is unloaded${operation === 'unload' ? ' already.' : `. Type /qs load ${script.id}.`}`;
}
