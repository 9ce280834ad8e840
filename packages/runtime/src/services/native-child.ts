import { rmSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Commons } from '../plugins/commons.ts';
import type { Connection } from '../tasks/connection.ts';
import { couldNotStart, NativeProcess } from './native-process.ts';

/**
 * What a native service has that could outlive its plugin's thread: a folder and a process. The socket is on that
 * thread, which parses the child's lines and closes with it.
 */
export class NativeChild {
  readonly serviceId: string;
  /** The plugin's thread extracts the files into it. */
  readonly folder = mkdtemp(join(tmpdir(), 'yeow-native-'));
  readonly #owner: Connection;
  readonly #commons: Commons;
  #madeFolder: string | undefined;
  #process: NativeProcess | undefined;
  #isLaunching = false;
  #stopping: Promise<void> | undefined;

  constructor(serviceId: string, owner: Connection, commons: Commons) {
    this.serviceId = serviceId;
    this.#owner = owner;
    this.#commons = commons;
    this.folder.then(
      (folder) => (this.#madeFolder = folder),
      () => {},
    );
  }

  get report(): { exitCode: number | undefined; output: string } {
    return { exitCode: this.#process?.exitCode, output: this.#process?.output ?? '' };
  }

  /** Starts the process, at most once, when `turn` has come. */
  async launch(entry: string, port: number, turn: Promise<unknown>): Promise<void> {
    if (this.#isLaunching) return;
    this.#isLaunching = true;
    await turn;
    if (this.#stopping || this.#madeFolder === undefined) return;
    const { serviceId } = this;
    const { serverDir, clock } = this.#commons;
    let how: string;
    try {
      this.#process = new NativeProcess(join(this.#madeFolder, entry), [String(port), serviceId], serverDir, clock);
      this.#owner.send('native', { kind: 'launched', serviceId });
      how = await this.#process.ended;
    } catch (error) {
      how = couldNotStart(error as Error);
    }
    // By now the id may name a successor.
    if (!this.#stopping) this.#owner.send('native', { kind: 'exited', serviceId, how });
  }

  /** Resolves when the process and the folder are gone. Safe to call twice, and never rejects. */
  stop(): Promise<void> {
    this.#stopping ??= this.#remove();
    return this.#stopping;
  }

  /** For a server that is exiting, and can await nothing. */
  stopNow(): void {
    this.#process?.kill('SIGKILL');
    if (this.#madeFolder !== undefined) rmSync(this.#madeFolder, { recursive: true, force: true, maxRetries: 2 });
  }

  async #remove(): Promise<void> {
    await this.#process?.stop();
    const folder = await this.folder.catch(() => undefined);
    if (folder === undefined) return;
    // The retries outlast a thread that is still extracting, and Windows' lock on a program that has just run.
    await rm(folder, { recursive: true, force: true, maxRetries: 5 }).catch((error) =>
      this.#owner.warn('native folder', `${folder} could not be removed: ${error.message}. Delete it by hand.`),
    );
  }
}
