import { expect, test } from 'vitest';
import { runtimeWith } from '../runtime.testkit.ts';

test("a plugin has the contract's globals and none of Node's", async () => {
  const { says } = await runtimeWith({
    p: `
      say([typeof process, typeof require, typeof Buffer, typeof module, typeof WebAssembly].join());
      say([$dev, __plugin, _getCurrentCbStack(), Object.keys(console), /^cb_\\d+$/.test(keep(say))]);
      const { now, cpus, memory, ...env } = $send('env', {});
      say([Math.abs(now / 1000 - Date.now()) < 5000, cpus > 0, memory > 0, env]);
      say([$send('nope', {}), $send('lifecycle', { type: 'gc-collect', ids: [] }), $send('debug', { t: 'payload', p: [1] })]);
      sloppy = 1;`,
  });
  await says(
    'undefined,undefined,undefined,undefined,undefined',
    [false, { name: 'p', version: '1.0', author: 'Author' }, null, ['log', 'info', 'warn', 'error'], true],
    [
      true,
      true,
      true,
      {
        arch: expect.stringMatching(/^(linux|macos|windows)-(x64|arm64|armv7)$/),
        minecraftVersion: '1.21.11',
        yeow: { platform: 'node', version: '9.9.9' },
        pluginDir: 'plugins/p',
      },
    ],
    [null, null, [1]],
  );
});

test('all that a plugin is handed, errors too, belongs to its own realm', async () => {
  const { says } = await runtimeWith({
    p: `
      const caught = (action) => { try { return action(); } catch (error) { return error; } };
      const overflow = () => { try { return overflow(); } catch { return [$send('env', {}), _registerCallback(say)]; } };
      (async () => {
        const values = {
          ...Object.fromEntries(Reflect.ownKeys(globalThis).map((name) => [name, globalThis[name]])),
          log: console.log,
          result: call('world.get', { name: 'w' }),
          reply: await post('world.get', { name: 'w' }),
          failure: call('nope'),
          badFrame: $send('task', new Proxy({}, { get() { throw new Error('no'); } })),
          bytes: new TextEncoder().encode('x'),
          badBase64: caught(() => Uint8Array.fromBase64('*')),
          badCallback: caught(() => _registerCallback(5)),
          overflow: overflow()[0],
          imported: await import('node:fs').catch((error) => error),
          evaluated: await eval("import('node:fs')").catch((error) => error),
          fetched: await fetch('/').catch((error) => error),
        };
        const foreign = ([, value]) => Object(value) === value && !(value instanceof Object);
        say(Object.entries(values).filter(foreign).map(([name]) => name));
        say(values.imported.message);
      })();`,
  });
  await says([], expect.stringContaining('cannot import()'));
});

test('timers fire in order, and one that is cleared does not, even if it was due', async () => {
  const { says } = await runtimeWith({
    p: `
      const first = setTimeout(() => { clearInterval(second); say('first'); });
      const second = setTimeout(() => say('second'));
      setTimeout(() => say('too soon'), 2 ** 31 + 1);
      let count = 0;
      const repeating = setInterval((word) => { if (++count === 3) { clearTimeout(repeating); setTimeout(() => say([word, count]), 100); } }, 20, 'arg');
      clearTimeout('t999');
      say([first, repeating]);`,
  });
  await says(['t1', 'i4'], 'first', ['arg', 3]);
});

test('text, base64 and hex', async () => {
  const { says } = await runtimeWith({
    p: `
      const bytes = new TextEncoder().encode('é😀');
      say([bytes.toBase64(), bytes.subarray(1, 3).toHex(), [...Uint8Array.fromHex('00fF')]]);
      say(['w6nwn5iA', 'YQ==', 'YQ', 'Y Q\\n==', ''].map((text) => new TextDecoder().decode(Uint8Array.fromBase64(text))));
      const alphabet = 'base64url';
      say([true, false].map((omitPadding) => Uint8Array.fromBase64('-_8', { alphabet }).toBase64({ alphabet, omitPadding })));
      say(new TextDecoder('UTF8').decode(new Uint8Array([97, 255]).buffer));
      for (const bad of [() => new TextDecoder('latin1'), () => Uint8Array.fromBase64('YQ='), () => Uint8Array.fromHex('f')]) {
        try { bad(); } catch (error) { say(error.name); }
      }`,
  });
  await says(
    ['w6nwn5iA', 'a9f0', [0, 255]],
    ['é😀', 'a', 'a', 'a', ''],
    ['-_8', '-_8='],
    'a\ufffd',
    'RangeError',
    'SyntaxError',
    'SyntaxError',
  );
});

test('the console and uncaught errors reach the log, and the plugin goes on', async () => {
  const { lines, says } = await runtimeWith({
    p: `
      globalThis.__yeowGcQueue = ['id'];
      console.warn('a', 1, Object.create(null));
      Promise.reject(new Error('lost'));
      setTimeout(() => { throw new Error('thrown'); });
      setTimeout(() => {}, 10);
      setTimeout(() => say(__yeowGcQueue), 50);`,
  });
  await says([]);
  expect(lines.filter((line) => line.startsWith('WARN'))).toEqual([
    'WARN [p] a 1 ?',
    expect.stringMatching(/^WARN \[p\] Error in a promise that nothing awaits: Error: lost\n +at main\.js:4:\d+$/),
    expect.stringMatching(/^WARN \[p\] Error in a callback: Error: thrown\n +at main\.js:5:\d+$/),
  ]);
});

test('a flood of log lines is cut, and says so', async () => {
  const { lines, problems } = await runtimeWith({ p: 'for (let n = 0; n < 20000; n++) console.log(n);' });
  await expect.poll(problems).toEqual([expect.stringMatching(/\[p\] 19\d{3} log lines were dropped/)]);
  expect(lines.length).toBeLessThan(1000);
});

test('each line of a message counts towards the flood', async () => {
  const { lines, problems } = await runtimeWith({
    p: `for (let n = 0; n < 400; n++) console.log('spam\\n'.repeat(300));`,
  });
  await expect.poll(problems).toEqual([expect.stringMatching(/\[p\] 39\d log lines were dropped/)]);
  expect(lines.join().split('spam').length).toBeLessThan(2000);
});
