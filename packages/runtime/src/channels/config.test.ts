import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FORMS, failure, shopWith } from './files.testkit.ts';

const YAML = `# The shop.
name: Shop # Shown in chat.
limits:
  # For each player.
  daily: 3
  open: true
kits:
  starter: 1
worlds: [world]
`;
const DEFAULTS = { name: 'Shop', limits: { daily: 3, open: true }, kits: { starter: 1 }, worlds: ['world'] };
const schema = {
  type: 'object',
  properties: {
    name: { type: 'string' },
    limits: {
      type: 'object',
      properties: { daily: { type: 'integer', minimum: 1 }, open: { type: 'boolean' } },
      additionalProperties: false,
    },
    kits: { type: 'object', additionalProperties: { type: 'number' } },
    worlds: { type: 'array', items: { enum: ['world', 'nether'] } },
  },
};

async function configWith(path, options) {
  const entries = { 'assets/0/config.yml': YAML, 'assets/0/config.json': JSON.stringify(DEFAULTS, null, '\t') };
  const shop = await shopWith({ entries });
  const send = (operation, more) => shop.sender('config')(operation, { path, ...options, ...more });
  const edit = (content) => shop.put(`plugins/shop/${path}`, content);
  const load = (content) => {
    edit(content);
    return send('load');
  };
  return { ...shop, send, edit, load, onDisk: () => shop.text(`plugins/shop/${path}`) };
}
const yamlConfig = () => configWith('config.yml', { asset: 'assets/0/config.yml', schema });

test('the first run copies the asset as it is, and later ones fill in what the file lacks', async () => {
  const { send, load, onDisk, sender } = await yamlConfig();
  expect(await send('load')).toEqual({ value: DEFAULTS });
  expect(onDisk()).toBe(YAML);
  for (const form of Object.values(FORMS)) {
    expect(await sender('config', form)('load', { path: 'config.yml' })).toEqual({ value: DEFAULTS });
  }

  for (const [content, differences] of [
    ['', {}],
    ['# From an old Mac.\rname: Mac\r', { name: 'Mac' }],
    ['# Nothing.\n\n', {}],
    ['limits:\n#  daily: 9\n', {}],
    ['\uFEFFname: Zoé\r\n\r\nlimits:\r\n  daily: 9\r\n', { name: 'Zoé', limits: { daily: 9, open: true } }],
    ['kits: {vip: 2}\nworlds: []', { kits: { vip: 2 }, worlds: [] }],
    ['base: &b {daily: 5}\nlimits:\n  <<: *b', { base: { daily: 5 }, limits: { daily: 5, open: true } }],
    ['err: a key like any other', { err: 'a key like any other' }],
  ]) {
    expect(await load(content), content).toEqual({ value: { ...DEFAULTS, ...differences } });
    expect(onDisk()).toBe(content);
  }
});

test('a mistake is named by file, line and key, and the file is never written over', async () => {
  const { send, load, onDisk } = await yamlConfig();
  const nested = Array.from({ length: 9 }, (_, i) => `a${i + 1}: &a${i + 1} [${`*a${i},`.repeat(9)}]`);
  for (const [content, err] of [
    ['name: x\nlimits:\n  daily: many', 'config.yml, line 3: "limits.daily" must be a whole number, not "many".'],
    ['\r\nlimits:\r\n  daily: 0', 'config.yml, line 3: "limits.daily" must be >= 1, not 0.'],
    ['limits:\n  dayly: 2', 'config.yml, line 2: "limits.dayly" is not a known key'],
    ['worlds:\n  - world\n  - end', 'config.yml, line 3: "worlds.1" must be one of "world", "nether", not "end".'],
    [
      'name:\nlimits:\n  open: yes',
      'but is empty.\nconfig.yml, line 3: "limits.open" must be true or false, not "yes".',
    ],
    ['limits:\n\tdaily: 2', 'config.yml, line 2: not valid YAML: Tabs'],
    ['name: a\nname: b', 'config.yml, line 2: "name" is given twice'],
    ['\nid: 123456789012345678', 'config.yml, line 2: 123456789012345678 is too long for a number'],
    ['\nname: *bold*', 'config.yml, line 2: *bold* names no anchor'],
    ['\nname: &aHello world', 'config.yml, line 2: &aHello is an anchor that nothing uses'],
    ['worlds:\n  - &6&lThe world', 'config.yml, line 2: &6&lThe is an anchor'],
    ['id: 0xFFFFFFFFFFFFFFFFF', 'is too long for a number'],
    ['max: .inf', 'config.yml, line 1: .inf is not a finite number'],
    ['name: !shop', 'config.yml, line 1: not valid YAML: Text that starts with ! must be in quotes.'],
    ['- a', 'config.yml, line 1: the file must hold keys'],
    ['a: &a [*a]', 'contains itself'],
    [`a0: &a0 x\n${nested.join('\n')}`, 'config.yml: Excessive alias count'],
    ['#'.repeat(2 ** 20 + 1), 'over the limit of 1 MiB'],
  ]) {
    expect(await load(content), content.slice(0, 50)).toEqual(failure(err));
    expect(await send('save', { changes: { kits: { vip: 1 } } })).toEqual(failure('config.yml'));
    expect(onDisk()).toBe(content);
  }
  for (const encoding of ['latin1', 'utf16le']) {
    expect(await load(Buffer.from('name: Zoé', encoding))).toEqual(failure('config.yml: the file is not UTF-8'));
  }
});

