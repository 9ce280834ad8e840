import { describe, expect, test } from 'vitest';
import { allow, caller, refuse, settle, startGame, uuidOf } from '../game.testkit.ts';
import { toPlain } from '../index.ts';
import { storageInMemory } from '../saving/open-storage.ts';

const uuid = uuidOf('Alex');

/** Alex, with a diamond and a level, and Sam, who looks on. `ask` sends a `player.` task about Alex. */
async function start(options = {}) {
  const kit = await startGame(options);
  const [alex, sam] = [kit.join('Alex'), kit.join('Sam')];
  const ask = (name, params = {}) => kit.task(`player.${name}`, { uuid, ...params });
  alex.hold('diamond');
  ask('giveExp', { amount: 10 });
  const { player } = alex.got('entered')[0];
  const kill = () => ask('setHealth', { value: 0 });
  return { ...kit, alex, sam, ask, player, kill, holds: () => player.inventory.inHand('main')?.type.name };
}

describe('death', () => {
  test('scatters items, takes experience, is announced, and is seen for a second', async () => {
    const { game, alex, sam, ask, holds, listen, tick, join } = await start();
    const death = listen('playerDeath', () => allow());
    const pickups = listen('playerPickupItem', () => allow());
    game.runConsole('kill Alex');
    expect(death.heard).toEqual([
      {
        player: uuid,
        playerName: 'Alex',
        deathMessage: { key: 'death.attack.genericKill', args: ['Alex'], text: 'Alex was killed' },
        deathType: 'minecraft:generic_kill',
        keepInventory: false,
        killer: null,
        projectile: null,
        drops: [{ type: 'minecraft:diamond', amount: 1 }],
        experience: 7,
      },
    ]);
    expect([holds(), ask('snap')]).toMatchObject([undefined, { health: 0, level: 0, isDead: true }]);
    expect([sam.lines().at(-1), toPlain(alex.got('died')[0].message)]).toEqual(['Alex was killed', 'Alex was killed']);
    expect([sam.got('fell').length, sam.got('vanished').length]).toEqual([1, 0]);
    expect(
      join('Kim')
        .got('appeared')
        .map(({ player }) => player.name),
    ).toEqual(['Sam']);
    await tick(60);
    expect(sam.got('vanished').map(({ player }) => player.name)).toEqual(['Alex']);
    expect(pickups.heard).toMatchObject([{ playerName: 'Sam', itemType: 'minecraft:diamond', amount: 1 }]);
  });

  test('the dead do not move, sneak, teleport, heal or die', async () => {
    const { alex, ask, kill, listen } = await start();
    const teleports = listen('playerTeleport');
    const parked = ask('teleport', { x: 9, y: -60, z: 9 });
    kill();
    await teleports.answer();
    alex.walk(3);
    alex.does.setSneaking(true);
    const results = [await parked, ask('teleport', { x: 9, y: -60, z: 9 }), ask('setHealth', { value: 5 }), kill()];
    expect(results).toEqual([false, false, false, false]);
    expect(ask('snap')).toMatchObject({ location: { x: 0.5 }, isSneaking: false, health: 0 });
    alex.does.respawn();
    alex.does.setSneaking(true);
    expect(ask('isSneaking')).toBe(true);
  });

  test.each([
    ['rules', ['gamerule keepInventory true', 'gamerule showDeathMessages false'], {}, ''],
    ['mods', [], { keepInventory: true, deathMessage: null }, ''],
    ['a spectator', ['gamemode spectator Alex'], { deathMessage: '<red>Out' }, 'Out'],
  ])('keeps items and changes the message for %s', async (_, lines, mods, message) => {
    const { game, alex, sam, ask, kill, holds, listen } = await start();
    for (const line of lines) game.runConsole(line);
    listen('playerDeath', () => allow(mods));
    const before = sam.lines().length;
    expect([kill(), holds(), ask('getLevel')]).toEqual([true, 'diamond', 1]);
    expect([toPlain(alex.got('died')[0].message), sam.lines().slice(before).join()]).toEqual([message, message]);
  });

  test.each([
    ['a refusal', () => {}, refuse(), 20],
    ['a heal', ({ ask }) => ask('setHealth', { value: 7 }), allow(), 7],
    ['a quit', ({ alex }) => alex.does.leave(), allow(), 20],
  ])('does not happen after %s while it is parked', async (_, meanwhile, verdict, health) => {
    const kit = await start();
    const death = kit.listen('playerDeath');
    const killing = kit.kill();
    expect([kit.ask('respawn'), kit.ask('getHealth')]).toEqual([true, 20]);
    meanwhile(kit);
    await death.answer(verdict);
    expect([await killing, death.outcomes[0].cancelled]).toEqual([false, true]);
    expect([kit.player.vitals.health, kit.holds(), kit.alex.got('respawned')]).toEqual([health, 'diamond', []]);
  });

  test('happens once, however many are asked for', async () => {
    const { alex, ask, kill, listen } = await start();
    const death = listen('playerDeath');
    const [first, second] = [kill(), kill()];
    ask('setHealth', { value: 1 });
    const third = kill();
    await death.answer();
    expect(kill()).toBe(false);
    await death.answer();
    expect(await Promise.all([first, second, third])).toEqual([false, false, true]);
    expect([death.heard.length, alex.got('died').length, death.heard[0].causedBy]).toEqual([2, 1, caller]);
  });

  test('can be dealt by a listener of the quit, and lasts until the next login', async () => {
    const { alex, ask, kill, listen, join } = await start();
    const quit = listen('playerQuit');
    alex.does.leave();
    expect(kill()).toBe(true);
    await quit.answer();
    const again = join('Alex');
    expect([ask('snap').isDead, again.got('entered')[0].player.inventory.inHand('main')]).toEqual([true, undefined]);
    again.does.respawn();
    expect(ask('getHealth')).toBe(20);
  });
});

