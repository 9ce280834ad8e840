import { constants, createPublicKey, hash, publicEncrypt } from 'node:crypto';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { startServer } from '../server.testkit.ts';
import { signedHex } from './encryption.ts';

const properties = [{ name: 'textures', value: 'e30=', signature: 'c2ln' }];
const account = { uuid: 'aaaaaaaa-0000-4000-8000-000000000001', name: 'Alex', properties };

async function refusalOf(client) {
  await client.gone;
  return JSON.parse(client.got('disconnect')[0].reason).text;
}

test.each([
  ['Notch', '4ed1f46bbe04bc756bcb17c0c7ce3e4632f06a48'],
  ['jeb_', '-7c9d5b0044c130109a5d7b5fb5c317c02b4e28c1'],
  ['simon', '88e16a1019277b15d58faf0541e11910eb756f6'],
])('the hash of %s is spelled as Java does', (text, spelled) => {
  expect(signedHex(hash('sha1', text, 'buffer'))).toBe(spelled);
});

test("a verified client plays encrypted, under its account's identity", async () => {
  const claims = [];
  const { player, task, logged } = await startServer({ verify: async (claim) => claims.push(claim) && account });
  const alex = await player('alex');
  expect(claims).toMatchObject([{ name: 'alex', address: '127.0.0.1' }]);
  expect(alex.got('success')).toEqual([{ uuid: account.uuid, username: 'Alex', properties }]);
  expect([Boolean(alex.cipher), alex.errors]).toEqual([true, []]);
  expect(task('player.getAll')).toMatchObject([{ uuid: account.uuid, name: 'Alex' }]);
  expect(logged.info).toContain(`Alex (127.0.0.1) logged in as ${account.uuid}`);
});

test('a false claim and a failed service are refused, and end no session of that name', async () => {
  const answers = [async () => account, async () => undefined, () => Promise.reject(new Error('no answer'))];
  const { player, client, logged } = await startServer({ verify: () => answers.shift()(), hidesAddresses: true });
  const alex = await player('Alex');
  expect(await refusalOf(client('Alex'))).toContain('Failed to verify username');
  expect(await refusalOf(client('Alex'))).toContain('Authentication servers are down');
  expect([alex.ended, logged.warn]).toEqual([false, ['Cannot verify Alex: no answer']]);
  expect(logged.info.join()).not.toContain('127.0.0.1');
});

test('a client that leaves calls its verification off', async () => {
  const asked = Promise.withResolvers<AbortSignal>();
  const { client } = await startServer({ verify: (_, signal) => new Promise(() => asked.resolve(signal)) });
  const alex = client('Alex');
  const aborted = once(await asked.promise, 'abort');
  alex.socket.destroy();
  await expect(aborted).resolves.toHaveLength(1);
});

test.each([
  ['another token', (seal) => [seal(Buffer.alloc(16)), seal(Buffer.from('nope'))]],
  ['a short secret', (seal, token) => [seal(Buffer.alloc(8)), seal(token)]],
  ['no encryption', (_, token) => [Buffer.alloc(200, 0xff), token]],
])('an answer with %s is dropped unverified', async (_, answer) => {
  const { client, logged } = await startServer({ verify: async () => account });
  const alex = client('Alex');
  alex.removeAllListeners('encryption_begin');
  const [request] = await once(alex, 'encryption_begin');
  const key = createPublicKey({ key: request.publicKey, format: 'der', type: 'spki' });
  const seal = (bytes) => publicEncrypt({ key, padding: constants.RSA_PKCS1_PADDING }, bytes);
  const [sharedSecret, verifyToken] = answer(seal, request.verifyToken);
  alex.write('encryption_begin', { sharedSecret, verifyToken });
  await alex.gone;
  expect(logged.warn).toEqual(['Dropped Alex (127.0.0.1): its answer to the encryption request was wrong']);
});
