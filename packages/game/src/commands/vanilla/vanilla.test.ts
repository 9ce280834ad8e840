import { describe, expect, test } from 'vitest';
import { caller, refuse, settle, startGame } from '../../game.testkit.ts';
import { storageInMemory } from '../../saving/open-storage.ts';

/** Alex is an operator and Sam is none. Both stand at 0.5 -60 0.5 in `world`, and there is a world `Arena`. */
async function withWorlds(options = {}) {
  const kit = await startGame(options);
  const { game, logged, task, tick } = kit;
  await task('world.create', { name: 'Arena', terrain: 'flat', temporary: false });
  const [alex, sam] = [kit.join('Alex'), kit.join('Sam')];
  game.runConsole('op Alex');
  await tick(3);
  /** Each gives the answers to one line. */
  const type = async (line, who = alex) => {
    who.updates.length = 0;
    who.does.command(line);
    await tick(2);
    return who.lines().join('\n');
  };
  const atConsole = async (line) => {
    logged.info.length = 0;
    game.runConsole(line);
    await tick(2);
    return logged.info.join('\n');
  };
  return { ...kit, alex, sam, type, atConsole };
}

test('each command is for operators', async () => {
  const { type, sam } = await withWorlds();
  const labels =
    'gamemode tp teleport setblock fill time weather gamerule difficulty setworldspawn worlds save-all execute';
  for (const label of labels.split(' ')) expect(await type(label, sam), label).toBe('No permission.');
});

test('gamemode changes the sender or others, and is logged as the rules allow', async () => {
  const { type, atConsole, task, sam, logged } = await withWorlds();
  expect(await type('gamemode survival')).toBe('Set own game mode to Survival Mode');
  expect(await type('gamemode survival @a')).toBe("Set Sam's game mode to Survival Mode");
  expect(sam.lines().at(-1)).toBe('Your game mode has been updated to Survival Mode');
  expect(logged.info.at(-1)).toBe("[Alex: Set Sam's game mode to Survival Mode]");
  expect(await type('gamemode survival')).toContain('Nothing changed');
  expect(await atConsole('gamemode creative')).toBe('A player is required to run this command here');

  await atConsole('gamerule send_command_feedback false');
  await atConsole('gamerule log_admin_commands false');
  logged.info.length = 0;
  expect([await type('gamemode spectator Sam'), logged.info]).toEqual(['', []]);
  expect(task('player.snap', { uuid: sam.uuid }).gamemode).toBe('spectator');
});

describe('tp', () => {
  test('takes each of its forms', async () => {
    const { type, alex, sam } = await withWorlds();
    for (const [line, answer, who, place] of [
      ['tp Sam 3 -50 4 90 10', 'Sam to 3.500000, -50.000000, 4.500000', sam, { x: 3.5, y: -50, yaw: 90, pitch: 10 }],
      ['tp Sam ~1 ~ ~', 'Sam to 1.500000, -60.000000, 0.500000', sam, { x: 1.5, yaw: 90 }],
      ['teleport 1 2 3', 'Alex to 1.500000, 2.000000, 3.500000', alex, { y: 2, yaw: 0 }],
      ['tp sam', 'Alex to Sam', alex, { x: 1.5, y: -60, yaw: 90 }],
      ['tp @a 0 0 0 facing 5 5 0', '2 entities to 0.500000, 0.000000, 0.500000', sam, { yaw: -90, pitch: -45 }],
      ['tp Sam 0 0 4 facing entity Alex', 'Sam to 0.500000, 0.000000, 4.500000', sam, { yaw: -180, pitch: 0 }],
      ['tp Sam 7 8 9 in arena 5 6', 'Sam to 7.500000, 8.000000, 9.500000 in Arena', sam, { world: 'Arena', yaw: 5 }],
      ['tp @s Sam', 'Alex to Sam', alex, { x: 7.5, world: 'Arena' }],
      ['tp ~ ~1 ~ in world', 'Alex to 7.500000, 9.000000, 9.500000 in world', alex, { world: 'world' }],
      ['tp Sam in world', 'Sam to 0.500000, -60.000000, 0.500000', sam, { world: 'world', y: -60 }],
      ['tp in arena', 'Alex to 0.500000, -60.000000, 0.500000 in Arena', alex, { world: 'Arena' }],
    ]) {
      expect(await type(line), line).toBe(`Teleported ${answer}`);
      expect(who.location(), line).toMatchObject(place);
    }
  });

  test('raises playerTeleport, which a dispatching task waits for', async () => {
    const { task, listen, logged, sam } = await withWorlds();
    const teleports = listen('playerTeleport');
    let isDone = false;
    const dispatched = task('command.dispatch', { command: 'tp Sam ~ ~9 ~' }).then(() => {
      isDone = true;
    });
    await settle();
    expect([isDone, teleports.heard]).toMatchObject([false, [{ cause: 'COMMAND', causedBy: caller, to: { y: -51 } }]]);
    await teleports.answer(refuse());
    await dispatched;
    expect([logged.info.at(-1), sam.location().y]).toEqual([expect.stringContaining('cancelled'), -60]);
  });
});

