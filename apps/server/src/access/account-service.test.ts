import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { AccountService } from './account-service.ts';

const account = { id: 'AAAAAAAA000040008000000000000001', name: 'Alex' };
const profile = { uuid: 'aaaaaaaa-0000-4000-8000-000000000001', name: 'Alex' };
const sending = (body) => (response) => response.end(JSON.stringify(body));
const withStatus = (status, headers?) => (response) => response.writeHead(status, headers).end();

async function serviceThat(answer, options = {}) {
  const asked = [];
  const server = createServer((request, response) => asked.push(request.url) && answer(response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;
  const urls = { sessionUrl: `${origin}/hasJoined`, profileUrl: `${origin}/name/` };
  const service = new AccountService({ ...urls, sendsAddress: false, ...options });
  const verify = () =>
    service.verify({ name: 'alex', serverHash: '-1f', address: '::1' }, new AbortController().signal);
  return { asked, verify, lookUp: (name) => service.lookUp(name) };
}

test.each([
  [false, ''],
  [true, '&ip=%3A%3A1'],
])('an account is read (sending the address: %s)', async (sendsAddress, query) => {
  const { asked, verify, lookUp } = await serviceThat(sending(account), { sendsAddress });
  expect([await verify(), await lookUp('ALEX')]).toEqual([profile, profile]);
  expect(asked).toEqual([`/hasJoined?username=alex&serverId=-1f${query}`, '/name/ALEX']);
});

test('nobody is status 204, and for a look-up also 404', async () => {
  expect(await (await serviceThat(withStatus(204))).verify()).toBeUndefined();
  const { verify, lookUp } = await serviceThat(withStatus(404));
  expect(await lookUp('Alex')).toBeUndefined();
  await expect(verify()).rejects.toThrow('status 404');
});

test.each([
  ['status 503', withStatus(503)],
  ['redirect', withStatus(302, { location: '/elsewhere' })],
  ['not JSON', (response) => response.end('<html>')],
  ['not an account', sending({ ...account, id: 'x' })],
  ['not an account', sending({ ...account, properties: [{ name: 'textures', value: 1 }] })],
  ['another name, Sam', sending({ ...account, name: 'Sam' })],
  ['over the limit', (response) => response.write(' '.repeat(70_000))],
])('a failure is named: %s', async (cause, answer) => {
  const { verify } = await serviceThat(answer);
  await expect(verify()).rejects.toThrow(new RegExp(`^the session service at 127.0.0.1:\\d+ failed .*${cause}`));
});

test('an answer that never ends times out', async () => {
  const { lookUp } = await serviceThat((response) => response.write('{'), { timeoutMs: 100 });
  await expect(lookUp('Alex')).rejects.toThrow('no answer within 100 ms');
});
