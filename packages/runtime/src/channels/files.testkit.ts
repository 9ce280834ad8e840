import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { runtimeWith, serverFolder } from '../runtime.testkit.ts';

/** Runs the code that a command brings, with `now` and `later` to send a frame as 0.5 does, sync and async. */
const REMOTE = `
  const now = (channel, t, p) => $send(channel, { t, p });
  const later = (channel, t, p) => new Promise((r) => $send(channel, { t, p, cb: _registerCallback(r) }));
  command('remote', async ({ args: [code] }) => say({ result: await eval('(async () => {' + code + '})()').catch(String) }));`;

/** A plugin named `shop` that does what the test tells it to, and the files of its server. */
export async function shopWith(source = {}, dir = serverFolder(), settings = {}) {
  const server = await runtimeWith({ shop: { ...source, code: REMOTE + (source.code ?? '') } }, { dir, ...settings });

  async function evaluate(code) {
    server.said.length = 0;
    server.run('remote', code);
    await expect.poll(() => server.said.length, { interval: 1 }).toBe(1);
    return server.said[0].result;
  }
  const place = (path) => {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    return join(dir, path);
  };
  return {
    ...server,
    evaluate,
    /** Sends one frame, in one of the `FORMS`. */
    sender:
      (channel, form = FORMS['0.5 async']) =>
      (t, p) =>
        evaluate(`const [channel, t, p] = [${[channel, t, p].map((part) => JSON.stringify(part))},]; return ${form};`),
    put: (path, content) => writeFileSync(place(path), content),
    link: (path, target) => symlinkSync(target, place(path)),
    text: (path) => readFileSync(join(dir, path), 'utf8'),
  };
}

export const FORMS = {
  '0.5 sync': 'now(channel, t, p)',
  '0.5 async': 'later(channel, t, p)',
  'later sync': '$send(channel, t, p)',
  'later async': 'new Promise((r) => $send(channel, t, { ...p, cb: _registerCallback(r) }))',
};

export const failure = (text) => ({ err: expect.stringContaining(text) });
