import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { ZipFile } from 'yazl';
import { advancementFiles } from './data-packs.ts';

function zipOf(files: Record<string, string>): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [name, text] of Object.entries(files)) zip.addBuffer(Buffer.from(text), name);
  zip.end();
  return buffer(zip.outputStream);
}

async function read(packs: Record<string, Buffer>) {
  const world = mkdtempSync(join(tmpdir(), 'yeow-packs-'));
  onTestFinished(() => rmSync(world, { recursive: true }));
  mkdirSync(join(world, 'datapacks'));
  for (const [name, bytes] of Object.entries(packs)) writeFileSync(join(world, 'datapacks', name), bytes);
  const warnings = [];
  const files = await advancementFiles(world, { info() {}, warn: (line) => warnings.push(line), error() {} });
  return { files: files.map(({ key, json }) => [key, json]), warnings };
}

test('a zipped pack gives its advancements and nothing else, and a wrong file is left out alone', async () => {
  const { files, warnings } = await read({
    'quests.ZIP': await zipOf({
      'pack.mcmeta': '{}',
      'data/q/advancement/root.json': '\ufeff1',
      'data/q/advancements/root.json': '2',
      'data/q/advancement/deep/one.json': '3',
      'data/q/advancement/._root.json': 'litter',
      'data/q/advancement/broken.json': '{',
      'data/q/advancement/huge.json': ' '.repeat(2 ** 21 + 1),
      'data/q/recipe/cake.json': '4',
    }),
    'notes.txt': Buffer.from('not a pack'),
  });
  expect(files).toEqual([
    ['q:root', 2],
    ['q:deep/one', 3],
    ['q:root', 1],
  ]);
  expect(warnings).toEqual([
    expect.stringMatching(/quests\.ZIP.+broken\.json: the advancement q:broken is left out: it is not JSON/),
    expect.stringContaining('q:huge is left out: it holds more than 2 MiB'),
  ]);
});

test('a zip that is cut short, nested or untrue about its sizes is named, and the others are read', async () => {
  const sound = await zipOf({ 'data/q/advancement/root.json': `${' '.repeat(5000)}1` });
  const claiming = (bytes) => {
    const copy = Buffer.from(sound);
    copy.writeUInt32LE(bytes, copy.indexOf('PK\x01\x02') + 24);
    return copy;
  };
  const { files, warnings } = await read({
    'a.zip': sound.subarray(0, 40),
    'b.zip': await zipOf({ 'b/data/q/advancement/root.json': '1' }),
    'c.zip': claiming(2 ** 30),
    'd.zip': claiming(10),
    'e.zip': sound,
  });
  expect(files).toEqual([['q:root', 1]]);
  expect(warnings).toEqual([
    expect.stringContaining('a.zip is left out: it is not a zip'),
    expect.stringContaining('b.zip is left out: it has no folder "data" at its top'),
    expect.stringContaining('c.zip is left out: its advancements hold more than 64 MiB'),
    expect.stringMatching(/d\.zip.+q:root is left out: too many bytes/),
  ]);
});
