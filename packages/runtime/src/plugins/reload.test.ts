import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runtimeWith, writePlugin } from '../runtime.testkit.ts';

const version = (number, more = '') => ({
  version: `${number}`,
  code: `command('v', () => say(${number})); globalThis.__yeowUnloadCbs = [async () => say('unload ${number}')]; ${more}`,
});
const HANG = `command('hang', () => { for (;;); });`;

describe('reload', () => {
  test('the old version unloads before the new one runs, and overlapping commands queue', async () => {
    const { dir, yeow, said, commands } = await runtimeWith({ p: version(1) });
    await writePlugin(dir, 'p', version(2, `say('start 2');`));
    expect(
      await Promise.all([yeow('reload', 'P'), yeow('unload', 'p'), yeow('load', 'p'), yeow('unload', 'all')]),
    ).toEqual(['Reloaded p 2.', 'Unloaded p.', 'Started p 2.', 'Unloaded p.']);
    expect(said).toEqual(['unload 1', 'start 2', 'unload 2', 'start 2', 'unload 2']);
    expect(commands.size).toBe(0);
  });

  test('a version that does not compile, or cannot be read, leaves the running one untouched', async () => {
    const { dir, yeow, said, states } = await runtimeWith({ p: version(1) });
    const file = await writePlugin(dir, 'p', version(2, 'let let;'));
    expect(await yeow('reload', 'p')).toMatch(
      /^p 2 did not start: SyntaxError.* The previous version, p 1, is running\.$/,
    );
    await rm(join(dir, file));
    expect(await yeow('reload', 'p')).toContain('plugins/p.yeow.zip is gone');
    expect([said, states()]).toEqual([[], { p: 'running' }]);
  });

  test.each([
    ['throws', 'null.oops;'],
    ['hangs', 'for (;;);'],
    ['hangs in a load hook', 'globalThis.__yeowLoadCbs = [() => { for (;;); }];'],
  ])('the old version comes back if the new one %s', async (_, fault) => {
    const { dir, yeow, runtime, run, says } = await runtimeWith({ p: version(1) }, { hangTimeoutMs: 1000 });
    await writePlugin(dir, 'p', version(2, fault));
    expect(await yeow('reload', 'p')).toMatch(/^p 2 did not start/);
    await expect.poll(() => runtime.plugins).toMatchObject([{ version: '1', state: 'running' }]);
    run('v');
    await says('unload 1', 1);
  });

  test('a zip that has taken the place of the old one is found, and one beside it is named', async () => {
    const { dir, yeow, problems } = await runtimeWith({ p: version(1) });
    await writePlugin(dir, 'p', version(2), 'plugins/Yeow/p-2.yeow.zip');
    expect(await yeow('reload', 'all')).toBe('Reloaded p 1.');
    expect(problems()).toEqual([
      expect.stringMatching(/p-2\.yeow\.zip: .*plugins\/p\.yeow\.zip.*p 1 is used and p 2 is not/),
    ]);
    await rm(join(dir, 'plugins/p.yeow.zip'));
    expect(await yeow('reload', 'p')).toBe('Reloaded p 2.');
  });

  test('stopping the server cuts short a reload, and those behind it', async () => {
    const { dir, yeow, runtime, states, says } = await runtimeWith({ p: '' });
    await writePlugin(dir, 'p', `say('started'); for (;;);`);
    const answers = Promise.all([yeow('reload', 'p'), yeow('reload', 'p')]);
    await says('started');
    await runtime.stop();
    expect([states(), (await answers)[1]]).toEqual([{ p: 'stopped' }, 'The server is stopping.']);
  });
});

test('a plugin that fails is restarted twice, then quarantined until it is reloaded', async () => {
  const { run, states, problems, yeow, runtime } = await runtimeWith(
    { p: HANG },
    { hangTimeoutMs: 500, requiredPlugins: ['P'] },
  );
  for (const next of ['restarting', 'restarting', 'quarantined']) {
    await expect.poll(() => runtime.missingPlugins).toEqual([]);
    run('hang');
    await expect.poll(states).toEqual({ p: next });
    expect(runtime.missingPlugins).toEqual(['P']);
  }
  expect(problems().at(-1)).toContain('p is quarantined, having failed 3 times in 5 minutes');
  expect(await yeow('reload', 'p')).toBe('Started p 1.0.');
  expect(runtime.missingPlugins).toEqual([]);
});

