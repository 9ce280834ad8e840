import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { ROOT } from './pages.ts';
import { type Fault, faultIn, type Sample } from './samples.ts';

/** A temporary folder of samples as files, which knows the way from a file's line back to the page's. */
export class Workbench implements Disposable {
  readonly #folder = realpathSync(mkdtempSync(join(tmpdir(), 'yeow-samples-')));
  readonly #placed = new Map<string, { sample: Sample; linesBefore: number }>();

  constructor() {
    symlinkSync(join(ROOT, 'node_modules'), join(this.#folder, 'node_modules'), 'junction');
  }

  write(file: string, text: string): string {
    const path = join(this.#folder, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  }

  place(sample: Sample, file: string, before: string, body: string): string {
    const path = this.write(file, `${before}\n${body}`);
    this.#placed.set(path, { sample, linesBefore: before.split('\n').length });
    return path;
  }

  /** Throws for a file that is no sample: the fault is then the typings', or this check's. */
  faultAt(file: string, line: number, message: string): Fault {
    const placed = this.#placed.get(resolve(this.#folder, file));
    if (!placed) throw new Error(`Outside the samples, at ${file}:${line}: ${message}`);
    return faultIn(placed.sample, line - placed.linesBefore, message);
  }

  /** What a checker prints. It may fail, as long as it says why on standard output. */
  run(script: string, ...args: string[]): Promise<string> {
    return new Promise((done, fail) => {
      execFile(process.execPath, [join(ROOT, 'node_modules', script), ...args], { cwd: this.#folder }, (error, out) =>
        error && out === '' ? fail(error) : done(out),
      );
    });
  }

  [Symbol.dispose](): void {
    rmSync(this.#folder, { recursive: true });
  }
}
