import { dirname, join, resolve } from 'node:path';
import type { Message } from 'esbuild';
import { MANIFESTS } from './contributors.ts';
import { unresolvedIn } from './messages.ts';

/** What a build depends on, by absolute paths. Some may not exist: their coming would change the build. */
export interface BuildInputs {
  readonly files: readonly string[];
  /** Anything in them counts, at any depth. */
  readonly folders: readonly string[];
}

/** Gathers what one build has read or missed. */
export class Inputs {
  readonly #files = new Set<string>();
  readonly #folders = new Set<string>();

  addPackage(dir: string): void {
    for (const file of [...MANIFESTS, 'package.json', 'tsconfig.json']) this.#files.add(join(dir, file));
    this.#folders.add(join(dir, 'assets'));
  }

  addFile(file: string): void {
    this.#files.add(file);
  }

  addFolder(dir: string): void {
    this.#folders.add(dir);
  }

  /** Gives what is gathered, and starts afresh. */
  take(): BuildInputs {
    const taken = { files: [...this.#files].sort(), folders: [...this.#folders].sort() };
    this.#files.clear();
    this.#folders.clear();
    return taken;
  }

  addCauseOf(error: Message, projectDir: string): void {
    if (error.location?.namespace !== '' && error.location?.namespace !== 'file') return;
    const file = resolve(projectDir, error.location.file);
    this.#files.add(file);
    const missing = unresolvedIn(error);
    if (missing === undefined) return;
    if (!missing.startsWith('.')) {
      const name = missing.split('/', missing.startsWith('@') ? 2 : 1);
      this.#files.add(join(projectDir, 'node_modules', ...name, 'package.json'));
      return;
    }
    // Its folder would be too much to watch: it may be the project, with node_modules and a server in it.
    const path = resolve(dirname(file), missing);
    for (const ending of ['', '.ts', '.tsx', '.js', '.jsx', '.json', '/index.ts', '/index.js']) {
      this.#files.add(join(path + ending));
    }
  }
}
