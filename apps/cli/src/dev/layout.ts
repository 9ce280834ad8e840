import { existsSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { manifestIn } from '@yeow/build';
import { StartError } from '@yeow/server';

/** What a project holds. It has at least one of the two. */
export interface Layout {
  /** Its real path, by which the builder names files too. */
  readonly dir: string;
  readonly hasPlugin: boolean;
  readonly hasScripts: boolean;
}

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

export function readLayout(givenDir: string): Layout {
  const refuse = (problem: string): StartError => new StartError(`${resolve(givenDir)}: ${problem}`);
  if (!isFolder(givenDir)) throw refuse('there is no such folder. Give a project, or make one with "yeow create".');
  const dir = realpathSync(givenDir);
  const hasScripts = isFolder(join(dir, 'scripts'));
  // Without scripts, the code alone shows that a plugin is meant. The build then says what it lacks.
  const hasPlugin = manifestIn(dir) !== undefined || (!hasScripts && existsSync(join(dir, 'src/index.ts')));
  if (hasPlugin || hasScripts) return { dir, hasPlugin, hasScripts };
  throw refuse('there is no yeow.json and no scripts folder here. Give a project, or make one with "yeow create".');
}
