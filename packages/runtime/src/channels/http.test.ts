import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { failure, shopWith } from './files.testkit.ts';

/** A server on loopback whose paths each behave in one way. Any other path echoes the request. */
async function origin() {
  const seen = [];
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, url);
    const { method, headers } = request;
    const body = await text(request);
    seen.push(pathname);
    response.on('close', () => response.writableEnded || seen.push(`${pathname} left`));
    const behave = {
      '/missing': () => response.writeHead(404, { 'X-Twice': ['a', 'b'] }).end(Buffer.from([0, 255])),
      '/redirect': () => response.writeHead(+searchParams.get('status'), { location: searchParams.get('to') }).end(),
      '/loop': () => response.writeHead(302, { location: '/loop' }).end(),
      '/packed': () => response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync('unpacked')),
      '/hollow': () => response.writeHead(200, { 'content-encoding': 'gzip' }).end(),
      '/bomb': () => response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(Buffer.alloc(40 << 20))),
      '/silent': () => {},
      '/stalled': () => response.write('some'),
      '/cut': () => response.write('some', () => response.destroy()),
    }[pathname];
    if (behave) behave();
    else response.end(JSON.stringify({ method, body, token: headers.authorization, type: headers['content-type'] }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address();
  const url = `http://127.0.0.1:${port}`;
  return { url, port, seen };
}

const CLIENTS = {
  request: `$send(channel, { t, p })`,
  requestAsync: 'new Promise((r) => $send(channel, { t, p: { ...p, cb: _registerCallback(r) } }))',
};

describe.each(Object.entries(CLIENTS))('%s', (operation, form) => {
  async function client() {
    const send = (await shopWith({ permissions: [`http:${operation}`] })).sender('http', form);
    return (url, more) => send(operation, { url, ...more });
  }

  test('any status is a result, with its headers and its body', async () => {
    const [request, { url }] = await Promise.all([client(), origin()]);
    expect(await request(`${url}/missing`, { responseType: 'base64' })).toMatchObject({
      status: 404,
      headers: { 'x-twice': 'a, b' },
      body: 'AP8=',
    });
    expect((await request(`${url}/packed`)).body).toBe('unpacked');
    expect(await request(`${url}/hollow`)).toMatchObject({ status: 200, body: '' });
    const echo = async (more) => JSON.parse((await request(url, more)).body);
    expect(await echo({ body: null })).toEqual({ method: 'GET', body: '' });
    expect(await echo({ method: 'patch', body: 'é' })).toEqual({ method: 'PATCH', body: 'é' });
    expect(await echo({ method: 'POST', body: 'w6k=', encoding: 'base64', headers: { 'Content-Length': 1 } })).toEqual({
      method: 'POST',
      body: 'é',
    });
  });

  test('redirects are followed, and credentials stay with their origin', async () => {
    const [request, { url }, other] = await Promise.all([client(), origin(), origin()]);
    const via = async (status, to) => {
      const sent = { method: 'POST', body: 'b', headers: { Authorization: 't' } };
      return JSON.parse((await request(`${url}/redirect?status=${status}&to=${to}`, sent)).body);
    };
    expect(await via(302, '/')).toEqual({ method: 'GET', body: '', token: 't' });
    expect(await via(307, other.url)).toEqual({ method: 'POST', body: 'b' });
    expect(await request(`${url}/loop`)).toEqual(failure('redirected over 20 times'));
    expect(await request(`${url}/loop`, { redirect: 'manual' })).toMatchObject({ status: 302 });
    expect(await request(`${url}/loop`, { redirect: 'error' })).toEqual(failure('"redirect" is "error"'));
    expect(await request(`${url}/redirect?status=302&to=file:///x`)).toEqual(failure('other than an http'));
  });

  test('each failure names the request and the cause, and no secret', async () => {
    const [request, { url, port }] = await Promise.all([client(), origin()]);
    expect(await request(`http://me:secret@127.0.0.1:${port}/silent?key=secret`, { timeout: 300 })).toEqual({
      err: `The request to ${url}/silent failed: timed out, with no answer for 300 ms`,
    });
    expect(await request(`${url}/stalled`, { timeout: 300 })).toEqual(failure('no data for 300 ms'));
    expect(await request(`${url}/cut`)).toEqual(failure(`${url}/cut failed`));
    expect(await request(`${url}/bomb`)).toEqual(failure('past the limit of 33554432 bytes'));
    expect(await request('status')).toEqual(failure('"url" must be a whole URL'));
    expect(await request(url, { headers: { note: 'a\r\nhost: b' } })).toEqual(failure('Invalid character in header'));
    expect(await request(url, { method: 'GET /' })).toEqual(failure('"method" must be'));
  });
});

test('fetch has the shape of the contract, and can be aborted', async () => {
  const [{ evaluate }, { url, seen }] = await Promise.all([shopWith({ permissions: ['http:requestAsync'] }), origin()]);
  expect(
    await evaluate(`
      const r = await fetch('${url}/missing');
      const bytes = await r.bytes();
      return [r.ok, r.status, r.statusText, r.headers.get('X-TWICE'), typeof r.headers.get('none'), bytes instanceof Uint8Array,
        [...bytes], await r.base64(), await r.text(), (await r.arrayBuffer()).byteLength];`),
  ).toEqual([false, 404, 'Error', 'a, b', 'undefined', true, [0, 255], 'AP8=', '\0\uFFFD', 2]);
  expect(
    await evaluate(`
      const bodies = [new Uint8Array([0, 104, 105]).subarray(1), new URLSearchParams({ a: 'b c' }), {}];
      return Promise.all(bodies.map((body) => fetch(new URL('${url}'), { method: 'POST', body }).then((r) => r.json(), String)));`),
  ).toEqual([
    { method: 'POST', body: 'hi' },
    { method: 'POST', body: 'a=b+c', type: 'application/x-www-form-urlencoded;charset=UTF-8' },
    expect.stringContaining('use JSON.stringify'),
  ]);

  await evaluate(`globalThis.stop = new AbortController(); globalThis.waiting = fetch('${url}/silent', stop);`);
  await expect.poll(() => seen).toContain('/silent');
  expect(await evaluate('stop.abort(); return waiting.catch(({ name }) => name);')).toBe('AbortError');
  await expect.poll(() => seen).toContain('/silent left');
});

test('without its permission, no operation has an effect', async () => {
  const [{ evaluate, sender }, { url, seen }] = await Promise.all([shopWith(), origin()]);
  for (const operation of ['request', 'requestAsync', 'listen', 'respond', 'close']) {
    const outcome = await sender('http', CLIENTS.request)(operation, { url, cb: 'cb_1' });
    expect(outcome).toEqual({ err: `Permission denied: http:${operation}` });
  }
  expect(await evaluate(`await fetch('${url}')`)).toBe('TypeError: Permission denied: http:requestAsync');
  expect(seen).toEqual([]);
});

test('a flood of requests is refused, and one made while unloading still leaves', async () => {
  const { url, seen } = await origin();
  const code = `globalThis.__yeowUnloadCbs = [() => void fetch('${url}/farewell')];`;
  const { evaluate, yeow } = await shopWith({ permissions: ['http:*'], code });
  expect(
    await evaluate(`
      const outcomes = await Promise.allSettled(Array.from({ length: 257 }, () => fetch('${url}')));
      return outcomes.slice(-2).map(({ value, reason }) => value?.status ?? reason.message);`),
  ).toEqual([200, expect.stringContaining('256 requests in flight')]);
  await yeow('unload', 'shop');
  expect(seen.at(-1)).toBe('/farewell');
});

describe('the server side', () => {
  const SERVER = `
    const visits = [];
    const listen = (more) => now('http', 'listen', { pluginName: 'shop', callbackId: keep((r) => visits.push(r)), host: '127.0.0.1', ...more });
    const visit = async () => { while (visits.length === 0) await sleep(1); return visits.shift(); };
    const respond = ({ serverId, connId }, answer) => now('http', 'respond', { serverId, connId, ...answer });`;

  async function listening() {
    const shop = await shopWith({ permissions: ['http:*'], code: SERVER });
    const server = await shop.evaluate('return listen({ port: 0 })');
    return { ...shop, ...server, url: `http://127.0.0.1:${server.port}` };
  }

  test('a request arrives whole and decoded, and a bad answer leaves it open for a good one', async () => {
    const { evaluate, serverId, port, url } = await listening();
    expect(serverId).toBe(`plugins/shop/${port}`);
    const answer = fetch(`${url}/a%20b?q=%C3%A9%26`, { method: 'POST', body: 'é', headers: { 'X-Note': 'n' } });
    expect(await evaluate('return (globalThis.r = await visit())')).toMatchObject({
      serverId,
      method: 'POST',
      path: '/a b',
      query: 'q=é&',
      rawQuery: 'q=%C3%A9%26',
      headers: { 'x-note': 'n' },
      body: 'é',
    });
    expect(
      await evaluate(
        `return [{ status: 42 }, { headers: { a: 'b\\r\\nc: d' } }, { status: 201, body: '<b>' }, {}].map((a) => respond(r, a))`,
      ),
    ).toEqual([failure('"status" must be'), failure('Invalid character in header'), true, true]);
    const { status, headers } = await answer;
    expect([status, headers.get('content-type'), await (await answer).text()]).toEqual([
      201,
      'text/plain; charset=utf-8',
      '<b>',
    ]);
  });

  test('a bad or oversized request is refused without reaching the plugin', async () => {
    const { evaluate, url } = await listening();
    expect((await fetch(`${url}/%zz`)).status).toBe(400);
    expect((await fetch(url, { method: 'POST', body: Buffer.alloc((8 << 20) + 1) })).status).toBe(413);
    expect(await evaluate('return visits')).toEqual([]);
  });

  test('a port that is taken, and too many servers, fail at once', async () => {
    const [{ evaluate }, { port }] = await Promise.all([listening(), origin()]);
    expect(await evaluate(`return listen({ port: ${port} })`)).toEqual(failure('EADDRINUSE'));
    expect(await evaluate('return listen({ port: 70000 })')).toEqual(failure('"port" must be a whole number'));
    expect(await evaluate('return Array.from({ length: 16 }, () => listen()).slice(-2)')).toEqual([
      { serverId: expect.any(String), port: expect.any(Number) },
      failure('16 HTTP servers'),
    ]);
  });

  test.each(['close', 'unload'])('%s lets an answer that was given arrive whole', async (how) => {
    const { evaluate, yeow, url } = await listening();
    const answer = fetch(url);
    await evaluate(`
      const r = await visit();
      respond(r, { body: 'x'.repeat(16 << 20) });
      if (${how === 'close'}) now('http', 'close', r);`);
    const [body] = await Promise.all([(await answer).arrayBuffer(), yeow('unload', 'shop')]);
    expect(body.byteLength).toBe(16 << 20);
  });

  test.each(['close', 'unload'])('%s answers open requests and frees the port', async (how) => {
    const { evaluate, yeow, serverId, port, url } = await listening();
    const answer = fetch(url);
    expect(await evaluate('return visit()')).not.toHaveProperty('query');
    await (how === 'close' ? evaluate(`now('http', 'close', { serverId: '${serverId}' })`) : yeow('unload', 'shop'));
    expect((await answer).status).toBe(503);
    await expect(once(connect(port, '127.0.0.1'), 'connect')).rejects.toThrow('ECONNREFUSED');
  });
});
