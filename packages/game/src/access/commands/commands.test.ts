import { expect, test } from 'vitest';
import { settle, startGame, uuidOf } from '../../game.testkit.ts';
import { startGuarded } from '../access.testkit.ts';

const TYPED = '🙂 <red>%s %1$s $& "x" @a';
/** Only the console can type a `§`. */
const ODD = `${TYPED} §cred`;

test('a game with operators alone has op and deop, for those who are offline too', async () => {
  const { game, join, task, logged } = await startGame();
  for (const line of ['op Sam', 'op Sam', 'op Kim', 'deop Kim', 'deop Kim']) game.runConsole(line);
  await settle();
  expect(logged.info).toEqual([
    'Made Sam a server operator',
    'Nothing changed: Sam is already an operator',
    'Made Kim a server operator',
    'Made Kim no longer a server operator',
    'Nothing changed: Kim is not an operator',
  ]);
  const has = (name) => task('player.hasPermission', { uuid: join(name).uuid, permission: 'yeow.admin' });
  expect([has('Sam'), has('Kim')]).toEqual([true, false]);
});

test('each level has its nodes', async () => {
  const { join, task } = await startGuarded({ levels: { L1: 1, L2: 2, L3: 3, L4: 4 } });
  const nodes = [
    'homes.admin',
    'minecraft.command.fill',
    'minecraft.command.ban-ip',
    'yeow.command.stop',
    'Yeow.Admin',
  ];
  const held = ['L0', 'L1', 'L2', 'L3', 'L4'].map((name) => {
    const { uuid } = join(name);
    return nodes.map((permission) => Number(task('player.hasPermission', { uuid, permission }))).join('');
  });
  expect(held).toEqual(['00000', '10000', '11000', '11100', '11111']);
});

test('nobody gains a level through op and deop', async () => {
  const groups = { groups: new Map(), players: new Map([['kim', { groups: [], nodes: ['*'] }]]) };
  const { join, runAs, levelOf } = await startGuarded({ levels: { Alex: 3, Boss: 4 }, groups });
  const [alex, sam, kim] = ['Alex', 'Sam', 'Kim'].map(join);
  expect(await runAs(alex, 'deop boss')).toBe('Nothing changed: Boss has a higher level than you');
  expect(await runAs(kim, 'op Kim')).toBe('Only an operator can make operators');
  await runAs(alex, 'op Sam');
  expect(await runAs(sam, 'deop Alex')).toBe('Made Alex no longer a server operator');
  await runAs(sam, 'op Alex');
  expect(['Alex', 'Sam', 'Kim', 'Boss'].map(levelOf)).toEqual([3, 3, undefined, 4]);
});

test('the console gives op-permission-level', async () => {
  const { run, levelOf } = await startGuarded({ opLevel: 2 });
  await run('op Sam');
  expect(levelOf('Sam')).toBe(2);
});

test('a ban holds at once, and is reported when it is written', async () => {
  const { join, runAs, disk, logged, access } = await startGuarded({ levels: { Alex: 3 } });
  const [alex, sam] = ['Alex', 'Sam'].map(join);
  const write = Promise.withResolvers<void>();
  disk.write = () => write.promise;
  expect(await runAs(alex, `ban @a[name=!Alex] ${TYPED}`)).toBe('Sam left the game');
  expect(sam.closedWith).toBe(`You are banned from this server.\nReason: ${TYPED}`);
  write.resolve();
  await settle();
  expect(alex.got('message').at(-1).text).toEqual({ text: `Banned Sam: ${TYPED}` });
  expect(logged.info.at(-1)).toBe(`[Alex: Banned Sam: ${TYPED}]`);
  expect(access.bannedPlayers.all()).toMatchObject([{ uuid: sam.uuid, source: 'Alex', reason: TYPED }]);
});

test.each(['op Sam', 'ban Sam', 'ban-ip ::1', 'whitelist add Sam', 'whitelist on'])(
  'a failed write of "%s" is reported',
  async (line) => {
    const { join, runAs, disk, logged } = await startGuarded({ levels: { Alex: 4 } });
    disk.write = () => Promise.reject(new Error('disk full'));
    expect(await runAs(join('Alex'), line)).toContain('not saved yet');
    expect(logged.error.splice(0)).toEqual([expect.stringContaining('disk full')]);
  },
);

test('kick shows its reason as text', async () => {
  const { join, run } = await startGuarded();
  const [alex, sam] = ['Alex', 'Sam'].map(join);
  expect(await run(`kick Sam ${'x'.repeat(1001)}`)).toEqual(['A reason may have 1000 characters at most']);
  expect(await run(`kick sam ${ODD}`)).toEqual([`Kicked Sam: ${ODD}`]);
  await run('kick @a');
  expect([sam.closedWith, alex.closedWith]).toEqual([ODD, 'Kicked by an operator']);
});

