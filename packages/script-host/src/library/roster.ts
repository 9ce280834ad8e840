import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { discover, type Found, type Stray } from './discovery.ts';
import { byKey, isWithin, keyOf, nameIn } from './names.ts';
import { Script, type ScriptOptions } from './script.ts';

export const MAX_SCRIPTS = 100;

/** A script, and what is known of its files. */
export interface Listing {
  readonly script: Script;
  found: Found;
  /** The files and folders that it was compiled from. */
  inputs: readonly string[];
  /** Its files may differ from what was last compiled. */
  isStale: boolean;
  /** It did not compile, and any file that comes may be the one that it lacks. */
  hasFault: boolean;
}

/** Which scripts the folder holds. */
export class Roster {
  readonly #serverDir: string;
  readonly #options: ScriptOptions;
  readonly #listings = new Map<string, Listing>();
  /** The keys of those that an operator had unloaded when their files went. A checkout may bring them back. */
  readonly #goneUnloaded = new Set<string>();
  #notices = new Set<string>();
  #targets: string[] = [];
  #isClosed = false;

  constructor(serverDir: string, options: ScriptOptions) {
    this.#serverDir = serverDir;
    this.#options = options;
  }

  /** In the order of their ids. */
  get all(): Listing[] {
    return [...this.#listings].sort(([a], [b]) => byKey(a, b)).map(([, listing]) => listing);
  }

  get notices(): string[] {
    return [...this.#notices];
  }

  /** Every path where a change may matter. */
  get inputs(): string[] {
    return [...this.all.flatMap(({ inputs }) => inputs), ...this.#targets];
  }

  find(id: string): Listing | undefined {
    return this.#listings.get(keyOf(id));
  }

  /**
   * Reads the folder, unloads what has left it, and marks what is stale. What is `unsettled` waits for a later survey.
   * Resolves to the unloads that were logged.
   */
  async survey(changed: readonly string[], unsettled: () => readonly string[]): Promise<string[]> {
    const { scripts, strays } = await discover(this.#serverDir);
    this.#targets = strays.flatMap(({ target }) => target ?? []);
    const lines: string[] = [];
    for (const [key, listing] of this.#listings) {
      const found = scripts.get(key);
      listing.isStale ||= listing.hasFault || concerns(listing, changed) || !isDeepStrictEqual(found, listing.found);
      if (concerns(listing, unsettled())) continue;
      if (found) listing.found = found;
      else {
        if (listing.script.state === 'unloaded') this.#goneUnloaded.add(key);
        else lines.push(await listing.script.unload('its file is gone'));
        this.#listings.delete(key);
      }
    }
    const isSettled = ({ path }: Found | Stray): boolean => !unsettled().some((it) => isWithin(path, it));
    const surplus = [...scripts].flatMap(([key, found]) =>
      this.#listings.has(key) || !isSettled(found) ? [] : (this.#add(key, found) ?? []),
    );
    this.#announce([...strays.filter((stray) => this.#notices.has(stray.notice) || isSettled(stray)), ...surplus]);
    return lines;
  }

  async close(reason: string): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.all.map(({ script }) => script.close(reason)));
  }

  #add(key: string, found: Found): Stray | undefined {
    if (this.#isClosed) return undefined;
    if (this.#listings.size >= MAX_SCRIPTS) {
      const advice = `a server has ${MAX_SCRIPTS} scripts at most. Remove some, or merge them in a folder.`;
      return { path: found.path, notice: `${nameIn(this.#serverDir, found.path)}: ${advice}` };
    }
    const script = new Script(found.id, this.#options);
    if (this.#goneUnloaded.delete(key)) script.state = 'unloaded';
    this.#listings.set(key, { script, found, inputs: [], isStale: true, hasFault: false });
    return undefined;
  }

  #announce(strays: readonly Stray[]): void {
    const notices = new Set(strays.map(({ notice }) => notice));
    for (const notice of notices.difference(this.#notices)) this.#options.log.warn(`Skipped ${notice}`);
    this.#notices = notices;
  }
}

/** Whether a change at any of these paths may be a change of the script. */
export function concerns({ found, inputs }: Listing, paths: readonly string[]): boolean {
  const read = new Set(inputs);
  const isRead = (path: string): boolean => read.has(path) || (dirname(path) !== path && isRead(dirname(path)));
  return paths.some((path) => isRead(path) || isWithin(found.path, path) || path === dirname(found.path));
}
