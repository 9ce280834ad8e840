import { ARGUMENT_TYPES, TaskError } from '@yeow/catalogue';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allow, settle, startGame } from '../game.testkit.ts';
import { keyword, overload } from './declare.ts';

/** Alex is an operator at 0.5 -60 0.5, facing south. Sam is none. */
async function withSyntax() {
  const kit = await startGame();
  const [alex, sam] = [kit.join('Alex'), kit.join('Sam')];
  kit.game.runConsole('op Alex');
  await settle();
  const runs = [];
  const form = (path, args = {}) => overload(path, args, (values) => void runs.push({ ...values, path }));
  let current;
  const register = (overloads, subcommands?) => {
    const syntax = { overloads, subcommands };
    const next = kit.game.host.registerCommand({ namespace: 't', name: 'x', description: 'Tries.', syntax });
    current?.[Symbol.dispose]();
    current = next;
  };
  /** The values that a line ran with, or else the answers to it. */
  const type = (line, who = alex) => {
    who.updates.length = 0;
    who.does.command(line);
    return runs.pop() ?? who.lines();
  };
  const complete = async (text, who = alex) => {
    who.does.complete(1, text);
    await settle();
    return who.got('completions').at(-1).matches;
  };
  /** One argument's value, or else the first answer. */
  const read = (argument, text) => {
    register([form('', { v: typeof argument === 'string' ? { type: argument } : argument })]);
    const result = type(`x ${text}`);
    return Array.isArray(result) ? result[0] : result.v;
  };
  return { ...kit, alex, sam, runs, form, register, type, complete, read };
}

const place = (x, y, z, yaw = 0, pitch = 0) => ({ x, y, z, yaw, pitch, world: 'world' });
const count = { type: 'integer', min: 1, max: 64 };

describe('arguments', () => {
  test('each type gives its value', async () => {
    const { read, alex } = await withSyntax();
    for (const [argument, text, value] of [
      ['word', 'a-b_c.1+', 'a-b_c.1+'],
      ['string', String.raw`"a \"b\"  \\ 🙂"`, 'a "b"  \\ 🙂'],
      ['string', `''`, ''],
      ['text', ' "a  %s <red> ', '"a  %s <red>'],
      [count, '64', 64],
      ['number', '-.5', -0.5],
      ['boolean', 'False', false],
      [{ type: 'choice', choices: ['on', 'off'] }, 'OFF', 'off'],
      ['position', '1 2 -3', place(1.5, 2, -2.5)],
      ['position', '1.0 ~ ~-2', place(1, -60, -1.5)],
      ['blockPosition', '~-1 ~.5 -7', place(-1, -60, -7)],
      ['rotation', '~270 100', { yaw: -90, pitch: 90 }],
      [
        'block',
        'oak_stairs[ facing = east,waterlogged=true]',
        { type: 'minecraft:oak_stairs', state: { facing: 'east', waterlogged: true } },
      ],
      ['item', 'minecraft:Stick', 'minecraft:stick'],
      ['gameMode', 'adventure', 'adventure'],
      ['duration', '0.5d', 12_000],
      ['duration', '10s', 200],
      ['duration', '5', 5],
      ['world', 'minecraft:overworld', 'world'],
      ['profile', 'Kim', { name: 'Kim', uuid: undefined }],
    ]) {
      expect(read(argument, text), text).toEqual(value);
    }
    expect(read('player', alex.uuid.toUpperCase()).name).toBe('Alex');
    expect(read('profile', 'alex')).toMatchObject({ name: 'Alex', uuid: alex.uuid });
  });

  test('^ is left, up and ahead as the sender faces', async () => {
    const { read, task, alex } = await withSyntax();
    expect(read('position', '^1 ^2 ^3')).toEqual(place(1.5, -58, 3.5));
    task('player.teleport', { uuid: alex.uuid, x: 0, y: 0, z: 0, yaw: 90, pitch: 0 });
    expect(read('blockPosition', '^1 ^ ^3')).toEqual(place(-3, 0, 1, 90));
    task('player.teleport', { uuid: alex.uuid, x: 0, y: 0, z: 0, yaw: 0, pitch: 90 });
    expect(read('position', '^ ^1 ^3')).toEqual(place(0, -3, 1, 0, 90));
  });

  test('a mistake names the argument and what it expects', async () => {
    const { read } = await withSyntax();
    for (const [argument, text, message] of [
      [count, '65', 'Expected an integer from 1 to 64 for <v>, not "65".'],
      [count, '', 'Incomplete command: expected an integer from 1 to 64 for <v>.'],
      [count, '1 2', 'Expected nothing more, not "2".'],
      ['integer', '2147483648', 'Expected an integer for <v>'],
      ['integer', '1.0', 'Expected an integer for <v>'],
      ['number', '1e3', 'Expected a number for <v>'],
      ['word', 'größe', 'Expected a word of letters A to Z'],
      ['string', '"open', 'Invalid <v>: the closing " is missing.'],
      ['string', String.raw`"\n"`, 'a backslash can only stand before "'],
      [{ type: 'choice', choices: ['on', 'off'] }, 'no', 'Expected one of on, off, not "no".'],
      ['position', '1 2', 'Incomplete command: expected x y z'],
      ['position', '^ ~ ^', 'either all three coordinates have a ^'],
      ['position', '0 0 30000001', 'out of this world'],
      ['blockPosition', '1 2.5 3', 'Expected x y z (integers, ~ or ^) for <v>, not "2.5".'],
      ['rotation', '^ 0', 'a yaw and a pitch'],
      ['block', 'stick', 'Expected a block'],
      ['block', 'oak_log[axis=w]', 'axis must be one of x, y, z, not "w"'],
      ['block', 'oak_log[a=x]', 'minecraft:oak_log has no property "a". It has: axis'],
      ['block', 'oak_log[axis=x,axis=y]', 'axis is given twice'],
      ['block', 'chest{Items:[]}', 'block entity data is not supported'],
      ['block', '#logs', 'tags are not supported'],
      ['item', 'stick[damage=1]', 'item components are not supported'],
      [{ type: 'duration', min: 20 }, '19t', 'a duration from 20 to 2147483647 ticks'],
      ['duration', '5m', 'such as 1d, 10s or 5t'],
      ['world', 'moon', 'Unknown world "moon"'],
      ['player', 'Kim', 'No player was found: Kim is not online'],
      ['player', '@a', 'only one player is allowed'],
      ['profiles', '@e', 'must be @a, @p or @r, or have type=player'],
      ['players', '@x', '"@x" is none of'],
      ['players', '@a[team=red]', 'the option "team" is not supported'],
      ['players', '@a[limit=1,limit=2]', 'limit can be repeated only'],
      ['players', '@s[sort=random]', 'sort does not apply to @s'],
      ['players', '@e[type=zombie]', 'only players are allowed'],
      ['players', '@a[scores={a=x}]', 'scores must be like'],
      ['players', '@a[r=1..2]', 'r must be a distance'],
      ['players', '@a[distance=5..2]', 'distance must be a distance or a range'],
      ['players', '@a[name=Alex', 'expected , or ] after the value of name'],
    ]) {
      expect(read(argument, text), text).toContain(message);
    }
  });
});