test('ban-ip takes a player or any spelling of an address', async () => {
  const { enter, run } = await startGuarded();
  const players = [enter('Alex', '2001:db8::1'), enter('Sam', '2001:db8::1'), enter('Kim', '192.0.2.1')];
  expect(await run('ban-ip sam Two of you')).toEqual([
    'Banned IP 2001:db8::1: Two of you',
    'This ban affects 2 player(s): Alex, Sam',
  ]);
  expect(players.map(({ closedWith }) => Boolean(closedWith))).toEqual([true, true, false]);
  expect(await run('ban-ip 2001:DB8:0::1')).toEqual(['Nothing changed. That IP is already banned']);
  expect(await run('ban-ip Sam')).toEqual(['Invalid IP address or unknown player']);
  expect((await run('ban-ip ::ffff:192.0.2.1 You too'))[0]).toBe('Banned IP 192.0.2.1: You too');
  expect(await run('pardon-ip 2001:db8:0:0:0:0:0:1')).toEqual(['Unbanned IP 2001:db8::1']);
  expect(await run('banlist ips')).toEqual(['There are 1 ban(s):', '192.0.2.1 was banned by Server: You too']);
});

test.each([true, false])('with enforce-whitelist %s', async (enforcesWhitelist) => {
  const { join, run } = await startGuarded({ enforcesWhitelist, levels: { Alex: 1 } });
  const players = ['Alex', 'Sam', 'Kim'].map(join);
  const kicked = () => players.map(({ closedWith }) => Boolean(closedWith));
  await run('whitelist add Sam');
  expect(await run('whitelist on')).toEqual(['Whitelist is now turned on']);
  expect(kicked()).toEqual([false, false, enforcesWhitelist]);
  expect(await run('whitelist list')).toEqual(['There are 1 whitelisted player(s): Sam']);
  await run('whitelist remove Sam');
  await run('deop Alex');
  expect(kicked()).toEqual(Array(3).fill(enforcesWhitelist));
});

test('a name is looked up to be added, and taken from the list to be removed', async () => {
  const find = async (name) => {
    if (name === 'Down') throw new Error('no answer');
    return name === 'sam' ? { uuid: uuidOf('account'), name: 'Sam' } : undefined;
  };
  const { run, access } = await startGuarded({ directory: { find } });
  expect(await run('ban Nobody')).toEqual(['That player does not exist']);
  expect(await run('ban Down')).toEqual(['Nothing changed. Cannot look up Down: no answer']);
  await run('ban sam');
  expect(access.bannedPlayers.all()).toMatchObject([{ uuid: uuidOf('account'), name: 'Sam' }]);
  expect(await run('pardon SAM')).toEqual(['Unbanned Sam']);
});

test('completion offers those whom the command would change', async () => {
  const { join, run } = await startGuarded({ levels: { Alex: 4, Boss: 4 } });
  const [alex] = ['Alex', 'Sam'].map(join);
  for (const line of ['ban Kim', 'ban-ip ::1', 'whitelist add Sam']) await run(line);
  const lines = ['/op ', '/deop ', '/pardon ', '/pardon-ip ', '/whitelist add ', '/whitelist remove '];
  for (const line of lines) alex.does.complete(1, line);
  const offered = alex.got('completions').map(({ matches }) => matches.join());
  expect(offered).toEqual(['Sam', 'Alex,Boss', 'Kim', '::1', 'Alex', 'Sam']);
});

test("reloaded groups reach a client's commands, and a broken file changes nothing", async () => {
  const { join, run, runAs, disk, tick } = await startGuarded();
  const sam = join('Sam');
  const before = sam.got('commands').length;
  disk.groups = {
    groups: new Map([['default', { groups: [], nodes: ['minecraft.command.banlist'] }]]),
    players: new Map(),
  };
  expect(await run('permissions reload')).toEqual(['Reloaded the permission groups']);
  await tick();
  expect(sam.got('commands')).toHaveLength(before + 1);
  disk.write = () => Promise.reject(new Error('permissions.yml:3: wrong'));
  expect(await run('permissions reload')).toEqual(['Kept the permission groups in force. permissions.yml:3: wrong']);
  expect(await runAs(sam, 'banlist')).toBe('There are no bans');
});

test('groups bind operators, but not the console', async () => {
  const groups = { groups: new Map([['default', { groups: [], nodes: ['-*'] }]]), players: new Map() };
  const { join, run, runAs } = await startGuarded({ groups, levels: { Alex: 4 } });
  expect([await runAs(join('Alex'), 'banlist'), await run('banlist')]).toEqual([
    'No permission.',
    ['There are no bans'],
  ]);
});