test('setblock replaces or keeps', async () => {
  const { type, task } = await withWorlds();
  expect(await type('setblock ~1 ~ ~ oak_log[axis=x] keep')).toBe('Changed the block at 1, -60, 0');
  expect(await type('setblock 1 -60 0 stone keep')).toBe('Could not set the block');
  expect(await type('setblock 1 -60 0 oak_log[axis=x]')).toBe('Could not set the block');
  expect(task('world.getBlock', { x: 1, y: -60, z: 0 })).toMatchObject({ state: { axis: 'x' } });
  expect(await type('setblock 1 -60 0 stone replace')).toContain('Changed');
  expect(await type('setblock 0 320 0 stone')).toBe('That position is out of this world!');
});

test('fill has its modes and a filter', async () => {
  const { type, blockAt } = await withWorlds();
  for (const [rest, count, corner, centre] of [
    ['stone', 27, 'stone', 'stone'],
    ['oak_log[axis=x] outline', 26, 'oak_log', 'stone'],
    ['dirt replace oak_log[axis=y]', 0, 'oak_log', 'stone'],
    ['dirt replace oak_log', 26, 'dirt', 'stone'],
    ['glass hollow', 27, 'glass', 'air'],
    ['sand keep', 1, 'glass', 'sand'],
    ['sand replace', 26, 'sand', 'sand'],
  ]) {
    const answer = count === 0 ? 'No blocks were filled' : `Successfully filled ${count} block(s)`;
    const result = [await type(`fill 1 2 1 -1 0 -1 ${rest}`), blockAt(-1, 0, 1), blockAt(0, 1, 0)];
    expect(result, rest).toEqual([answer, corner, centre]);
  }
  expect(await type('fill 0 0 0 9999 9 9999 air')).toContain('the most is 16777216');
});

test("time, weather, rules, difficulty and the spawn are those of the sender's world", async () => {
  const { type, task } = await withWorlds();
  await type('tp in arena');
  const read = (name, params = {}) => ['Arena', 'world'].map((world) => task(`world.${name}`, { world, ...params }));
  expect(await type('gamerule advance_time false')).toBe('Gamerule advance_time is now set to: false');
  expect(await type('gamerule doDaylightCycle')).toBe('Gamerule doDaylightCycle is currently set to: false');
  await type('gamerule randomTickSpeed 7');
  expect(read('getGameRule', { rule: 'random_tick_speed' })).toEqual([7, 3]);
  expect(await type('gamerule pvp 3')).toBe(
    'Expected true or false for <value>, not "3".\nUsage: /gamerule pvp [<value>]',
  );
  expect(await type('gamerule nope')).toBe('Unknown game rule "nope"');

  expect(await type('time set 2d')).toBe('Set the time to 48000');
  expect(await type('time query day')).toBe('The time is 2');
  expect(await type('time set midnight')).toBe('Set the time to 18000');
  expect(await type('time add 400s')).toBe('Set the time to 2000');
  expect(await type('time query daytime')).toBe('The time is 2000');
  expect(read('getTime')[0]).toBe(2000);

  expect(await type('weather thunder 3t')).toBe('Set the weather to rain & thunder');
  expect([...read('getStorm'), ...read('getThundering')]).toEqual([true, false, true, false]);
  expect(await type('difficulty hard')).toBe('The difficulty has been set to Hard');
  expect(read('getStorm')).toEqual([false, false]);
  expect(await type('difficulty hard')).toContain('did not change');
  expect(await type('difficulty')).toBe('The difficulty is Hard');
  expect(read('getDifficulty').map((difficulty) => difficulty === 'hard')).toEqual([true, false]);

  expect(await type('setworldspawn ~3 ~ -2 90 0')).toBe('Set the world spawn point to 3, -60, -2 [90.0, 0.0] in Arena');
  expect(read('getSpawnLocation')).toMatchObject([{ x: 3, z: -2, yaw: 90 }, { x: 0 }]);
  expect(await type('worlds')).toMatch(/^world: \d+ chunk\(s\) loaded, 1 player\(s\): Sam\nArena: .* Alex$/);
});