describe('guards', () => {
  const GUARD = `on('blockBreak', () => {}, { guard: true }); on('playerChat', () => {}); ${HANG}`;
  const refuses = async (raise, type = 'blockBreak') => (await raise(type)).cancelled;

  test('a guard that does not answer in time cancels, and another handler does not', async () => {
    const never = (type, options) => `on('${type}', () => new Promise(() => {}), ${JSON.stringify(options)});`;
    const { raise, problems } = await runtimeWith(
      {
        p: never('blockBreak', { guard: true }) + never('playerChat', {}),
        listed: never('blockPlace', {}) + never('serverCommand', {}),
      },
      { eventTimeoutMs: 100, guardPlugins: ['Listed'] },
    );
    const types = ['blockBreak', 'playerChat', 'blockPlace', 'serverCommand'];
    expect(await Promise.all(types.map((type) => refuses(raise, type)))).toEqual([true, false, true, false]);
    expect(problems()[0]).toBe('WARN [p] did not answer blockBreak within 100 ms, so it was refused.');
  });

  test('they hold while the plugin is stuck and then down, without a wait, until it is back', async () => {
    const { raise, run, states, problems } = await runtimeWith({ p: GUARD }, { hangTimeoutMs: 4500 });
    expect(await refuses(raise)).toBe(false);
    run('hang');
    expect(await Promise.all([refuses(raise), refuses(raise, 'playerChat')])).toEqual([true, false]);
    for (const state of ['unresponsive', 'restarting']) {
      await expect.poll(states).toEqual({ p: state });
      expect([raise('blockBreak').cancelled, raise('playerChat').cancelled]).toEqual([true, false]);
    }
    expect(problems().at(-1)).toBe('WARN Restarting p in 1 s. Refused meanwhile: blockBreak.');
    await expect.poll(() => refuses(raise)).toBe(false);
  });

  test("they hold through a reload until the successor's load hooks settle, and end with an unload", async () => {
    const { dir, raise, run, yeow, says, listeners } = await runtimeWith({ p: GUARD });
    await writePlugin(
      dir,
      'p',
      `${GUARD} globalThis.__yeowLoadCbs = [() => new Promise((go) => { command('go', go); say('loading'); })];`,
    );
    const reloading = yeow('reload', 'p');
    await says('loading');
    expect(await refuses(raise)).toBe(true);
    run('go');
    await reloading;
    await expect.poll(() => refuses(raise)).toBe(false);
    await yeow('unload', 'p');
    expect(listeners.size).toBe(0);
  });

  test('a load hook that throws is reported, and leaves standing the guards that it did not get to', async () => {
    const source = (fault) => `globalThis.__yeowLoadCbs = [async () => {
      on('blockPlace', () => {}, { guard: true }); ${fault}; on('blockBreak', () => {}, { guard: true });
    }];`;
    const { dir, raise, yeow, runtime, problems } = await runtimeWith({ p: source('') }, { requiredPlugins: ['p'] });
    const status = async () => [await refuses(raise, 'blockPlace'), await refuses(raise), runtime.missingPlugins];
    await writePlugin(dir, 'p', source(`throw new Error('a typo')`));
    expect(await yeow('reload', 'p')).toBe('Reloaded p 1.0, but a load hook failed: Error: a typo.');
    expect(await status()).toEqual([false, true, ['p']]);
    expect(problems().at(-1)).toContain('Refused until it is reloaded: joining, blockBreak.');
    await writePlugin(dir, 'p', source(''));
    expect(await yeow('reload', 'p')).toBe('Reloaded p 1.0.');
    expect(await status()).toEqual([false, false, []]);
  });
});

describe('dependencies', () => {
  const talker = (name, more) => ({
    code: `say('start ${name}');
      globalThis.__yeowLoadCbs = [async () => { await sleep(${name === 'z' ? 200 : 0}); say('load ${name}'); }];
      globalThis.__yeowUnloadCbs = [async () => { await sleep(${name === 'z' ? 0 : 200}); say('unload ${name}'); }];`,
    ...more,
  });

  test.each(['depends', 'softDepends'])('%s orders the start, the load hooks and the unload', async (key) => {
    const { runtime, said } = await runtimeWith({ a: talker('a', { [key]: ['Z'] }), z: talker('z') });
    await runtime.stop();
    expect(said).toEqual(['start z', 'start a', 'load z', 'load a', 'unload a', 'unload z']);
  });

  test('a missing one and a cycle are named', async () => {
    const { states, problems } = await runtimeWith({
      a: { depends: ['b'] },
      b: { depends: ['a'] },
      c: { depends: ['gone'], softDepends: ['a'] },
      d: { softDepends: ['e', 'gone'] },
      e: { depends: ['d'] },
    });
    expect(states()).toEqual({ a: 'waiting', b: 'waiting', c: 'waiting', d: 'running', e: 'running' });
    expect(problems().toSorted()).toEqual([
      expect.stringContaining('a was not loaded: its dependencies form a cycle (a → b → a)'),
      expect.stringContaining('b was not loaded: its dependencies form a cycle (b → a → b)'),
      expect.stringContaining('c was not loaded: it depends on gone (not installed)'),
      expect.stringContaining('softDepends form a cycle (d → e → d)'),
    ]);
  });

  test('dependents outlast a reload, stop for an unload, and come back by themselves', async () => {
    const { yeow, states, said } = await runtimeWith({
      a: { code: `say('a')`, depends: ['m'] },
      m: { depends: ['z'] },
      z: '',
    });
    await yeow('reload', 'z');
    expect(await yeow('unload', 'z')).toBe('Unloaded z. Stopped until it is back: a, m.');
    expect(states()).toEqual({ a: 'waiting', m: 'waiting', z: 'stopped' });
    await yeow('load', 'z');
    expect([states(), said]).toEqual([{ a: 'running', m: 'running', z: 'running' }, ['a', 'a']]);
  });
});
