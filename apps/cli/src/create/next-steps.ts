import { relative, resolve } from 'node:path';
import { paintOut } from '../terminal/paint.ts';

/** Commands to run in a folder, as lines to paste. */
export function nextSteps(dir: string, ...commands: string[]): string {
  const cd = relative('.', resolve(dir)) === '' ? [] : [`cd ${quote(dir.replace(/^-/, './-'))}`];
  return [...cd, ...commands].map((line) => `  ${paintOut('cyan', line)}\n`).join('');
}

function quote(path: string): string {
  if (/^[\p{L}\p{N}_./-]+$/u.test(path)) return path;
  return process.platform === 'win32' ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}
