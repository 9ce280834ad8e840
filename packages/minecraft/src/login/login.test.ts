import protocol from 'minecraft-protocol';
import { describe, expect, test } from 'vitest';
import { listen } from '../index.ts';
import { framed, handshake, host, startServer, version } from '../server.testkit.ts';

async function refusalOf(client) {
  await client.gone;
  return JSON.parse(client.got('disconnect')[0].reason).text;
}

describe('status', () => {
  test('shows the version, the players and the text', async () => {
    const { port, player } = await startServer();
    await player('Alex');
    const status = await protocol.ping({ host, port, version });
    expect(status).toMatchObject({ version: { name: '1.21.11', protocol: 774 }, players: { online: 1, max: 5 } });
    expect(JSON.stringify(status.description)).toMatch(/green.*Hi|Hi.*green/);
  });

  test("shows a listener's changes, also to a client of another version", async () => {
    const { port, judge } = await startServer();
    const icon = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
    judge('serverPing', async ({ address }) => ({ cancelled: false, mods: { motd: address, numPlayers: 9, icon } }));
    const status = await protocol.ping({ host, port, version: '1.16.5' });
    expect(status).toMatchObject({ description: { text: '/127.0.0.1' }, players: { online: 9 } });
    expect(Buffer.from(status.favicon.replace('data:image/png;base64,', ''), 'base64').readUInt32BE(16)).toBe(64);
  });

  test('a cancelled ping is closed without a reply', async () => {
    const { exchange, judge } = await startServer();
    judge('serverPing', async () => ({ cancelled: true, mods: {} }));
    const ping = framed(1, 0, 0, 0, 0, 0, 0, 0, 7);
    expect(await exchange(Buffer.concat([handshake(774, 1), framed(0), ping]))).toHaveLength(0);
  });

  test.each(['fe', 'fe01', 'fe01fa000b'])('the legacy ping %s is answered in its own form', async (hex) => {
    const { exchange } = await startServer();
    const reply = await exchange(Buffer.from(hex, 'hex'));
    expect(reply[0]).toBe(0xff);
    expect(reply.subarray(3).swap16().toString('utf16le').split('\0')).toEqual([
      '§1',
      '127',
      version,
      '§aHi',
      '0',
      '5',
    ]);
  });

  test('a handshake that begins like a legacy ping is still a handshake', async () => {
    const { exchange } = await startServer();
    const opening = handshake(774, 1, 'x'.repeat(246));
    expect(opening.toString('hex', 0, 2)).toBe('fe01');
    const reply = await exchange(Buffer.concat([opening, framed(0), framed(1, 0, 0, 0, 0, 0, 0, 0, 7)]));
    expect(reply.toString()).toContain('"protocol":774');
    expect(reply.at(-1)).toBe(7);
  });
});

describe('a login is refused with a reason', () => {
  test.each(['1.8.8', '1.21.8'])('from a %s client', async (other) => {
    const { client } = await startServer();
    expect(await refusalOf(client('Alex', { version: other }))).toMatch(/1\.21\.11\. In the launcher/);
  });

  test.each([775, 0x40000123, -1])('from a client of protocol %i', async (number) => {
    const { exchange } = await startServer();
    expect((await exchange(handshake(number, 2))).toString()).toContain('release 1.21.11');
  });

  test('until the server admits players', async () => {
    const { client, network, player } = await startServer({ admit: false });
    expect(await refusalOf(client('Alex'))).toContain('starting');
    network.admit();
    expect((await player('Alex')).state).toBe('play');
  });

  test('when the server is full', async () => {
    const { client, player } = await startServer({ settings: { maxPlayers: 1 } });
    await player('Alex');
    expect(await refusalOf(client('Sam'))).toBe('The server is full');
  });

  test.each(['two words', '§cRed', 'x'.repeat(17), 'Alex\n', 'é', '😀', '<red>', '%s'])(
    'for the name %j',
    async (name) => {
      const { client } = await startServer();
      expect(await refusalOf(client(name))).toContain('Invalid name');
    },
  );
});

test('chat and the reason for a kick cross the wire as text', async () => {
  const { player, game } = await startServer();
  const alex = await player('Alex');
  alex.chat('😀 <red>%s');
  await expect.poll(() => alex.got('system_chat')).toHaveLength(2);
  game.runConsole('kick Alex 😀 <red>%s §c');
  await alex.gone;
  // One string tag each, with the emoji as Java writes it.
  const last = (name) => alex.packets.findLast((packet) => packet.name === name).bytes.toString('latin1');
  expect(last('system_chat')).toContain('<Alex> \xed\xa0\xbd\xed\xb8\x80 <red>%s');
  expect(last('kick_disconnect')).toContain('\xed\xa0\xbd\xed\xb8\x80 <red>%s \xc2\xa7c');
});

test('a second login under one name replaces the first', async () => {
  const { player, task } = await startServer();
  const first = await player('Alex');
  await player('Alex');
  await first.gone;
  expect(JSON.stringify(first.got('kick_disconnect'))).toContain('another location');
  expect(task('player.getAll')).toHaveLength(1);
});

test("a port in use rejects with the socket's error", async () => {
  const { game, port } = await startServer();
  const second = listen(game, { host, port, compressionThreshold: 256, log: console });
  await expect(second).rejects.toMatchObject({ code: 'EADDRINUSE' });
});

test('closing tells the players, and frees the port', async () => {
  const { player, network, exchange } = await startServer();
  const alex = await player('Alex');
  await network.close();
  await alex.gone;
  expect(JSON.stringify(alex.got('kick_disconnect'))).toContain('Server closed');
  expect(await exchange(handshake(1, 2))).toHaveLength(0);
});
