import { PluginBuilder } from '@yeow/build';
import type { Log } from '@yeow/catalogue';
import type { DevProject, RunDraft } from '@yeow/server';
import { attempt, Drafts } from './drafts.ts';
import type { Layout } from './layout.ts';
import { MAX_DELAY_MS, Saves } from './saves.ts';
import { TypeCheck } from './type-check.ts';

export interface ProjectOptions {
  readonly layout: Layout;
  readonly serverDir: string;
  readonly forDebugger: boolean;
}

/** Builds a project's plugin, and from `follow` on rebuilds it and checks the types after each save. */
export async function openProject({ layout, serverDir, forDebugger }: ProjectOptions, log: Log): Promise<DevProject> {
  const owned = new AsyncDisposableStack();
  const builder = layout.hasPlugin ? owned.use(new PluginBuilder(layout.dir, { forDebugger })) : undefined;
  const types = owned.adopt(new TypeCheck(layout, log), (check) => check.cancel());
  const saves = owned.use(new Saves(layout.dir, serverDir, log));
  const drafts = new Drafts(layout.dir, log);
  const watchInputs = (): Promise<void> => saves.follow(builder?.inputs ?? { files: [], folders: [] });

  async function catchUp(savedAtMs: number, runDraft: RunDraft): Promise<void> {
    if (!builder) return;
    let outcome = await attempt(builder);
    // It may have read half of a save, or of a checkout.
    while (saves.hasMore && performance.now() - savedAtMs < MAX_DELAY_MS && (await saves.next()) !== undefined) {
      outcome = await attempt(builder);
    }
    const draft = owned.disposed ? undefined : drafts.take(outcome);
    if (!draft) return;
    const answer = await runDraft(draft);
    if (!owned.disposed) log.info(`${answer} (${Math.round(performance.now() - savedAtMs)} ms after the save)`);
  }

  async function follow(runDraft: RunDraft): Promise<void> {
    await watchInputs();
    for (let savedAtMs = await saves.next(); savedAtMs !== undefined; savedAtMs = await saves.next()) {
      void types.cancel();
      await catchUp(savedAtMs, runDraft);
      await watchInputs();
      // The compiler would only tell of a build's error again, in other words.
      if (saves.hasMore || drafts.isBroken) continue;
      if (!owned.disposed) await drafts.warn();
      if (!owned.disposed) types.start();
    }
  }

  const first = builder && drafts.take(await attempt(builder));
  return {
    drafts: first ? [first] : [],
    scriptsHome: layout.hasScripts ? layout.dir : serverDir,
    follow(runDraft) {
      log.info(`Watching ${layout.dir}. Save a file to reload, and type "stop" to end.`);
      void follow(runDraft);
    },
    [Symbol.asyncDispose]: () => owned.disposeAsync(),
  };
}
