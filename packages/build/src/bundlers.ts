import { type Bundle, Bundler, type Platform } from './bundle.ts';
import { Contributors } from './contributors.ts';
import type { Inputs } from './inputs.ts';
import { mergePermissions } from './permissions.ts';
import type { Project, WorkerEntry } from './project.ts';

export interface Bundles {
  readonly main: Bundle;
  readonly workers: ReadonlyMap<WorkerEntry, Bundle>;
}

/** The bundlers of one project folder: one for each entry file and platform that a build has needed. */
export class Bundlers implements AsyncDisposable {
  readonly contributors: Contributors<Project>;
  readonly #inputs: Inputs;
  readonly #byKey = new Map<string, Bundler>();

  constructor(project: Project, inputs: Inputs) {
    this.contributors = new Contributors(project);
    this.#inputs = inputs;
  }

  /** It may be a dependency that asks for `node`, and that is known only once the bundler has reached it. */
  async bundle(project: Project): Promise<Bundles> {
    this.contributors.startOver(project);
    const hasNode = (): boolean => mergePermissions(this.contributors.all).includes('node');
    if (!hasNode()) {
      const attempt = this.#bundleFor('sandbox', project);
      await attempt.catch(() => {});
      if (!hasNode()) return attempt;
    }
    return this.#bundleFor('node', project);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all(this.#byKey.values().map((bundler) => bundler[Symbol.asyncDispose]()));
    this.#byKey.clear();
  }

  async #bundleFor(platform: Platform, project: Project): Promise<Bundles> {
    const start = (file: string): Promise<Bundle> => {
      const key = `${platform}:${file}`;
      const bundler = this.#byKey.get(key) ?? new Bundler(file, platform, this.contributors, this.#inputs);
      this.#byKey.set(key, bundler);
      return bundler.bundle();
    };
    const main = start(project.entryFile);
    const workers = project.workers.map(async (worker) => [worker, await start(worker.entryFile)] as const);
    // Even after a failure, so that every dependency has been met.
    await Promise.allSettled([main, ...workers]);
    return { main: await main, workers: new Map(await Promise.all(workers)) };
  }
}
