import { posix } from 'node:path';
import type { PyodideAPI } from 'pyodide';

/** Where `yeow` and `_yeow` are, and where the script is. `_yeow/places.py` goes by these. */
export const OURS = '/yeow';
export const SCRIPTS = '/scripts';

const READ_ONLY = 0o555;

/** Puts files under `root` on the interpreter's disk. Nothing can be written there, as it would be lost with the run. */
export function writeFiles({ FS }: PyodideAPI, root: string, files: Iterable<readonly [string, Uint8Array]>): void {
  const paths = new Set(['/']);
  for (const [name, bytes] of files) {
    const path = posix.join(root, name);
    FS.mkdirTree(posix.dirname(path));
    FS.writeFile(path, bytes, { canOwn: true });
    for (let at = path; !paths.has(at); at = posix.dirname(at)) paths.add(at);
  }
  for (const path of paths) FS.chmod(path, READ_ONLY);
}
