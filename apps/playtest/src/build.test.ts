import { test } from 'vitest';
import { playtestForTest } from './playtest.testkit.ts';

const source = [
  "import { assets, createWorker, fs, getAssetsPath, log, onLoad } from '@yeow/api';",
  'interface Unused {}',
  'onLoad(function misuse() {',
  '    getAssetsPath(5 as never);',
  '});',
  "onLoad(() => createWorker({ name: 'render', entry: getAssetsPath('workers/render.js') }).load());",
  'onLoad(async () => {',
  "  await fs.writeFile('copy.txt', await assets.read(getAssetsPath('motd.txt')));",
  "  log.info(await fs.readFile('copy.txt', 'utf8'));",
  '});',
].join('\n');

test.each([[[]], [['node']]])(
  'a plugin built with permissions %j reads its assets, starts its worker, and fails at its TypeScript lines',
  async (permissions) => {
    const playtest = playtestForTest();
    await playtest.write('plugins/Yeow/runtime/approve.json', '{"atlas": 1, "broken": 1}');
    await playtest.write('projects/atlas/assets/motd.txt', 'Grüezi');
    await playtest.write(
      'projects/atlas/src/render.ts',
      "type Unused = 1;\n\nqueueMicrotask(() => { throw new Error('in the worker'); });",
    );
    await playtest.installSource('atlas', source, { permissions, workers: { render: 'src/render.ts' } });
    await playtest.installSource('broken', "const rate: number = 1;\n  throw new RangeError('bad rate ' + rate);", {
      permissions,
    });

    const { log } = playtest.serve();
    await log.waitFor('RangeError: bad rate 1 (at src/index.ts:2:9)');
    await log.waitFor(/at .*@yeow\/api\/src\/assets-path\.ts:\d+:\d+/);
    await log.waitFor('at misuse (src/index.ts:4:5)');
    await log.waitFor('[atlas] Grüezi');
    await log.waitFor(/\[atlas\.render\] .*Error: in the worker/);
    await log.waitFor('at src/render.ts:3:30');
  },
);
