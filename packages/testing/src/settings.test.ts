import { expect, test } from 'vitest';
import { folderWith } from '../../../apps/cli/src/cli.testkit.ts';
import { engineSettings as serverSettings } from '../../../apps/server/src/engine-settings.ts';
import { loadSettings } from '../../../apps/server/src/folder/index.ts';
import { engineSettings } from './settings.ts';

test("the kit's limits and rules are those of a new server", async () => {
  const real = serverSettings((await loadSettings(await folderWith(), [])).settings, 1);
  const { game, pump, runtime, scripts } = engineSettings({}, real.scripts.budget.watchdogMillis);
  const { isDev: _, ...limits } = runtime;
  expect(real).toMatchObject({
    game: { gameMode: game.gameMode, difficulty: game.difficulty },
    pump,
    runtime: limits,
    scripts,
  });
});