describe('respawn', () => {
  test('goes where a listener says, once, and shows the new body', async () => {
    const { task, alex, sam, ask, kill, listen } = await start();
    await task('world.create', { name: 'hub' });
    expect(ask('respawn')).toBe(false);
    ask('setFood', { value: -3 });
    expect(ask('getFood')).toBe(0);
    kill();
    alex.does.respawn();
    expect(sam.updates.map(({ kind }) => kind).filter((kind) => /fell|vanished|appeared/.test(kind))).toEqual([
      'appeared',
      'fell',
      'vanished',
      'appeared',
    ]);

    const respawn = listen('playerRespawn');
    kill();
    const forced = ask('respawn');
    alex.does.respawn();
    await respawn.answer(allow({ respawnLocation: { world: 'hub', x: 1, y: 2, z: 3 } }));
    expect([await forced, respawn.heard]).toMatchObject([true, [{ respawnLocation: { world: 'world', x: 0.5 } }]]);
    expect(ask('snap')).toMatchObject({ location: { world: 'hub', x: 1 }, health: 20, food: 20 });
  });

  test('keeps the food that its handler sets', async () => {
    const { alex, ask, kill, listen } = await start();
    const respawn = listen('playerRespawn');
    kill();
    alex.does.respawn();
    ask('setFood', { value: 6 });
    await respawn.answer();
    expect(ask('snap')).toMatchObject({ health: 20, food: 6 });
  });

  test.each(['judge', 'observe'])('can be forced from the %s of the death', async (stage) => {
    const { game, alex, ask, kill } = await start();
    const listener = { judge: () => allow(), observe: () => undefined };
    const usual = listener[stage];
    listener[stage] = async () => {
      expect(await ask('respawn')).toBe(true);
      return usual();
    };
    game.host.listen('playerDeath', listener);
    expect(await kill()).toBe(true);
    await settle();
    expect([alex.got('died').length, alex.got('respawned').length, ask('getHealth')]).toEqual([1, 1, 20]);
  });

  test('is at a bed, whose chunk is loaded for it, until that is obstructed or gone', async () => {
    const storage = storageInMemory();
    const location = { world: 'world', x: 0, y: -60, z: 0, yaw: 0, pitch: 0 };
    const respawnPoint = { location: { ...location, x: 800, z: 8 }, isForced: false };
    const state = { location, gameMode: 'creative', isFlying: false, heldSlot: 0, inventory: [], respawnPoint };
    await storage.database.writePlayer({ uuid, name: 'Alex', lastSeenMs: 0, state });
    const { game, task, alex, ask, kill } = await start({ storage });
    await task('world.setBlock', { x: 800, y: -60, z: 8, blockType: 'red_bed' });
    kill();
    const respawning = ask('respawn');
    expect([respawning instanceof Promise, await respawning]).toEqual([true, true]);
    expect(alex.location()).toMatchObject({ x: 800.5, y: -60, z: 7.5 });

    const run = (command) => game.host.tasks['command.dispatch']({ command }, caller);
    await run('fill 799 -60 7 801 -60 9 stone');
    await run('setblock 800 -60 8 red_bed');
    expect(ask('getBedLocation')).toMatchObject({ x: 800.5, y: -59.4375, z: 8.5 });
    await run('setblock 800 -58 8 stone');
    expect(ask('getBedLocation')).toBeNull();
    await run('fill 800 -60 8 800 -58 8 air');
    kill();
    alex.does.respawn();
    expect([alex.location().x, alex.got('respawnPointLost').length]).toEqual([0.5, 1]);
  });

  test('is set by a click on either half of a bed, which is told once', async () => {
    const { task, alex, ask } = await start();
    for (const [z, part] of [
      [2, 'foot'],
      [3, 'head'],
    ]) {
      task('world.setBlock', { x: 2, y: -60, z, blockType: 'red_bed', state: { part, facing: 'south' } });
    }
    for (const z of [2, 3]) alex.click(2, -60, z);
    expect(alex.lines().filter((line) => line === 'Respawn point set')).toHaveLength(1);
    expect(ask('getBedLocation')).toMatchObject({ x: 1.5, y: -60, z: 3.5 });
  });

  test('is at a point that was set, while its world is loaded', async () => {
    const { game, task, alex, ask, kill, listen } = await start();
    game.runConsole('spawnpoint Alex 3 -50 4');
    expect(ask('getBedLocation')).toEqual({ world: 'world', x: 3.5, y: -50, z: 4.5, yaw: 0, pitch: 0 });
    await task('world.create', { name: 'hub' });
    ask('setBedLocation', { location: { world: 'HUB', x: 1, y: 2, z: 3 } });
    const respawn = listen('playerRespawn');
    kill();
    alex.does.respawn();
    await task('world.unload', { world: 'hub' });
    await respawn.answer();
    expect([respawn.heard[0].respawnLocation.world, alex.location().world]).toEqual(['hub', 'world']);
    expect(ask('getBedLocation')).toBeNull();
    await task('world.load', { name: 'hub' });
    expect(ask('getBedLocation')).toMatchObject({ world: 'hub', x: 1 });
    ask('setBedLocation', { location: null });
    expect(ask('getBedLocation')).toBeNull();
  });
});

test('tasks and /xp change experience, and listeners hear of it', async () => {
  const { game, ask, listen, logged } = await start();
  const [points, levels] = [listen('playerExpChange', () => allow()), listen('playerLevelChange', () => allow())];
  ask('giveExp', { amount: -4 });
  ask('setLevel', { value: 30 });
  ask('setExp', { value: 0.5 });
  expect([ask('getLevel'), ask('getExp'), ask('getTotalExperience')]).toEqual([30, 0.5, 6]);
  for (const line of ['add Alex 57', 'query Alex points', 'add Alex -29 levels', 'set Alex 11', 'set Alex 10']) {
    game.runConsole(`xp ${line}`);
  }
  expect(logged.info.slice(-5)).toEqual([
    'Gave 57 experience points to Alex',
    'Alex has 1 experience points',
    'Gave -29 experience levels to Alex',
    "Those are more points than the player's current level holds",
    'Set 10 experience points on Alex',
  ]);
  expect(points.heard.map(({ amount }) => amount)).toEqual([57]);
  expect(levels.heard.map(({ oldLevel, newLevel }) => `${oldLevel}>${newLevel}`).join()).toBe('1>0,0>30,30>31,31>2');
});
