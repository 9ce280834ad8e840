import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../../apps/cli/src/cli.testkit.ts';
import { buildInMemory, buildPlugin } from './index.ts';

const IMPORTS = "import Yeow, { fs, listen, registerNativeService, request as get } from '@yeow/api';";

function projectOf(code, fields = {}, files = {}) {
  return folderWith({
    'yeow.json': JSON.stringify({ name: 'homes', version: '1', ...fields }),
    'src/index.ts': `${IMPORTS}\n${code}`,
    ...files,
  });
}

async function granted(...args) {
  const advice = (await (await buildInMemory(await projectOf(...args))).review()).at(-1);
  return advice && JSON.parse(/\[.*\]$/.exec(advice)[0]).join(' ');
}

test('an undeclared permission is a warning with its place, its purpose and the line to add', async () => {
  const dir = await projectOf("fs.server.list('.');\nfs.server.list('again');", { permissions: ['http:*'] });
  const warnings = [];
  await buildPlugin(dir, dir, (warning) => warnings.push(warning));
  expect(warnings.join('\n').split('\n')).toEqual([
    `${join(dir, 'src/index.ts')}:2:11: warning: fs.server.list will fail without "fs:server.list", ` +
      "the permission to list folders in the server's folder.",
    "  2 | fs.server.list('.');",
    '    |           ^^^^',
    'To grant that, put this line in yeow.json:',
    '  "permissions": ["http:*", "fs:server.list"]',
  ]);
});

test.each([
  ["fetch('u'); registerNativeService('n', {});", 'http:requestAsync service:registerNative'],
  ["globalThis.fetch?.('u'); listen(() => {});", 'http:requestAsync http:listen http:respond'],
  ["const request = 1; console.log(request); get('u'); Yeow.close('s');", 'http:requestAsync http:close'],
  ["const { outer: o } = fs; const all = o; all['deleteFile']('f'); o.stat('f');", 'fs:outer.delete fs:outer.stat'],
  ["import * as api from '@yeow/api'; api.fs.server.readFile('f');", 'fs:server.readFile fs:server.readBase64'],
  ['console.log(fs.outer, process.env);', 'fs:outer.* node'],
])('%s needs %s', async (code, nodes) => {
  expect(await granted(code)).toBe(nodes);
});

test('text, namesakes, dead code and tests of what is there need nothing', async () => {
  const code = `// fetch('u')
    console.log("fs.server.list('.')", fs.list('.'), { fetch() {} }.fetch());
    function unused() { return get('u'); }
    ((fetch, fs) => fetch(fs.outer.list()))();
    if (typeof process !== 'undefined') process.exit();
    let files = fs; files = { server: { list() {} } }; files.server.list();`;
  expect(await granted(code)).toBeUndefined();
});

test("wildcards, either kind of read, and Node's own fetch are enough", async () => {
  const code = "fs.outer.list('.'); fs.server.readFile('f', 'utf8'); console.log(fs.server); fetch('u');";
  expect(await granted(code, { permissions: ['fs:outer.*', 'fs:server.readFile', 'node'] })).toBeUndefined();
});

test("workers and libraries count, and so do a library's grants", async () => {
  const files = {
    'src/worker.ts': "fetch('u');",
    'node_modules/lib/package.json': '{"name": "lib"}',
    'node_modules/lib/yeow.json': '{"permissions": ["fs:server.*"]}',
    'node_modules/lib/index.js': "import { fs } from '@yeow/api'; fs.outer.mkdir(process.env.A);",
  };
  const code = "import 'lib'; fs.server.list('.');";
  expect(await granted(code, { workers: { w: 'src/worker.ts' } }, files)).toBe('http:requestAsync fs:outer.mkdir');
});

test('a library for Node is one error, with the line that grants "node"', async () => {
  const dir = await projectOf("import 'lib';", undefined, {
    'node_modules/lib/package.json': '{"name": "lib", "version": "2.0.0"}',
    'node_modules/lib/index.js': "require('net'); require('tls');",
  });
  const message = await buildInMemory(dir).catch((error) => error.message);
  expect(message.match(/error:/g)).toHaveLength(1);
  expect(message).toMatch(/needed for the code of lib@2\.0\.0.*\n.*yeow\.json:\n {2}"permissions": \["node"\]$/);
});
