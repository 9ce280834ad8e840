import { readdir, rm, stat, symlink } from 'node:fs/promises';
import { basename, dirname, join, parse } from 'node:path';
import { pathOf, writeFiles } from './files.ts';
import type { ScriptSource } from './server-types.ts';
import type { Stage } from './stage.ts';

/** The scripts that a test has loaded, as links in the server's `scripts/`. To be called within a step. */
export class Scripts {
  readonly #stage: Stage;
  readonly #folder: string;
  /** Each one's name in the folder, by its id in lower case. */
  readonly #names = new Map<string, string>();

  constructor(stage: Stage, serverDir: string) {
    this.#stage = stage;
    this.#folder = join(serverDir, 'scripts');
  }

  async load(source: ScriptSource): Promise<void> {
    const id = await this.#place(source);
    const { logged, remark } = await this.#operate(this.#find(id)?.state === 'running' ? 'reload' : 'load', id);
    const { state, cause } = this.#find(id) ?? {};
    if (state === 'running' && cause === undefined) return;
    const notice = this.#stage.engine.scripts.library?.notices.find((text) => text.startsWith(`scripts/${id}`));
    throw new Error(cause ?? notice ?? remark ?? logged.join('\n'));
  }

  async unload(id: string): Promise<void> {
    if (!this.#names.has(id.toLowerCase())) throw new Error(`No script with the id "${id}" is loaded.`);
    await this.#operate('unload', id);
    await this.#remove(id);
  }

  /** Gives its id. */
  async #place(source: ScriptSource): Promise<string> {
    if (typeof source !== 'string' && !(source instanceof URL)) {
      const id = await this.#makeRoom(source.file, parse(source.file).name);
      await writeFiles(this.#folder, { [source.file]: source.code });
      return id;
    }
    const path = pathOf(source);
    const stats = await stat(path).catch(() => undefined);
    if (!stats) throw new Error(`${path}: there is no such script.`);
    const id = await this.#makeRoom(basename(path), stats.isDirectory() ? basename(path) : parse(path).name);
    const shared = (await readdir(dirname(path))).filter((name) => name.startsWith('_'));
    for (const name of new Set([basename(path), ...shared])) {
      await rm(join(this.#folder, name), { force: true });
      await symlink(join(dirname(path), name), join(this.#folder, name));
    }
    return id;
  }

  async #makeRoom(name: string, id: string): Promise<string> {
    await this.#remove(id);
    this.#names.set(id.toLowerCase(), name);
    return id;
  }

  async #remove(id: string): Promise<void> {
    const name = this.#names.get(id.toLowerCase());
    this.#names.delete(id.toLowerCase());
    if (name !== undefined) await rm(join(this.#folder, name), { force: true });
  }

  #find(id: string): { state: string; cause: string | undefined } | undefined {
    return this.#stage.engine.scripts.library?.scripts.find((script) => script.id.toLowerCase() === id.toLowerCase());
  }

  async #operate(
    operation: 'load' | 'reload' | 'unload',
    id: string,
  ): Promise<{ logged: readonly string[]; remark?: string }> {
    const { stepper, engine } = this.#stage;
    const { library } = engine.scripts;
    if (!library) throw new Error('The server has not started.');
    return stepper.duringScripts(library.operate(operation, id));
  }
}
