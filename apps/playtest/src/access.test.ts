import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import protocol from 'minecraft-protocol';
import { expect, onTestFinished, test } from 'vitest';
import { playtestForTest } from './playtest.testkit.ts';

const IDS = { Alex: 'a'.repeat(32), Sam: 'b'.repeat(32), Kim: 'c'.repeat(32), Bug: 'd'.repeat(32) };
const skin = { name: 'textures', value: 'e30=', signature: 'c2ln' };
const uuidOf = (name) => IDS[name].replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');

const DOORMAN = `
import { eventOn } from '@yeow/api';

eventOn('playerLogin', { guard: true }, async ({ player, address }) => {
  if (player.name === 'Bug') throw new Error('a bug');
  if (player.name === 'Kim') return { cancelled: true, kickMessage: 'Not from ' + address };
});
`;

/** Stands in for the account services. A login is confirmed only if the client and the server tell it the same hash. */
async function startAccounts() {
  const hashes = new Map();
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1');
    if (request.method === 'POST') {
      const { selectedProfile, serverId }: any = await json(request);
      hashes.set(selectedProfile, serverId);
      return response.writeHead(204).end();
    }
    const name = searchParams.get('username') ?? pathname.split('/').at(-1);
    const isKnown = pathname === '/hasJoined' ? hashes.get(IDS[name]) === searchParams.get('serverId') : IDS[name];
    if (!isKnown) return response.writeHead(204).end();
    response.end(JSON.stringify({ id: IDS[name], name, properties: [skin] }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

test('in online mode, accounts pass the whitelist, a guard and the bans, and the files say so', async () => {
  const origin = await startAccounts();
  const playtest = playtestForTest();
  await playtest.installSource('doorman', DOORMAN);
  await playtest.write('server.properties', '#Mine\r\nwhite-list=false\r\nonline-mode=true\r\n');
  const server = playtest.serve({
    'session-service-url': `${origin}/hasJoined`,
    'profile-service-url': `${origin}/name`,
  });
  const address = await server.ready();

  /** `end` gives the text of the reason for which the server disconnects the client. */
  const logIn = (username, account = username) => {
    const auth = (client, options) => {
      Object.assign(client, { username, uuid: uuidOf(account), session: { selectedProfile: { id: IDS[account] } } });
      Object.assign(options, { haveCredentials: true, accessToken: 'token' }).connect(client);
    };
    const client = protocol.createClient({ ...address, username, auth, sessionServer: origin });
    onTestFinished(() => void client.socket.destroy());
    const reasons = ['disconnect', 'kick_disconnect'].map(
      (name) => new Promise((resolve) => client.once(name, resolve)),
    );
    client.on('error', () => {});
    return { client, end: Promise.race(reasons).then(JSON.stringify) };
  };

  await server.ask('whitelist on', 'turned on');
  expect(await logIn('Alex').end).toContain('not white-listed');
  await server.ask('whitelist add Nobody', 'does not exist');
  for (const name of ['Alex', 'Kim', 'Bug']) await server.ask(`whitelist add ${name}`, `Added ${name}`);
  expect(await logIn('Alex', 'Sam').end).toContain('Failed to verify');
  expect(await logIn('Kim').end).toContain('Not from 127.0.0.1');
  expect(await logIn('Bug').end).toContain('not allowed');

  const alex = logIn('Alex');
  await server.log.waitFor('Alex joined the game');
  await server.ask('ban Alex <red>100%s', 'Banned Alex');
  expect(await alex.end).toContain('Reason: <red>100%s');
  await server.ask('pardon alex', 'Unbanned Alex');
  await server.ask('ban-ip ::ffff:127.0.0.1', 'Banned IP 127.0.0.1');
  expect(await logIn('Alex').end).toContain('Your IP address is banned');

  const textIn = (file) => readFile(join(playtest.dir, file), 'utf8');
  expect(await textIn('server.properties')).toBe('#Mine\r\nwhite-list=true\r\nonline-mode=true\r\n');
  expect(JSON.parse(await textIn('whitelist.json'))[0]).toEqual({ uuid: uuidOf('Alex'), name: 'Alex' });
});