describe('selectors', () => {
  test('pick players by their options', async () => {
    const { read, join, task, sam } = await withSyntax();
    task('player.teleport', { uuid: sam.uuid, x: 10.5, y: -60, z: 0.5 });
    task('player.teleport', { uuid: join('Kim').uuid, x: 3.5, y: -60, z: 4.5 });
    task('player.setLevel', { uuid: sam.uuid, value: 7 });
    for (const name of ['Kills', 'deaths'])
      task('scoreboard.createObjective', { name, criteria: 'dummy', displayName: name });
    for (const [objective, entry, value] of [
      ['Kills', 'Sam', 3],
      ['Kills', 'Alex', 1],
      ['deaths', 'Sam', 0],
    ]) {
      task('scoreboard.setScore', { objective, entry, value });
    }
    for (const [selector, names] of [
      ['@a', 'Alex,Sam,Kim'],
      ['@s', 'Alex'],
      ['@p[name=!Alex]', 'Kim'],
      ['@n[x=12]', 'Sam'],
      ['@e[type=player, name=!Sam, name=!"Kim"]', 'Alex'],
      ['@a[sort=furthest,limit=2]', 'Sam,Kim'],
      ['@a[distance=5]', 'Kim'],
      ['@a[distance=..5]', 'Alex,Kim'],
      ['@a[distance=5.1..]', 'Sam'],
      ['@a[x=10,y=-59,z=0,dx=0]', 'Sam'],
      ['@a[x=10,y=-60,z=4,dx=-7,dz=-4]', 'Sam,Kim'],
      ['@r[gamemode=creative,name=Sam]', 'Sam'],
      ['@a[level=1..]', 'Sam'],
      ['@a[scores={Kills=..3, deaths=0}]', 'Sam'],
      ['@a[scores={Kills=!3}]', 'Alex'],
      ['@a[rm=1,r=5]', 'Kim'],
      ['@a[c=2]', 'Alex,Kim'],
      ['@a[c=-1,m=c]', 'Sam'],
      ['@a[l=6,m=!0]', 'Alex,Kim'],
      ['@a[x=~10,y=~,r=1,lm=7]', 'Sam'],
    ]) {
      expect(
        read('players', selector)
          .map(({ name }) => name)
          .join(),
        selector,
      ).toBe(names);
    }
    for (const selector of ['@a[gamemode=!creative]', '@e[type=!player]', '@s[name=Sam]', '@a[y=-58,dy=5]']) {
      expect(read('players', selector), selector).toBe('No player was found');
    }
    expect(new Set(Array.from({ length: 100 }, () => read('player', '@r').name)).size).toBe(3);
  });

  test('need a permission, where names do not', async () => {
    const { register, form, type, complete, sam } = await withSyntax();
    register([form('', { who: { type: 'player' } })]);
    expect(type('x @p', sam)).toEqual(['No permission to use selectors.']);
    expect(type('x alex', sam).who.name).toBe('Alex');
    expect(await complete('/x ', sam)).toEqual(['Alex', 'Sam']);
    expect(await complete('/x @')).toContain('@p');
  });
});

