import { expect, test } from 'vitest';
import { allow, refuse, startGame, uuidOf } from '../game.testkit.ts';
import { startGuarded } from './access.testkit.ts';
import { normalAddress } from './index.ts';

test.each([
  ['::FFFF:192.0.2.1', '192.0.2.1'],
  ['0:0:0:0:0:ffff:c000:0201', '192.0.2.1'],
  [' [2001:0DB8:0:0:0:0:0:1] ', '2001:db8::1'],
  ['fe80::1%eth0', 'fe80::1'],
  ['192.0.2.0/24', undefined],
  ['Alex', undefined],
])('the address %j is %j', (text, address) => expect(normalAddress(text)).toBe(address));

test('a ban ends at its time', async () => {
  const { access, disk, logIn, run } = await startGuarded();
  await access.bannedPlayers.put({ uuid: uuidOf('Sam'), name: 'Sam', source: 'x', reason: 'Rest', expiresAtMs: 1000 });
  expect(logIn('Sam').refusals).toEqual([
    'You are banned from this server.\nReason: Rest\nYour ban will be removed on 1970-01-01 at 00:00:01 UTC',
  ]);
  disk.nowMs = 1000;
  expect(logIn('Sam').mayJoin).toBe(true);
  expect([await run('banlist'), await run('ban Sam Again')]).toEqual([['There are no bans'], ['Banned Sam: Again']]);
});

test('an operator passes the whitelist but no ban, and those refused raise no event', async () => {
  const { logIn, listen, run } = await startGuarded({ isWhitelistOn: true, levels: { Alex: 1, Kim: 4 } });
  const { heard } = listen('playerLogin', () => allow());
  await run('ban Kim');
  expect(['Alex', 'Kim', 'Sam'].map((name) => logIn(name).mayJoin)).toEqual([true, false, false]);
  expect(heard).toMatchObject([{ player: uuidOf('Alex'), playerName: 'Alex', address: '192.0.2.1' }]);
});

test('a cancelled login shows its message, and leaves the earlier session alone', async () => {
  const { enter, logIn, listen } = await startGuarded();
  const alex = enter('Alex');
  const event = listen('playerLogin');
  const [first, second] = [logIn('Alex'), logIn('Alex')];
  await event.answer({ cancelled: true, mods: { kickMessage: '§cNot <b>now' } });
  await event.answer(refuse());
  expect([await first.mayJoin, first.refusals, alex.closedWith]).toEqual([false, ['Not <b>now'], undefined]);
  expect(second.refusals).toEqual([expect.stringContaining('not allowed')]);
});

const setbacks = [
  ['a ban', ({ run }) => run('ban Sam'), 'You are banned'],
  ['the ban of its address', ({ run }) => run('ban-ip 192.0.2.1'), 'Your IP address is banned'],
  ['the whitelist', ({ run }) => run('whitelist on'), 'not white-listed'],
  ['a full server', ({ join }) => join('Kim'), 'full'],
] as const;

test.each(setbacks)('%s overtakes a parked login and one that is configuring', async (_, happen, message) => {
  const kit = await startGuarded({ settings: { maxPlayers: 1 } });
  const configuring = kit.logIn('Sam');
  const event = kit.listen('playerLogin');
  const parked = kit.logIn('Sam');
  await happen(kit);
  await event.answer();
  expect([await parked.mayJoin, kit.logins.arrive(configuring)]).toEqual([false, false]);
  expect([...parked.refusals, ...configuring.refusals]).toEqual(Array(2).fill(expect.stringContaining(message)));
  expect(event.outcomes).toMatchObject([{ cancelled: true }]);
});

test('a ban finds a login that waits for the quit of its earlier self', async () => {
  const { enter, logIn, logins, join, listen, run } = await startGuarded();
  enter('Sam');
  listen('playerQuit');
  const again = logIn('Sam');
  logins.arrive(again);
  join('Sam');
  await run('ban Sam');
  expect(again.refusals).toEqual([expect.stringContaining('banned')]);
});

test('a login whose client leaves is forgotten, and observers see it cancelled', async () => {
  const { logIn, logins, listen } = await startGuarded();
  const event = listen('playerLogin');
  const login = logIn('Sam');
  logins.end(login);
  await event.answer();
  expect([await login.mayJoin, logins.visitors, event.outcomes[0].cancelled]).toEqual([false, [], true]);
});

test('of operators, only one who bypasses the limit joins a full server', async () => {
  const operators = { has: () => true, bypassesPlayerLimit: (uuid) => uuid === uuidOf('Boss') };
  const { join } = await startGame({ operators, settings: { maxPlayers: 0 } });
  expect([join('Alex').closedWith, join('Boss').closedWith]).toEqual(['The server is full', undefined]);
});
