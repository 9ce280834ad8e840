import { globSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';

export const ROOT = join(import.meta.dirname, '../..');

/** Every page of the manual, as a path from the root. */
export const PAGES = globSync(['README.md', '{docs,fixtures}/*.md', '{packages,apps}/*/README.md'], { cwd: ROOT })
  .map((page) => page.replaceAll(sep, '/'))
  .sort();

export const readPage = (page: string): string => readFileSync(join(ROOT, page), 'utf8').replaceAll('\r\n', '\n');
