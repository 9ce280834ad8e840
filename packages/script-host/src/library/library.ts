import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { type Log, Turns } from '@yeow/catalogue';
import { holdBundler } from '@yeow/sandbox';
import type { Clock } from '@yeow/scheduler';
import type { PrepareRun } from '../program.ts';
import { Changes } from './changes.ts';
import { compileSource } from './compile.ts';
import { messageOf } from './fault.ts';
import { followLinks } from './file-finder.ts';
import { isPython, nameIn, SCRIPTS_FOLDER } from './names.ts';
import { concerns, type Listing, Roster } from './roster.ts';
import type { Commit, Script, ScriptState } from './script.ts';
import { placeTypings } from './typings.ts';

export const MAX_WAITING_COMMANDS = 32;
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
  /** False leaves a change of the files unnoticed until an operator's command. */
  readonly isWatching?: boolean;
}

export type Operation = 'load' | 'unload' | 'reload';

/** What an operator's command came to: the lines that it logged, and why it did nothing, if so. */
export interface Answer {
  readonly logged: readonly string[];
  readonly remark?: string;
}

interface Folder {
  readonly serverDir: string;
  readonly roster: Roster;
  readonly changes: Changes;
}

/** Keeps the runs in step with the scripts folder and with what operators ask, one piece of work at a time. */
export class Library implements AsyncDisposable {
  readonly #options: LibraryOptions;
  readonly #turns = new Turns();
  #folder: Folder | undefined;
  #bundlerHold: Disposable | undefined;
  /** What has changed, while a catch-up waits for its turn. */
  #changed: string[] | undefined;
  #isDisposed = false;

  constructor(options: LibraryOptions) {
    this.#options = options;
  }

