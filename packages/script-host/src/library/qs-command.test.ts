import { holdBundler } from '@yeow/sandbox';
import { ManualClock } from '@yeow/scheduler';
import { afterAll, expect, test } from 'vitest';
import { qsCommand } from './index.ts';
import { openLibrary } from './library.testkit.ts';
import { MAX_WAITING_COMMANDS } from './library.ts';

const hold = holdBundler();
afterAll(() => hold[Symbol.dispose]());

const ALEX = { name: 'Alex', uuid: 'alex', isPlayer: true };
const CONSOLE = { name: 'CONSOLE', uuid: 'CONSOLE', isPlayer: false };

/** The clock stands still, so only commands do anything. */
async function withQs(files, diagnose = (id) => ({ id })) {
  const kit = await openLibrary(files, { clock: new ManualClock() });
  const command = qsCommand(kit.library, diagnose, kit.log);
  async function type(line, sender = ALEX) {
    const replies = [];
    command.execute({ sender, label: 'qs', args: line.split(' ').filter(Boolean), reply: (it) => replies.push(it) });
    await kit.library.operate('load', 'nothing');
    return replies;
  }
  return { ...kit, command, type, complete: (line) => command.complete({ args: line.split(' ') }) };
}

test('list gives each state, file and cause, and what was skipped', async () => {
  const { type, write } = await withQs({ 'a.js': '', 'b.ts': ')', 'c.js': '', 'd.js': '', 'e.zip': '' });
  write('c.js', ']');
  await type('reload c');
  await type('unload d');
  expect(await type('LIST')).toEqual([
    'Scripts (4):',
    'a: running (scripts/a.js)',
    'b: failed (scripts/b.ts): scripts/b.ts:1:1: Unexpected ")"',
    'c: running (scripts/c.js), but not its latest version: scripts/c.js:1:1: Unexpected "]"',
    'd: unloaded (scripts/d.js)',
    expect.stringContaining('Skipped scripts/e.zip'),
  ]);
});

test('load, unload and reload act on one script or all, and say when there is nothing to do', async () => {
  const { type, write, said, states } = await withQs({ 'a.js': 'say("a")', 'b.js': 'say("b")' });
  expect(await type('reload')).toEqual(['Reloaded script a (scripts/a.js)', 'Reloaded script b (scripts/b.js)']);
  expect(await type('load a')).toEqual(['Script a is running already.']);
  expect(await type('unload A')).toEqual(['Unloaded script a: an operator unloaded it']);
  expect(await type('unload a')).toEqual(['Script a is unloaded already.']);
  expect(await type('reload a')).toEqual(['Script a is unloaded. Type /qs load a.']);
  expect(await type('reload c')).toEqual(['The script "c" is unknown. Type /qs list to see them.']);
  write('c.js', 'say("c")');
  await type('load all');
  expect(said.join('')).toBe('ababac');
  await type('unload all');
  expect(states()).toEqual({ a: 'unloaded', b: 'unloaded', c: 'unloaded' });
  expect(await type('reload all')).toEqual(['There is no script to reload.']);
});

test('the console is told once, and the log names a player who acts', async () => {
  const { type, lines } = await withQs({ 'a.js': '' });
  expect(await type('reload a', CONSOLE)).toEqual([]);
  await type('unload a');
  expect(lines.slice(1)).toEqual([
    'Reloaded script a (scripts/a.js)',
    '[Alex: /qs unload a]',
    'Unloaded script a: an operator unloaded it',
  ]);
});

test('any id can be typed and completed', async () => {
  const { type, states, complete } = await withQs({ 'My  Cafe\u0301.js': '', 'all.js': '', 'b.js': '' });
  expect(complete('')).toEqual(['list', 'load', 'unload', 'reload', 'diagnostics']);
  expect(complete('unload ')).toEqual(['"all"', 'b', 'My', 'all']);
  expect(complete('diagnostics threading my c')).toEqual(['Cafe\u0301']);
  await type('unload my café');
  await type('unload "all"');
  expect(Object.values(states())).toEqual(['unloaded', 'running', 'unloaded']);
  expect(complete('load ')).toEqual(['"all"', 'My', 'all']);
});

test('a command that does not fit gets its usage', async () => {
  const { type, command } = await withQs({});
  expect(await type('unload')).toEqual(['Usage: /qs unload <id|all>']);
  expect(await type('diagnostics')).toEqual(['Usage: /qs diagnostics threading [id]']);
  expect(await type('')).toHaveLength(5);
  expect(command).toMatchObject({ isEssential: true, permission: { node: 'yeow.command.qs', default: 'op' } });
});

test('diagnostics are one line of JSON, which goes to the log if chat cannot take it', async () => {
  const large = { text: '語'.repeat(30_000) };
  const { type, lines } = await withQs({ 'Arena.js': '' }, (id) => (id ? { id } : large));
  expect(await type('diagnostics threading arena')).toEqual(['{"id":"Arena"}']);
  expect(await type('diagnostics threading b')).toEqual([expect.stringContaining('"b" is unknown')]);
  expect(await type('diagnostics threading', CONSOLE)).toEqual([JSON.stringify(large)]);
  expect(await type('diagnostics threading')).toEqual([expect.stringContaining('in the server log')]);
  expect(lines.at(-1)).toBe(JSON.stringify(large));
});

test('a long cause is cut to what a client can take', async () => {
  const { type } = await withQs({ 'a.js': 'throw new Error("語".repeat(30000))' });
  for (const line of [...(await type('list')), ...(await type('load a'))]) {
    expect(Buffer.byteLength(line)).toBeLessThan(65_536);
  }
});

test('a flood of commands is refused past the limit', async () => {
  const { library } = await withQs({});
  const answers = await Promise.all(Array.from({ length: MAX_WAITING_COMMANDS + 1 }, () => library.operate('reload')));
  expect(answers.filter(({ remark }) => remark.startsWith('Too many'))).toHaveLength(1);
});