test("the console acts from a world's spawn, and execute picks the world", async () => {
  const { atConsole, type, task, game, alex, listen } = await withWorlds();
  await atConsole('execute in arena run setworldspawn 5 10 5');
  expect(await atConsole('setblock ~ ~1 ~ stone')).toBe('Changed the block at 0, -59, 0');
  expect(await atConsole('execute in Arena run /setblock ~ ~1 ~ stone')).toBe('Changed the block at 5, 11, 5');
  expect((await task('world.getBlock', { world: 'Arena', x: 5, y: 11, z: 5 })).type).toBe('minecraft:stone');
  expect(await game.completeConsole('execute in arena run weather r')).toEqual(['rain']);
  expect(await atConsole('execute in arena run execute in world run list')).toBe('/execute cannot run /execute');
  expect(await atConsole('execute as @a run list')).toContain('Expected "in", not "as"');

  await type('execute in minecraft:arena run tp @s ~2 ~ ~');
  expect(alex.location()).toMatchObject({ world: 'Arena', x: 2.5 });
  listen('permissionCheck', ({ node }) => ({ cancelled: false, mods: { allowed: node !== 'minecraft.command.tp' } }));
  expect(await type('execute in world run tp ~ ~ ~')).toBe('No permission.');
});

describe('save-all', () => {
  /** Storage whose saves of the main world's level go through `disk.write`. */
  function storageWith(disk) {
    const storage = storageInMemory();
    const create = storage.shelf.create.bind(storage.shelf);
    storage.shelf.create = async (name, ...rest) => {
      const folder = await create(name, ...rest);
      if (name === 'world') disk.folder = Object.assign(folder, { saveLevel: () => disk.write() });
      return folder;
    };
    return storage;
  }

  test('comes after a far setblock, and says Saved only once all is written', async () => {
    const written = Promise.withResolvers();
    const disk: any = { write: () => written.promise };
    const { game, logged, tick } = await withWorlds({ storage: storageWith(disk) });
    logged.info.length = 0;
    for (const line of ['setblock 8000 0 8000 stone', 'save-all flush', 'say next']) game.runConsole(line);
    await tick(3);
    expect(logged.info).toEqual(['Changed the block at 8000, 0, 8000', 'Saving the game (this may take a moment!)']);
    written.resolve();
    await tick();
    expect(logged.info.slice(2)).toEqual(['Saved the game', '[Server] next']);
    expect(await disk.folder.chunks.has(500, 500)).toBe(true);
  });

  test('gives the cause of a failure instead', async () => {
    const { type, logged } = await withWorlds({
      storage: storageWith({ write: () => Promise.reject(new Error('disk full')) }),
    });
    expect(await type('save-all')).toBe(
      'Saving the game (this may take a moment!)\nUnable to save the game: disk full',
    );
    expect(logged.error.splice(0).at(-1)).toBe('Unable to save the game: disk full');
  });
});
