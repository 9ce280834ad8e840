import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { someOf } from '../terminal/plain-text.ts';
import { ProjectError } from './project-error.ts';

/** What a fresh repository, an editor or a file manager puts into a folder. No template has any of these. */
const HARMLESS = /^(\.(git|gitattributes|gitkeep|hg|jj|idea|DS_Store)|Thumbs\.db|desktop\.ini|LICEN[CS]E(\.\w+)?)$/i;
const NAMES_SHOWN = 3;

/** Why no project can be made in a folder, and what to do. */
export function findObstacle(dir: string): string | undefined {
  const path = resolve(dir);
  try {
    const found = readdirSync(path).filter((name) => !HARMLESS.test(name));
    if (found.length === 0) return undefined;
    return `${path} is not empty: it has ${someOf(found, NAMES_SHOWN)}. Give a new or empty folder.`;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return undefined;
    if (code === 'ENOTDIR') return `${path} is a file, or inside one. Give a new or empty folder.`;
    return `Cannot read ${path} (${code}). Give another folder.`;
  }
}

export function requireRoom(dir: string): void {
  const obstacle = findObstacle(dir);
  if (obstacle) throw new ProjectError(obstacle);
}