async function withWarps() {
  const kit = await withSyntax();
  const { form } = kit;
  const name = { type: 'word', complete: async ({ sender }) => ['hub', 'Home', sender.name] };
  kit.register(
    [
      form('', { name, count: { ...count, optional: true } }),
      form('', { at: { type: 'blockPosition' }, as: keyword('as'), block: { type: 'block' } }),
      form('list'),
      form('admin drop', { name }),
    ],
    [
      { path: 'list', description: 'Lists them.' },
      { path: 'admin', permission: { node: 'x.admin', default: 'op' } },
    ],
  );
  return kit;
}

describe('a syntax', () => {
  test('runs the overload that fits, and a subcommand before an argument', async () => {
    const { type } = await withWarps();
    expect(type('x hub')).toEqual({ path: '', name: 'hub', count: undefined });
    expect(type('X  1   2 ')).toEqual({ path: '', name: '1', count: 2 });
    expect(type('x 1 2 3 as dirt')).toMatchObject({ at: { z: 3 }, as: 'as' });
    expect(type('x list')).toEqual({ path: 'list' });
    expect(type('t:x admin DROP hub')).toEqual({ path: 'admin drop', name: 'hub' });
    expect(type('x list 2')).toEqual(['Expected nothing more, not "2".', 'Usage: /x list']);
  });

  test('runs the first of several that fit, though a later one shares its beginning with an earlier', async () => {
    const { register, form, type } = await withSyntax();
    const word = { type: 'word' };
    register([form('', { a: word, count }), form('', { b: word, c: word }), form('', { a: word, d: word })]);
    expect(type('x p q')).toEqual({ path: '', b: 'p', c: 'q' });
  });

  test('shows a sender nothing of a subcommand that they may not use', async () => {
    const { type, complete, sam, tick } = await withWarps();
    await tick();
    const { labels, trees } = sam.got('commands').at(-1);
    expect(trees[labels.indexOf('x')].words.map(([word]) => word)).toEqual(['list']);
    const usages = ['Usage: /x <name> [<count>]', 'Usage: /x <at> as <block>'];
    expect(type('x', sam)).toEqual([
      expect.stringContaining('expected "list", or a word'),
      ...usages,
      'Usage: /x list',
    ]);
    expect(type('help x', sam)).toEqual(['/x: Tries.', ...usages, 'Usage: /x list: Lists them.']);
    for (const line of ['x admin drop hub', 'x admin', 'x admin nope'])
      expect(type(line, sam)).toEqual(['No permission.']);
    expect([await complete('/x a', sam), await complete('/x admin drop ', sam)]).toEqual([[], []]);
    expect(type('help /x admin')).toEqual(['/x: Tries.', 'Usage: /x admin drop <name>']);
    expect(type('help say', sam)).toEqual([expect.stringContaining('Unknown command "say"')]);
  });

  test("permissionCheck decides a subcommand's permission too", async () => {
    const { sam, listen, runs } = await withWarps();
    const checks = listen('permissionCheck');
    sam.does.command('x admin drop hub');
    await checks.answer(allow({ allowed: true }));
    expect([checks.heard[0].node, runs]).toEqual(['x.admin', [{ path: 'admin drop', name: 'hub' }]]);
  });

  test('completes the last word, for the console too', async () => {
    const { complete, game } = await withWarps();
    expect(await complete('/x ')).toEqual(['list', 'admin', 'hub', 'Home', 'Alex', '~']);
    expect(await complete('/x admin drop h')).toEqual(['hub', 'Home']);
    expect(await complete('/x ~ ~ ')).toEqual(['~']);
    expect(await complete('/x ~ ~ ~ ')).toEqual(['as']);
    expect(await complete('/x ~ ~ ~ as oak_log[axis=')).toEqual([...'xyz'].map((axis) => `oak_log[axis=${axis}`));
    expect(await game.completeConsole('x 1 2 3 as minecraft:bedr')).toEqual(['minecraft:bedrock']);
    expect(await game.completeConsole('x c')).toEqual(['CONSOLE']);
  });

  test('a client is sent a changed syntax under the same label', async () => {
    const { register, form, alex, tick } = await withWarps();
    await tick();
    register([form('other')]);
    await tick();
    const { labels, trees } = alex.got('commands').at(-1);
    expect(trees[labels.indexOf('x')].words.map(([word]) => word)).toEqual(['other']);
  });

  test("a promise holds back the console's next line but not a player's, and its refusal is told", async () => {
    const { game, register, form, runs, alex, logged } = await withSyntax();
    const slow = Promise.withResolvers();
    register([overload('slow', {}, () => slow.promise), form('quick')]);
    for (const line of ['x slow', 'x quick']) game.runConsole(line);
    expect(runs).toHaveLength(0);
    for (const line of ['x slow', 'x quick']) alex.does.command(line);
    expect(runs).toHaveLength(1);
    slow.reject(new TaskError('Too late'));
    await settle();
    expect([runs.length, logged.info.at(-1), alex.lines().at(-1)]).toEqual([2, 'Too late', 'Too late']);
  });

  test('that is unsound is refused with the reason', async () => {
    const { register, form } = await withSyntax();
    const word = { type: 'word' };
    const many = { type: 'choice', choices: Array.from({ length: 100 }, (_, index) => `w${index}`) };
    for (const [overloads, reason, subcommands] of [
      [[], 'nothing to run'],
      [[form('a  b')], 'a subcommand must be one word'],
      [[form('', { a: { type: 'text' }, b: word })], '"b" follows a text'],
      [[form('', { a: { ...word, optional: true }, b: word })], '"b" follows an optional one'],
      [[form('', { 'a b': word })], 'needs a name'],
      [[form('', { a: { type: 'choice', choices: ['§c'] } })], 'which is not one word'],
      [[form('', { a: { type: 'choice' } })], 'has no choices'],
      [[form('', { a: { type: 'integer', max: 2 ** 31 } })], 'needs whole bounds'],
      [[form('', { a: { type: 'number', min: 2, max: 1 } })], 'a min above its max'],
      [[form('', { a: { ...word, min: 1 } })], 'has no min or max'],
      [[form('go'), form('go', { a: { ...word, optional: true } })], '/x go is unsound: two overloads'],
      [[form('', { a: keyword('go') }), form('go')], 'both a subcommand and a choice'],
      [[form('', { a: many, b: many })], 'more than 4096 nodes'],
      [[form('go')], 'no overload has this subcommand', [{ path: 'og' }]],
    ]) {
      expect(() => register(overloads, subcommands), reason).toThrow(reason);
    }
  });
});