  get scripts(): ScriptInfo[] {
    if (!this.#folder) return [];
    const { serverDir, roster } = this.#folder;
    return roster.all.map(({ script: { id, state, cause }, found }) => {
      return { id, file: nameIn(serverDir, 'entry' in found ? found.entry : found.path), state, cause };
    });
  }

  /** Whether a command would have to wait for its turn. */
  get isBusy(): boolean {
    return this.#turns.size > 0;
  }

  /** Why other things in the folder are not scripts. */
  get notices(): string[] {
    return this.#folder?.roster.notices ?? [];
  }

  /** Loads every script, and from then on follows the folder. It never rejects. */
  open(givenDir: string): Promise<void> {
    return this.#inTurn(async () => {
      const { prepare, clock, log, isWatching = true } = this.#options;
      const serverDir = await followLinks(resolve(givenDir));
      const path = join(serverDir, SCRIPTS_FOLDER);
      await mkdir(path, { recursive: true }).catch((error) => log.warn(`Could not make ${path}: ${messageOf(error)}`));
      if (isWatching) await placeTypings(path);
      if (this.#isDisposed) return;
      const roster = new Roster(serverDir, { prepare, log, inTurn: (work) => void this.#inTurn(work) });
      const changes = new Changes(path, { clock, log, isWatching, onSettled: (paths) => this.#onChanged(paths) });
      this.#folder = { serverDir, roster, changes };
      await changes.start();
      await this.#catchUp([]);
    });
  }

  /** Carries out an operator's command on one script, or on all. It reads the folder afresh, watched or not. */
  async operate(operation: Operation, id?: string): Promise<Answer> {
    if (this.#turns.size >= MAX_WAITING_COMMANDS) return { logged: [], remark: 'Too many commands wait. Try again.' };
    return this.#turns.take(async () => {
      const folder = this.#folder;
      if (!folder || this.#isDisposed) return { logged: [], remark: 'Scripts are not running.' };
      const logged = await folder.roster.survey([], () => []);
      const named = id === undefined ? folder.roster.all : [folder.roster.find(id) ?? []].flat();
      const chosen = named.filter(({ script }) => script.state !== (operation === 'load' ? 'running' : 'unloaded'));
      if (operation !== 'unload') logged.push(...(await this.#refresh(folder, chosen, true)));
      else for (const { script } of chosen) logged.push(await script.unload('an operator unloaded it'));
      // The survey may have found more than the command is about.
      this.#onChanged([]);
      return chosen.length > 0 ? { logged } : { logged, remark: explainIdleness(operation, id, named[0]?.script) };
    });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#isDisposed = true;
    const { roster, changes } = this.#folder ?? {};
    await Promise.all([roster?.close('the server is stopping'), changes?.[Symbol.asyncDispose](), this.#turns.settled]);
    this.#bundlerHold?.[Symbol.dispose]();
  }

  #inTurn(work: () => Promise<unknown>): Promise<void> {
    return this.#turns.take(async () => {
      try {
        if (!this.#isDisposed) await work();
      } catch (error) {
        this.#options.log.error(`Could not follow ${SCRIPTS_FOLDER}/: ${messageOf(error)}`);
      }
    });
  }

  #onChanged(paths: readonly string[]): void {
    if (!this.#changed) void this.#inTurn(() => this.#catchUp(this.#takeChanged()));
    this.#changed = [...(this.#changed ?? []), ...paths];
  }

  #takeChanged(): string[] {
    const changed = this.#changed ?? [];
    this.#changed = undefined;
    return changed;
  }

  async #catchUp(changed: readonly string[]): Promise<void> {
    if (!this.#folder) return;
    const { roster, changes } = this.#folder;
    await roster.survey(changed, () => changes.unsettled);
    const stale = roster.all.filter(({ isStale, script }) => isStale && script.state !== 'unloaded');
    await this.#refresh(this.#folder, stale, false);
  }

  /**
   * Loads in order, and readies each script beside the one before it. A crowd of starting threads would keep running
   * scripts from the cores for so long that the watchdog took them for stuck. Resolves to what was logged.
   */
  async #refresh(folder: Folder, listings: readonly Listing[], isForced: boolean): Promise<string[]> {
    const logged: string[] = [];
    const ready = (listing?: Listing) => listing && this.#ready(folder, listing, isForced);
    let readied = ready(listings[0]);
    for (let index = 1; readied; index++) {
      const next = ready(listings[index]);
      const line = await (await readied)?.();
      readied = next;
      if (line !== undefined) logged.push(line);
    }
    await folder.changes.follow(folder.roster.inputs);
    return logged;
  }

  async #ready({ serverDir, changes }: Folder, listing: Listing, isForced: boolean): Promise<Commit | undefined> {
    const { script, found } = listing;
    // The scripts before it may have taken seconds, so what has settled meanwhile is not yet in the listing.
    const unsurveyed = (): string[] => [...changes.unsettled, ...(this.#changed ?? [])];
    const mustWait = (): boolean => this.#isDisposed || (!isForced && concerns(listing, unsurveyed()));
    if (mustWait()) return undefined;
    listing.isStale = false;
    if ('fault' in found) return script.refuse(found.fault, isForced);

    if (!isPython(found.entry)) this.#keepBundler();
    const result = await compileSource(found, serverDir);
    listing.hasFault = 'fault' in result;
    // A failed build stops short of some files, which may be the ones to come back.
    listing.inputs = listing.hasFault ? [...new Set([...listing.inputs, ...result.inputs])] : result.inputs;
    // It may have read a file that was being written.
    listing.isStale = mustWait();
    if (listing.isStale) return undefined;
    if ('fault' in result) return script.refuse(result.fault, isForced);
    return script.offer(result.program, nameIn(serverDir, found.entry), isForced);
  }

  #keepBundler(): void {
    const kept = new DisposableStack();
    kept.use(holdBundler());
    kept.use(this.#options.clock.after(KEEP_BUNDLER_MS, () => kept.dispose()));
    this.#bundlerHold?.[Symbol.dispose]();
    this.#bundlerHold = kept;
  }
}

function explainIdleness(operation: Operation, id: string | undefined, script: Script | undefined): string {
  if (id === undefined) return `There is no script to ${operation}.`;
  if (!script) return `The script "${id}" is unknown. Type /qs list to see them.`;
  if (operation === 'load') return `Script ${script.id} is running already.`;
  return `Script ${script.id} is unloaded${operation === 'unload' ? ' already.' : `. Type /qs load ${script.id}.`}`;
}