test("saving keeps comments, line ends and the operator's edits, and refuses a bad value", async () => {
  const { send, edit, onDisk, dir } = await yamlConfig();
  const windows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  const edited = YAML.replace('open: true', 'open: false');
  edit(windows(edited));
  const { value } = await send('save', {
    changes: { name: 'a: b', limits: { daily: 4 }, kits: { starter: null, 7: 2 } },
  });
  expect(value).toEqual({ ...DEFAULTS, name: 'a: b', limits: { daily: 4, open: false }, kits: { 7: 2 } });
  const saved = edited.replace('Shop #', '"a: b" #').replace('daily: 3', 'daily: 4').replace('starter: 1', '"7": 2');
  expect(onDisk()).toBe(windows(saved));
  expect(await send('save', { changes: { limits: { daily: 0 } } })).toEqual(failure('(not saved): "limits.daily"'));
  expect(onDisk()).toBe(windows(saved));

  edit('# Mine.\n');
  expect((await send('save', { changes: { kits: { vip: 2 } } })).value.kits).toEqual({ starter: 1, vip: 2 });
  expect(onDisk()).toMatch(/^# Mine\.\n+kits:\n {2}starter: 1\n {2}vip: 2\n$/);
  rmSync(join(dir, 'plugins/shop/config.yml'));
  await send('save', { changes: { name: 'New' } });
  expect(onDisk()).toBe(YAML.replace('Shop #', 'New #'));
});

test('saving leaves alone what does not change, and keeps anchors and aliases in pairs', async () => {
  const { send, edit, onDisk } = await configWith('config.yml', {});
  const list = 'list:\n  - a # First.\n';
  edit(`${list}x: &n 1\ny: *n\n`);
  expect(await send('save', { changes: { x: null } })).toEqual(
    failure('config.yml, line 4: not saved, since *n needs'),
  );
  await send('save', { changes: { list: ['a'], x: 2, y: 1 } });
  expect(onDisk()).toBe(`${list}x: 2\ny: 1\n`);
});

test('a JSON config is held to JSON, and to the types of its defaults', async () => {
  const { send, load, onDisk } = await configWith('Config.JSON', { asset: 'assets/0/config.json' });
  await send('save', { changes: { name: 'a\tb', limits: { daily: 4 } } });
  const saved = { ...DEFAULTS, name: 'a\tb', limits: { daily: 4, open: true } };
  expect(onDisk()).toBe(`${JSON.stringify(saved, null, '\t')}\n`);
  expect(await load(' \n')).toEqual({ value: DEFAULTS });
  expect(await load('\uFEFF{\r\n\t"name":"a\\/b"\r\n}\r\n')).toEqual({ value: { ...DEFAULTS, name: 'a/b' } });
  for (const [content, err] of [
    ['{\r\n"limits": {\r\n"daily": "3"}}', 'line 3: "limits.daily" must be a number, not "3".'],
    ['{\n"worlds": [1]}', 'line 2: "worlds.0" must be text'],
    ['{\n"name": "a",\n}', 'line 3: not valid JSON'],
    ['{\n"worlds": ["a",],\n"name": "a"\n}', 'line 2: not valid JSON: Unexpected "]".'],
    ['{\n// Why.\n}', 'line 2: not valid JSON'],
    ['{\n"name":', 'line 2: not valid JSON'],
  ]) {
    expect(await load(content)).toEqual(failure(`Config.JSON, ${err}`));
  }
});

test("defaults may be given in code, and the plugin's own mistakes are named", async () => {
  const { send, onDisk } = await configWith('a/b.yaml', { defaults: { max: 3, tags: ['x'] } });
  expect(await send('load')).toEqual({ value: { max: 3, tags: ['x'] } });
  expect(onDisk()).toBe('max: 3\ntags:\n  - x\n');
  const needsToken = { type: 'object', properties: { token: { type: 'string' }, port: { default: 80 } } };
  expect(await send('load', { schema: needsToken })).toEqual({ err: 'a/b.yaml: "token" is missing. Add it.' });
  expect((await send('load', { schema: { ...needsToken, required: [] } })).value.port).toBe(80);
  expect(await send('load', { schema: { tpye: 'object' } })).toEqual(failure('schema is not valid'));
  expect(await send('load', { asset: 'assets/0/no.yml' })).toEqual({ err: 'Asset not found: assets/0/no.yml' });
  expect(await send('load', { path: 'a.toml' })).toEqual(failure('ends in .yml, .yaml or .json'));
  expect(await send('load', { path: '../a.yml' })).toEqual({ err: 'Path traversal: ../a.yml' });
  expect(await send('save')).toEqual({ err: 'config save: "changes" is missing' });
});
