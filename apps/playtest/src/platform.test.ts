import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { playtestForTest, problemsOf } from './playtest.testkit.ts';
import { serveProbe } from './probe.testkit.ts';

test("@yeow/api's HTTP, gzip, services and workers", async () => {
  const { server, inPlugin } = await serveProbe(playtestForTest(), {}, { permissions: ['http:*'] });

  const answers = await inPlugin(async ({ listen, respond, close, request }) => {
    const { serverId, port } = listen(
      ({ connId, path, body, headers }) => {
        if (path === '/bug') throw new Error('a bug');
        respond(serverId, connId, {
          status: 201,
          headers: { echo: headers.note },
          body: new TextEncoder().encode(body),
        });
      },
      { host: 'localhost' },
    );
    const url = `http://127.0.0.1:${port}`;
    const bytes = await request(url, {
      method: 'POST',
      body: new Uint8Array([104, 105]),
      headers: { Note: ['a', 'b'] },
    });
    const text = await request(url, { method: 'PUT', body: 'w6k=', encoding: 'base64', responseEncoding: 'utf8' });
    const bug = await request(`${url}/bug`);
    close(serverId);
    return [bytes.status, bytes.headers.echo, [...bytes.body], text.body, bug.status, await request(url).catch(String)];
  });
  expect(answers).toEqual([201, 'a, b', [104, 105], 'é', 500, expect.stringMatching(/The request to .* failed/)]);
  expect(problemsOf(server)).toEqual([expect.stringContaining('[probe] Error in an HTTP handler: a bug')]);

  const [packed, ...texts] = await inPlugin(async ({ Gzip, stringToBytes, bytesToString }) => {
    const whole = await Gzip.compress('héllo', 9);
    const compressor = await Gzip.createCompressor({ raw: true });
    const decompressor = await Gzip.createDecompressor({ raw: true });
    const pieces = [compressor.write('a'), compressor.write(await stringToBytes('é')), compressor.finish()];
    const output = [];
    for (const piece of pieces) output.push(...(await decompressor.write(await piece)));
    await decompressor.close();
    return [
      whole.toBase64(),
      ...(await Promise.all([await Gzip.decompress(whole), new Uint8Array(output)].map(bytesToString))),
    ];
  });
  expect([gunzipSync(Buffer.from(packed, 'base64')).toString(), ...texts]).toEqual(['héllo', 'héllo', 'aé']);

  const heard = await inPlugin(
    async ({ registerService, serviceRequest, serviceSubscribe, servicePublish, createWorker, seen }) => {
      const { token } = await registerService('doubler', async (_, { n }) => 2 * n);
      const taken = await registerService('doubler', () => {}).catch(({ serviceId }) => serviceId);
      const stop = serviceSubscribe('doubler', '/news', () => seen.push('stopped'));
      const news = new Promise((resolve) => serviceSubscribe('doubler', '/news', resolve));
      stop();
      servicePublish(token, '/news', { n: 1 });

      const code = `_workerOnMessage = (n) => $send('worker', { t: 'postToMain', p: { msg: n + 1 } });`;
      const worker = createWorker({ name: 'adder', code });
      const sum = new Promise((resolve) => worker.onMessage(resolve));
      const early = await worker.postMessage(0).catch(String);
      await Promise.all([worker.load(), worker.postMessage(1)]);
      return [await serviceRequest('doubler', '/', { n: 4 }), taken, await news, seen, early, await sum];
    },
  );
  expect(heard).toEqual([8, 'doubler', { n: 1 }, [], 'Error: worker not loaded', 2]);
});
