import { runInNewContext } from 'node:vm';
import { Assets } from '@yeow/fs-assets/files';
import { expect, test } from 'vitest';
import { folderWith, project } from '../../../../apps/cli/src/cli.testkit.ts';
import api from '../../../api/src/index.ts';
import { buildInMemory } from '../index.ts';
import { DIFFERENCES, methodFor } from './surface.ts';

const config = { name: 'old', version: '1.0.0', api: '1.18', java: 21, typecheck: true, dev: { port: 17367 } };
const installed = { 'node_modules/yeow-api/index.js': 'export const path = { join: () => "installed" };' };

async function build(code, fields = {}, files = {}) {
  const manifest = JSON.stringify({ ...config, ...fields });
  return buildInMemory(await folderWith({ 'yeow.config.json': manifest, 'src/index.js': code, ...files }));
}

/** What a bundle passes to `done`, on a host that answers every frame with true. */
function run(code) {
  const callbacks = [];
  return new Promise((done) => {
    runInNewContext(code, {
      done,
      $dev: false,
      _registerCallback: (callback) => `${callbacks.push(callback)}`,
      $send(...frame) {
        const { cb } = frame.at(-1);
        if (cb) queueMicrotask(() => callbacks[cb - 1](true));
        return null;
      },
    });
  });
}

test('a 0.5 project builds as it is, with its assets, workers, libraries and permissions', async () => {
  const { pack, warnings } = await build(
    `import Yeow, { createWorker, Player, path, Worker } from 'yeow-api';
     import { getAssetsPath } from 'yeow-dev';
     import { font } from 'signs';
     const player = new Player('id', 'Ann');
     const entry = getAssetsPath('jobs/render.js');
     player.setItemInMainHand(null).then((result) => done({
       files: [getAssetsPath('motd.txt'), font, entry],
       facts: [result, player.name, path.join(null, 'a'), Yeow.Player === Player],
       isWorker: createWorker({ name: 'render', entry }) instanceof Worker,
     }));`,
    {
      permissions: ['http:*'],
      computedPermissions: ['stale'],
      dev: { worker: [{ name: 'render', entry: 'src/render.js', dist: 'assets/jobs/render.js' }] },
    },
    {
      ...installed,
      'package.json': '{"name": "old", "dependencies": {"yeow-api": "^0.5.0"}}',
      'src/render.js': "import { path } from 'yeow-api'; done(path.join('in', 'worker'));",
      'assets/motd.txt': 'hello',
      'assets/jobs/render.js': 'stale',
      'node_modules/signs/package.json': '{"name": "signs", "peerDependencies": {"yeow-api": "*"}}',
      'node_modules/signs/yeow.config.json': '{"permissions": ["fs:server.*"]}',
      'node_modules/signs/index.js':
        "import { getAssetsPath } from 'yeow-api'; export const font = getAssetsPath('f');",
      'node_modules/signs/assets/f': 'font',
    },
  );
  const { files, facts, isWorker } = await run(pack.code);
  const [motd, font, worker] = files.map((path) => new Assets(pack.assets).read(path).toString());
  expect([motd, font, await run(worker), isWorker]).toEqual(['hello', 'font', 'in/worker', true]);
  expect(facts).toEqual([true, 'Ann', 'a', true]);
  expect(pack.manifest.computedPermissions).toEqual(['http:*', 'fs:server.*']);
  expect(warnings).toEqual(['signs@0.0.0 asks for fs:server.*']);
  expect(pack.code + pack.sourceMap).not.toContain('yeow cli-');
});

test('a project with a yeow.json keeps the yeow-api that it has installed', async () => {
  const files = { ...project, 'src/index.ts': "import { path } from 'yeow-api'; done(path.join('ours'));" };
  expect(await run((await build('', {}, { ...files, ...installed })).pack.code)).toBe('installed');
  expect(await run((await build('', {}, files)).pack.code)).toBe('ours');
});

test('each certain use of the blocking API is an error that names its replacement', async () => {
  const message = await build(
    `import Yeow, { eventOn, fs, Player, registerCommand, World } from 'yeow-api';
     fs.server.readFileSync('f'); Yeow.call('task'); Player.getSync('Ann');
     eventOn('playerJoin', (e) => [e.player.name, e.player.isOpAsync(), e.player.location]);
     registerCommand('c', { executor({ sender }) { if (sender.isOp) sender.isFlying = true; } });
     World.getAll().then(async () => { for (const world of await World.getAll()) world.time = 0; });`,
  ).catch((error) => error.message);
  expect(message).toMatch(/^.*index\.js:2:16: error: "readFileSync" is part of the blocking API.*docs\/porting\.md/);
  const methods = [...message.matchAll(/Await (\w+)/g)].map(([, method]) => method);
  expect(methods.join(' ')).toBe('readFile post get getLocation isOp setFlying setTime');
  await expect(build("import { broadcastSync } from 'yeow-api'; broadcastSync();")).rejects.toThrow(
    'Await broadcast()',
  );
});

test('a use that the build cannot see throws, and one that cannot throw is warned of', async () => {
  const { pack, warnings } = await build(
    `import { Player } from 'yeow-api';
     const [who] = [new Player('id')];
     const attempt = (use) => { try { use(); } catch (error) { return error.message; } };
     console.log = () => [who.isOp, who.isDead()];
     done([() => who.ping, () => { who.health = 1; }, () => who.teleportSync(), () => ({}).ping].map(attempt));`,
  );
  const refusal = (name) => expect.stringMatching(`^"${name}" is part of the blocking API.*docs/porting.md`);
  expect(await run(pack.code)).toEqual([refusal('ping'), refusal('health'), refusal('teleportSync'), undefined]);
  expect(warnings).toEqual([expect.stringMatching(/index\.js:4:31: warning: .*always true.*"isOp"/)]);
});

test('each method that a message or the stand-in names is in the API', () => {
  const absent = Object.entries(DIFFERENCES).flatMap(([name, { blocking, reused, affirming }]) => {
    const properties = `${blocking ?? ''} ${reused ?? ''}`.match(/\w+/g) ?? [];
    const methods = [
      ...properties.map((each) => methodFor(each, name === 'BossBar')),
      ...(affirming?.split(' ') ?? []),
    ];
    return methods.filter((method) => typeof api[name].prototype[method] !== 'function');
  });
  expect(absent).toEqual([]);
});

test.each([
  ['yeow.config.json has no "name"', { name: undefined }],
  ['yeow.config.json has a bad "dev.worker"', { dev: { worker: [{ name: 'render' }] } }],
])('a mistake names the file that the author has: %s', async (message, fields) => {
  await expect(build('', fields)).rejects.toThrow(message);
});
