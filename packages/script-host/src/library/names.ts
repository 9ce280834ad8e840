import { isAbsolute, relative, sep } from 'node:path';

export const SCRIPTS_FOLDER = 'scripts';

/** What a JavaScript or TypeScript script's entry may be. */
export const isJavaScript = (name: string): boolean => /\.m?[jt]s$/i.test(name) && !/\.d\.m?ts$/i.test(name);

export const isPython = (name: string): boolean => /\.py$/i.test(name);

/** What editors, file managers and npm leave behind. */
export const isClutter = (name: string): boolean => /^\.|~$|^(?:node_modules|__MACOSX|__pycache__)$/.test(name);

/** Two ids with one key are the same to an operator who types them. */
export const keyOf = (id: string): string => id.normalize().toLowerCase().replace(/\s+/g, ' ').trim();

/** The same on every machine, whatever its locale. */
export const byKey = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** A file's name in messages and source maps. */
export const nameIn = (serverDir: string, path: string): string => relative(serverDir, path).replaceAll(sep, '/');

/** The names that lead from `folder` down to `path`, or `undefined` if that is elsewhere. */
export function stepsDown(folder: string, path: string): string[] | undefined {
  const way = relative(folder, path);
  const steps = way === '' ? [] : way.split(sep);
  return steps[0] === '..' || isAbsolute(way) ? undefined : steps;
}

export const isWithin = (folder: string, path: string): boolean => stepsDown(folder, path) !== undefined;