test('any line either runs or is answered, and can be completed', async () => {
  const { game, register, form, runs, logged } = await withSyntax();
  const argument = (type) => (type === 'choice' ? keyword('a') : { type });
  register(
    ARGUMENT_TYPES.flatMap((type) => [
      form(type, { v: argument(type) }),
      ...(type === 'text' ? [] : [form(type, { v: argument(type), rest: { type: 'players' } })]),
    ]),
  );
  const pieces =
    `@a @e @s @ [ ] { = , ! " ' \\ ~ ^ - . .. : # 0 1 99999999999 d a stone oak_log axis x limit distance name
    type player Alex world true constructor __proto__ 🙂 \ud83d`.split(/\s+/);
  const piece = fc.oneof(
    fc.constantFrom(...pieces),
    fc.constantFrom(...pieces),
    fc.constant(' '),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  let ran = 0;
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...ARGUMENT_TYPES), fc.array(piece, { maxLength: 9 }), async (type, parts) => {
      const line = `x ${type} ${parts.join('')}`;
      runs.length = logged.info.length = 0;
      game.runConsole(line);
      await game.completeConsole(line);
      ran += runs.length;
      expect([logged.error, runs.length + Math.min(1, logged.info.length)]).toEqual([[], 1]);
    }),
    { seed: 4, numRuns: 1500 },
  );
  expect(ran).toBeGreaterThan(50);
});
