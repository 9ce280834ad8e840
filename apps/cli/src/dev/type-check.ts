import { execFile } from 'node:child_process';
import { existsSync, globSync } from 'node:fs';
import { createRequire } from 'node:module';
import { constants, setPriority } from 'node:os';
import { dirname, join } from 'node:path';
import type { Log } from '@yeow/catalogue';
import type { Layout } from './layout.ts';

const MAX_SHOWN = 20;
const MAX_OUTPUT_BYTES = 16 * 2 ** 20;

/**
 * Runs the project's own compiler, and logs when its verdict changes. Each check is a process of its own: one that
 * watched would start at the save, and take a core from the reload.
 */
export class TypeCheck {
  readonly #layout: Layout;
  readonly #log: Log;
  #running: { readonly stop: AbortController; readonly ended: Promise<void> } | undefined;
  #lastReport = '';
  #hasExcused = false;

  constructor(layout: Layout, log: Log) {
    this.#layout = layout;
    this.#log = log;
  }

  start(): void {
    void this.cancel();
    const stop = new AbortController();
    this.#running = { stop, ended: this.#check(stop.signal) };
  }

  /** Resolves when its process has gone. */
  async cancel(): Promise<void> {
    this.#running?.stop.abort();
    await this.#running?.ended;
  }

  async #check(signal: AbortSignal): Promise<void> {
    const { dir, hasPlugin, hasScripts } = this.#layout;
    const hasTypedScripts = hasScripts && globSync('scripts/**/*.{ts,mts}', { cwd: dir }).some(isNoDeclaration);
    const homes = [...(hasPlugin ? [dir] : []), ...(hasTypedScripts ? [join(dir, 'scripts')] : [])];
    if (homes.length === 0) return;
    const compiler = findCompiler(dir);
    if (!compiler) return this.#excuse('the project has no typescript. Add it with "npm install -D typescript"');
    const configs = new Set(homes.flatMap((home) => nearestConfig(home) ?? []));
    if (configs.size === 0) return this.#excuse('the project has no tsconfig.json');

    const errors = new Set<string>();
    for (const config of configs) {
      const { found, crash } = await compile(compiler, config, dir, signal);
      if (signal.aborted) return;
      if (crash !== undefined) return this.#excuse(`tsc failed: ${crash}`);
      for (const error of found) errors.add(error);
    }
    this.#report([...errors]);
  }

  #report(errors: readonly string[]): void {
    const heading = errors.length === 1 ? '1 type error:' : `${errors.length} type errors:`;
    const rest = errors.length > MAX_SHOWN ? [`...and ${errors.length - MAX_SHOWN} more.`] : [];
    const report = errors.length > 0 ? [heading, ...errors.slice(0, MAX_SHOWN), ...rest].join('\n') : '';
    if (report === this.#lastReport) return;
    this.#lastReport = report;
    if (report) this.#log.warn(report);
    else this.#log.info('The type errors are gone.');
  }

  #excuse(cause: string): void {
    if (!this.#hasExcused) this.#log.info(`Types are not checked, since ${cause}.`);
    this.#hasExcused = true;
  }
}

const isNoDeclaration = (file: string): boolean => !/\.d\.m?ts$/.test(file);

function findCompiler(dir: string): string | undefined {
  try {
    return join(createRequire(join(dir, 'yeow.json')).resolve('typescript/package.json'), '../bin/tsc');
  } catch {
    return undefined;
  }
}

/** The one that an editor uses there. */
function nearestConfig(dir: string): string | undefined {
  const config = join(dir, 'tsconfig.json');
  if (existsSync(config)) return config;
  return dirname(dir) === dir ? undefined : nearestConfig(dirname(dir));
}

/** Each error is `file:line:column: error TS…`, with any lines that explain it. */
function compile(
  compiler: string,
  config: string,
  cwd: string,
  signal: AbortSignal,
): Promise<{ found: string[]; crash: string | undefined }> {
  return new Promise((resolve) => {
    const args = [compiler, '--project', config, '--noEmit', '--pretty', 'false'];
    const child = execFile(process.execPath, args, { cwd, maxBuffer: MAX_OUTPUT_BYTES }, (error, stdout, stderr) => {
      signal.removeEventListener('abort', kill);
      const found = (stdout.match(/^.*error TS\d+:.*(\r?\n .*)*/gm) ?? []).map((text) =>
        text.replace(/\((\d+),(\d+)\): error/, ':$1:$2: error'),
      );
      const cause = /^\w*Error.*/m.exec(stderr)?.[0] ?? `it ended with ${error?.signal ?? error?.code}`;
      resolve({ found, crash: error && found.length === 0 ? cause : undefined });
    });
    // execFile's own `signal` would call back before the process has gone.
    const kill = (): void => void child.kill('SIGKILL');
    signal.addEventListener('abort', kill);
    if (child.pid !== undefined) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  });
}
