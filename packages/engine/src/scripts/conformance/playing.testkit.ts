import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startStage } from '../stage.testkit.ts';

const ID = 'suite';
const MAX_TICKS = 900;

/**
 * Loads one language's folder on a stage of its own, and plays the cases in order. Gives the names that the script has,
 * and each case's log: what it printed, what its acts returned after `>`, and errors and warnings after `!`.
 */
export async function playAll(language, cases) {
  const stage = await startStage();
  const { tick, logged } = stage;
  const [alex, sam] = [stage.join('Alex'), stage.join('Sam')];
  stage.game.runConsole('op Alex');
  cpSync(join(import.meta.dirname, language), join(stage.dir, 'scripts', ID), { recursive: true });
  await stage.during(stage.engine.scripts.library.operate('load', ID));
  await tick();
  if (stage.stateOf(ID) !== 'running')
    throw new Error(`The ${language} script did not load. ${logged.error.join('\n')}`);
  const names = stage.printed(ID);
  const send = (id, message = '') => stage.task('server.sendScriptEvent', { id, message });
  const counters = () => stage.diagnose(ID).runs[0];

  /** Each language words a traceback in its own way. Any that a case did not ask for is kept whole. */
  const complaints = () =>
    [...logged.error.splice(0), ...logged.warn.splice(0)].map(
      (line) => `! ${line.match(/TypeError: boom in [\w ]+$/m) ?? line}`,
    );

  async function play(name, acts) {
    const log = [];
    const scene = { ...stage, alex, sam, counters, atStart: counters(), unload: () => stage.unload(ID) };
    async function listen(ticks) {
      await tick(ticks);
      log.push(...stage.printed(ID), ...complaints());
    }
    const take = (mark) => log.includes(mark) && log.splice(log.indexOf(mark), 1);

    alex.updates.length = sam.updates.length = 0;
    send('case:play', name);
    for (let ticks = 0; !take('(end)') && stage.stateOf(ID) === 'running'; ticks++) {
      if (ticks === MAX_TICKS) return [...log, '! It did not end.'];
      // Only a chunk takes real time.
      if (ticks > 20) await sleep(2);
      await listen(1);
      if (!take('(act)')) continue;
      const seen = await acts.shift()(scene);
      await listen(1);
      if (seen !== undefined) log.push(`> ${JSON.stringify(seen)}`);
      send('case:resume');
    }
    // Work that should have been cleared would show here.
    await listen(5);
    return log;
  }

  const logs = {};
  for (const [name, { acts = [] }] of Object.entries<any>(cases)) {
    if (names.includes(name)) logs[name] = await play(name, [...acts]);
  }
  return { names, logs };
}
