import { join } from 'node:path';
import { writePluginZip } from '@yeow/fs-assets';
import { expect, test } from 'vitest';
import { folderWith, yeow } from '../cli.testkit.ts';
import { plainJson } from '../terminal/plain-text.ts';
import { reportAsText } from './report.ts';

const doctor = (...args) => yeow('.', 'doctor', ...args).ended;

test('plugins that would not load are problems, and the exit code is 1', async () => {
  const dir = await folderWith({
    'server.properties': 'server-port=0',
    'plugins/Yeow/runtime/config.yml': 'required-plugins: [HOMES, shop]',
    'plugins/cut.yeow.zip': 'PK',
  });
  const install = (file, manifest) =>
    writePluginZip(join(dir, 'plugins', file), { 'yeow.json': JSON.stringify(manifest), '.yeow/main.js': '' });
  await install('homes-1.yeow.zip', { name: 'homes' });
  await install('homes-2.yeow.zip', { name: 'Homes' });
  await install('shop.yeow.zip', { name: 'shop', depends: ['economy'] });
  await install('web.yeow.zip', { name: 'web', computedPermissions: ['node'] });
  await writePluginZip(join(dir, 'plugins/Warps.jar'), { 'plugin.yml': 'name: Warps' });

  const { code, stdout } = await doctor(dir, '--json');
  const { summary, findings } = JSON.parse(stdout).sections.find(({ subject }) => subject === 'Plugins');
  expect({ code, summary }).toEqual({ code: 1, summary: '1 of 5 zips would load' });
  expect(findings.map(({ severity, message }) => `${severity}: ${message}`)).toEqual(
    [
      /^problem: plugins\/cut.* not a zip/,
      /^problem: plugins\/homes-2.* also named/,
      /^problem: plugins\/shop.* economy/,
      /^problem: plugins\/web.* approv/,
      /^warning: plugins\/Warps.jar is a Bukkit/,
      /^problem: No player can join: required-plugins names shop,/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test('with warnings alone the exit code is 0', async () => {
  const dir = await folderWith({ 'server.properties': 'mtod=Hello' });
  const { code, stdout } = await doctor('--dir', dir, '--set', 'server-port=0');
  expect(code).toBe(0);
  expect(stdout).toMatch(/^Settings: offline mode\n {2}warning {2}server.properties:1: .*\n {11}→ /);
  expect(stdout).toMatch(/\n0 problems, 1 warning, 0 notes\n$/);
});

test("a file's text can neither command the terminal nor pass for a finding", () => {
  const text = 'a\x1b[2J\x9b\u202e\r\n  problem  forged';
  const finding = { severity: 'note', kind: 'k', message: text, remedy: text, counts: [{ name: text, count: 1 }] };
  const totals = { problem: 0, warning: 0, note: 1 };
  const report = { version: 1, dir: text, totals, sections: [{ subject: text, summary: text, findings: [finding] }] };
  for (const output of [reportAsText(report), plainJson(report)])
    expect(output).not.toMatch(/[^\P{C}\n]|^ {2}problem/mu);
  expect(JSON.parse(plainJson(report))).toEqual(report);
});
