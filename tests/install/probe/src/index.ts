/** Uses each worker and library that the server loads only on demand, which a package could therefore lack unseen. */
import { fs, Gzip, listen, loadConfig, registerCommand, request, respond, store, World } from '@yeow/api';

declare function $send(channel: string, operation: string, payload: object): { status: number };

const PROBES: Record<string, (argument: string) => Promise<unknown>> = {
  async sqlite() {
    await store.set('key', 'kept');
    return store.get('key');
  },
  async schematic() {
    return (await new World('world').paste({ x: 0, y: 200, z: 0 }, await fs.readFile('gate.schem'))).changed;
  },
  async config() {
    await fs.writeFile('config.yml', 'homes: 7');
    const schema = { type: 'object', properties: { homes: { type: 'integer' } } } as const;
    return (await loadConfig('config.yml', { schema })).value.homes;
  },
  async gzip() {
    const compressor = await Gzip.createCompressor();
    const bytes = Uint8Array.from([...(await compressor.write('squeezed')), ...(await compressor.finish())]);
    return new TextDecoder().decode(await Gzip.decompress(bytes));
  },
  async http() {
    const { port } = listen(({ serverId, connId }) => respond(serverId, connId, { body: 'pong' }), {
      host: '127.0.0.1',
    });
    return (await request(`http://127.0.0.1:${port}/`, { responseEncoding: 'utf8' })).body;
  },
  blockingHttp: async (url) => $send('http', 'request', { url }).status,
  stack: () => Gzip.compress(7 as never).catch(({ stack }) => console.log(stack)),
};

registerCommand('probe', {
  async executor({ args: [name = '', argument = ''] }) {
    console.log(`${name} gave ${await PROBES[name]?.(argument)}`);
  },
});
