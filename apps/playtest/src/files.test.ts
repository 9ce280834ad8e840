import { spawnSync } from 'node:child_process';
import { readFile, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Playtest } from './index.ts';
import { problemsOf } from './playtest.testkit.ts';

const ROOT = join(import.meta.dirname, '../../..');
const CONFIG = '# Said to all who ask.\ngreeting: Hello\nlimits:\n  visits: 0 # So far.\n';

const SOURCE = `
import { assets, fs, getAssetsPath, loadConfig, log, onLoad, onUnload, path, readFile, registerCommand } from '@yeow/api';

const reason = (error: Error) => error.message;

async function tour() {
  await fs.writeFile('a/bytes', new Uint8Array([0, 1, 2, 255]).subarray(1));
  await fs.appendFile('a/bytes', 'BA==', { encoding: 'base64' });
  const out = await fs.createWriteStream('a/text');
  await Promise.all([out.write('é😀'), out.write(new Uint8Array([33])), out.end()]);
  const text = await fs.createReadStream('a/text', { encoding: 'utf8' });
  const chunks = [await text.read(1), await text.read(1), await text.read(1), await text.read(), await text.read()];
  // More than may be open at once, so each must have closed itself.
  for (let i = 0; i < 300; i++) for await (const _ of await fs.createReadStream('a/bytes')) if (i % 7) break;
  const part = await Array.fromAsync(await fs.createReadStream('a/bytes', { start: 1, end: 2 }));
  return {
    bytes: [...(await readFile('a/bytes'))],
    base64: await fs.readFile('a/bytes', 'base64'),
    chunks,
    part: part.map((chunk) => [...chunk]),
    names: (await fs.list('a')).sort(),
    size: (await fs.stat('a/text')).size,
    deleted: [await fs.deleteFile('a'), await fs.exists('a')],
    asset: await assets.read(getAssetsPath('lang/en.txt'), 'utf8'),
    extracted: [await assets.extractDir(getAssetsPath('lang'), 'lang'), await fs.isDirectory('lang')],
    server: await fs.server.exists('server.properties'),
    refused: await Promise.all([
      fs.outer.getServerPath().catch(reason),
      fs.readFile('../x').catch(reason),
      fs.writeFile('x', {} as string).catch(reason),
    ]),
    paths: [path.join('a/', '', '/../b'), path.basename('a\\\\b.tar.gz'), path.dirname('/a'), path.dirname('a/b/'), path.extname('a.b/.c')],
  };
}

onLoad(async () => {
  const config = await loadConfig('config.yml', {
    asset: getAssetsPath('config.yml'),
    schema: {
      type: 'object',
      properties: { greeting: { type: 'string' }, limits: { type: 'object', properties: { visits: { type: 'integer' } } } },
    },
  });
  await registerCommand('visit', {
    async executor() {
      await config.reload().catch((error) => log.info(reason(error)));
      const visits = config.value.limits.visits + 1;
      await config.save({ limits: { visits } }).catch(() => log.info('not saved'));
      log.info(config.value.greeting.toUpperCase(), 'visitor', visits);
    },
  });
  await config.save({ limits: { visits: Number.NaN } }).catch((error) => log.info(reason(error)));
  log.info('tour', JSON.stringify(await tour()));
});
onUnload(() => void fs.writeFile('farewell', 'not awaited'));

export async function neverCalled() {
  const plain = await loadConfig('a.json', { defaults: { max: 3, open: true } });
  await plain.save({ max: plain.value.max + 1, open: false });
  // @ts-expect-error
  await plain.save({ max: 'many' });
  const { value } = await loadConfig('a.yml', {
    schema: {
      type: 'object',
      properties: { mode: { enum: ['a', 'b'] }, kits: { type: 'object', additionalProperties: { type: 'array', items: { type: 'number' } } }, note: { type: 'string' } },
      required: ['mode', 'kits'],
    },
  });
  const typed: ['a' | 'b', readonly number[] | undefined] = [value.mode, value.kits.starter];
  // @ts-expect-error
  value.note.length;
  // @ts-expect-error
  value.typo;
  return typed;
}`;

const playtest = new Playtest();
const inData = (name) => join(playtest.dir, 'plugins/keeper', name);
let server;

beforeAll(async () => {
  await playtest.write('projects/keeper/assets/config.yml', CONFIG);
  await playtest.write('projects/keeper/assets/lang/en.txt', 'English');
  await playtest.installSource('keeper', SOURCE, { permissions: ['fs:server.exists'] });
  await rename(join(playtest.pluginsDir, 'keeper-1.0.0.yeow.zip'), join(playtest.pluginsDir, 'keeper.jar'));
  server = playtest.serve();
  await server.ready();
});
afterAll(() => playtest[Symbol.asyncDispose]());

test('a config is typed by its schema or its defaults', async () => {
  await playtest.write(
    'projects/keeper/tsconfig.json',
    JSON.stringify({ extends: join(ROOT, 'packages/api/tsconfig.plugin.json') }),
  );
  const tsc = [join(ROOT, 'node_modules/typescript/bin/tsc'), '-p', join(playtest.dir, 'projects/keeper')];
  const { status, stdout } = spawnSync(process.execPath, tsc, { encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});

test('a built plugin, loaded from a jar, works with files, streams and assets', async () => {
  const line = await server.log.waitFor('] tour ');
  expect(JSON.parse(line.slice(line.indexOf('{')))).toEqual({
    bytes: [1, 2, 255, 4],
    base64: 'AQL/BA==',
    chunks: ['é', '😀', '!', null, null],
    part: [[2, 255]],
    names: ['bytes', 'text'],
    size: 7,
    deleted: [true, false],
    asset: 'English',
    extracted: ['plugins/keeper/lang', true],
    server: true,
    refused: [
      'Permission denied: fs:outer.getServerPath',
      'Path traversal: ../x',
      expect.stringContaining('must be a string or a Uint8Array'),
    ],
    paths: ['a/../b', 'b.tar.gz', '/', 'a', ''],
  });
});

test("an operator's edits are taken up, a broken file is left alone, and a last write outlives the stop", async () => {
  expect(server.log.lines.join()).toContain('config.yml was not saved: "visits" is NaN.');
  expect(await readFile(inData('config.yml'), 'utf8')).toBe(CONFIG);
  await playtest.write('plugins/keeper/config.yml', CONFIG.replace('Hello', 'Welcome'));
  await server.ask('visit', 'WELCOME visitor 1');
  expect(await readFile(inData('config.yml'), 'utf8')).toBe(CONFIG.replace('Hello', 'Welcome').replace('0', '1'));

  await playtest.write('plugins/keeper/config.yml', 'greeting: "Oops');
  await server.ask('visit', 'WELCOME visitor 2');
  await server.log.waitFor('config.yml, line 1: not valid YAML');
  await server.log.waitFor('not saved');
  expect(await readFile(inData('config.yml'), 'utf8')).toBe('greeting: "Oops');

  server.type('stop');
  expect(await server.exited).toBe(0);
  expect(await readFile(inData('farewell'), 'utf8')).toBe('not awaited');
  expect(problemsOf(server)).toEqual([]);
});
