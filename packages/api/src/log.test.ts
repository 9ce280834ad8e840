import { expect, test } from 'vitest';
import { fakeRealm } from './realm.testkit.ts';

test('a logger prefixes its lines, and shows data as JSON', async () => {
  const { api, others } = await fakeRealm();
  api.log.warn('at', { x: 1 }, [2], new Error('oops'), { big: 1n });
  new api.Logger('db: ').error(null);
  expect(others).toEqual([
    { channel: 'log', level: 'WARN', message: '[demo] at {"x":1} [2] Error: oops ?' },
    { channel: 'log', level: 'ERROR', message: 'db: null' },
  ]);
});

test('logError sends the stack and the context', async () => {
  const { api, others } = await fakeRealm();
  const error = new Error('oops');
  api.logError(error, 'saving');
  expect(others).toEqual([
    { channel: 'debug', t: 'reportError', p: { message: 'oops', stack: error.stack, context: 'saving' } },
  ]);
});

test('logError follows the causes, but not in a circle for ever', async () => {
  const { api, others } = await fakeRealm();
  const circular = new Error('again');
  circular.cause = circular;
  api.logError(new Error('outer', { cause: { code: 7 } }));
  api.logError(circular);
  expect(others.map(({ p }) => p.causes.map(({ message }) => message))).toEqual([
    ['{"code":7}'],
    Array(5).fill('again'),
  ]);
});
