import { copyFileSync, existsSync, mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { connect, DATABASE_FILE, refuseEmpty, SCHEMA_VERSION, soundVersion } from '../database/schema.ts';
import { trying } from '../worlds/refusal.ts';

export interface DatabaseSurvey {
  readonly file: string;
  readonly version: number;
  readonly currentVersion: number;
}

/** Undefined if the main world has none. Rejects with the `StorageError` that opening it would. */
export function surveyDatabase(folder: string, hasWorld: boolean): Promise<DatabaseSurvey | undefined> {
  const file = join(folder, DATABASE_FILE);
  return trying(`read ${file}`, async () => {
    if (!existsSync(file)) return undefined;
    if (hasWorld) refuseEmpty(file);
    using stack = new DisposableStack();
    const sql = stack.use(connect(tracelessUrl(file, stack), true));
    return { file, version: soundVersion(sql, file), currentVersion: SCHEMA_VERSION };
  });
}

/** Even a read-only connection makes `-wal` and `-shm` files, and writes to the second, unless it is told otherwise. */
function tracelessUrl(file: string, stack: DisposableStack): URL {
  if (!existsSync(`${file}-wal`)) return new URL('?immutable=1', pathToFileURL(file));
  if (existsSync(`${file}-shm`)) return new URL('?readonly_shm=1', pathToFileURL(file));
  // A log cannot be read without its index. No server is running, or there would be one.
  const copy = join(stack.use(mkdtempDisposableSync(join(tmpdir(), 'yeow-survey-'))).path, DATABASE_FILE);
  for (const ending of ['', '-wal']) copyFileSync(file + ending, copy + ending);
  return pathToFileURL(copy);
}
