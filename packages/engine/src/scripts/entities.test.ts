import { expect, test } from 'vitest';
import { toLegacy, toPlain } from '../../../game/src/text/index.ts';
import { startStage } from './stage.testkit.ts';

/** The probe's globals are the players by name, and `failure`, which gives what a function throws. */
async function stageWith(...names) {
  const stage = await startStage();
  const clients = names.map(stage.join);
  await stage.tick(4);
  await stage.run(({ world }) => {
    for (const player of world.getAllPlayers()) globalThis[player.name] = player;
    globalThis.failure = (work) => {
      try {
        work();
      } catch (error) {
        return `${error.name}: ${error.message}`;
      }
    };
  });
  return { ...stage, clients };
}

test('what a script says and shows reaches the client, and tags in it stay text', async () => {
  const { run, clients } = await stageWith('Alex');
  const [alex] = clients;
  await run(({ world }) => {
    world.scoreboard.addObjective('kills').setScore(Alex, 7);
    Alex.sendMessage('<red>a \\ §gb§l§6c§r§6d');
    Alex.sendMessage(['§c<b>', { translate: 'chat.type.text', with: ["it's", '§l<i>\\'] }, { text: '§r!' }]);
    Alex.sendMessage({ rawtext: [{ text: 'Kills: ' }, { score: { name: '*', objective: 'kills' } }] });
    const screen = Alex.onScreenDisplay;
    screen.setTitle('§aGo', { subtitle: '<now>', fadeInDuration: 1, stayDuration: 2, fadeOutDuration: 3 });
    screen.updateSubtitle('later');
    screen.setActionBar('<b>bar');
    Alex.playSound('random.toast', { pitch: 2, location: { x: 1, y: 2, z: 3 } });
    Alex.spawnParticle('minecraft:basic_flame_particle', Alex.getHeadLocation());
    Alex.nameTag = '§6VIP\nAlex';
  });
  const [plain, mixed, scored] = alex
    .got('message')
    .slice(-3)
    .map(({ text }) => text);
  expect(plain.extra).toEqual([
    { text: '<red>a \\ ' },
    { text: 'b', color: '#ddd605' },
    { text: 'c', color: 'gold', bold: true },
    { text: 'd', color: 'gold' },
  ]);
  expect(mixed.extra).toEqual([
    { text: '<b>', color: 'red' },
    { translate: 'chat.type.text', color: 'red', with: [{ text: "it's" }, { text: '<i>\\', bold: true }] },
    { text: '!' },
  ]);
  expect(toPlain(scored)).toBe('Kills: 7');
  expect(alex.got('title')).toMatchObject([
    { title: { text: 'Go', color: 'green' }, subtitle: { text: '<now>' }, fadeIn: 1, stay: 2, fadeOut: 3 },
  ]);
  expect(alex.got('titlePart')).toMatchObject([{ part: 'subtitle', text: { text: 'later' } }]);
  expect(alex.got('actionBar')).toMatchObject([{ text: { text: '<b>bar' } }]);
  expect(alex.got('sound')).toMatchObject([
    { sound: { key: 'minecraft:ui.toast.in', at: { x: 1, y: 2, z: 3 }, pitch: 2 } },
  ]);
  expect(alex.got('particles')).toMatchObject([{ particles: { name: 'flame', at: { y: -58.38 } } }]);
  expect(toLegacy(alex.got('relisted')[0].player.looks.listName)).toBe('§6VIP Alex');
  expect(await run(() => [Alex.nameTag, Alex.scoreboardIdentity.displayName])).toEqual(['§6VIP\nAlex', 'Alex']);
});

test('a script moves, turns and launches a player', async () => {
  const { run, clients, task, during } = await stageWith('Alex');
  const [alex] = clients;
  const seen = await run(() => {
    Alex.teleport({ x: 2.5, y: -60, z: 2.5 }, { rotation: { x: 0, y: 270 } });
    const east = [Alex.getRotation(), Math.round(Alex.getViewDirection().x)];
    Alex.lookAt({ x: 2.5, y: -60, z: 4.5 });
    const { block, face } = Alex.getBlockFromViewDirection();
    const tries = [-61, -60].map((y) => Alex.tryTeleport({ x: 5.5, y, z: 5.5 }, { checkForBlocks: true }));
    Alex.applyImpulse({ x: 1, y: 0, z: 0 });
    Alex.applyImpulse({ x: 0, y: 2, z: 0 });
    Alex.applyKnockback({ x: 0, z: 5 }, 1);
    Alex.applyKnockback(0, -3, 5, 1);
    return { east, block: block.location, face, tries, location: Alex.location };
  });
  expect(seen).toEqual({
    east: [{ x: 0, y: -90 }, 1],
    block: { x: 2, y: -61, z: 4 },
    face: 'Up',
    tries: [false, true],
    location: { x: 5.5, y: -60, z: 5.5 },
  });
  expect(alex.got('placed').at(-1).location).toMatchObject({ x: 5.5, z: 5.5, yaw: 0 });
  expect(alex.got('pushed').map(({ velocity }) => Object.values(velocity).join())).toEqual([
    '1,0,0',
    '1,2,0',
    '0,1,2',
    '0,1,-2',
  ]);

  await during(task('world.create', { name: 'arena' }));
  const where = await run(({ world }) => {
    const dimension = world.getDimension('arena');
    Alex.setSpawnPoint({ dimension, x: 1, y: 2, z: -3 });
    Alex.teleport({ x: 0, y: 0, z: 0 }, { dimension });
    const { dimension: home, ...point } = Alex.getSpawnPoint();
    return [Alex.dimension.id, home.id, point, world.getDimension('overworld').getPlayers().length];
  });
  expect([where, alex.got('changedWorld').length]).toEqual([['arena', 'arena', { x: 1, y: 2, z: -3 }, 0], 1]);
});

test("a player's state is read and changed as in Bedrock", async () => {
  const { run, clients, task } = await stageWith('Alex');
  const [alex] = clients;
  const seen = await run(({ GameMode, EntityComponentTypes, EntityHealthComponent, Entity }) => {
    Alex.setGameMode('survival');
    Alex.selectedSlotIndex = 4;
    const health = Alex.getComponent(EntityHealthComponent.componentId);
    health.setCurrentValue(5);
    Alex.getComponent(EntityComponentTypes.Hunger).setCurrentValue(3);
    Alex.getComponent('movement').setCurrentValue(0.2);
    Alex.setDynamicProperty('coins', 3);
    return {
      mode: [Alex.getGameMode(), Alex.getGameMode() === GameMode.survival],
      levels: [Alex.addLevels(16), Alex.addExperience(10), Alex.xpEarnedAtCurrentLevel, Alex.totalXpNeededForNextLevel],
      health: [health.currentValue, health.effectiveMax, health.entity === Alex, Alex instanceof Entity],
      rights: [Alex.isOp(), Alex.playerPermissionLevel, Alex.commandPermissionLevel],
      command: [Alex.runCommand('tag @s add red').successCount, Alex.getTags(), Alex.getDynamicProperty('coins')],
      absent: [Alex.getComponent('item') === undefined, Alex.hasComponent('health')],
      failures: [
        () => health.setCurrentValue(21),
        () => Alex.getComponent('breathable'),
        () => Alex.setGameMode('hard'),
        () => Alex.remove(),
        () => Alex.camera,
      ].map(failure),
    };
  });
  expect(seen).toEqual({
    mode: ['Survival', true],
    levels: [16, 362, 10, 42],
    health: [5, 20, true, true],
    rights: [false, 1, 0],
    command: [1, ['red'], 3],
    absent: [true, true],
    failures: [
      'ArgumentOutOfBoundsError: minecraft:health must be from 0 to 20, not 21.',
      'NotSupportedError: The component minecraft:breathable is not supported by Yeow.',
      expect.stringContaining('There is no game mode "hard"'),
      expect.stringContaining('NotSupportedError: A player cannot be removed'),
      'NotSupportedError: Player.camera is not supported by Yeow.',
    ],
  });
  expect(task('player.snap', alex)).toMatchObject({ gamemode: 'survival', health: 5, food: 3, level: 16 });
  expect([task('player.getWalkSpeed', alex), alex.got('heldSlot')]).toMatchObject([0.4, [{ slot: 4 }]]);

  const dead = await run(() => {
    Alex.resetLevel();
    const home = { x: 0, y: 0, z: 0 };
    return [Alex.getTotalXp(), Alex.kill(), Alex.kill(), Alex.tryTeleport(home), failure(() => Alex.teleport(home))];
  });
  expect(dead).toEqual([0, true, false, false, expect.stringContaining('the player is dead')]);
  expect(alex.got('died')).toHaveLength(1);
});

test('queries choose among players and items', async () => {
  const { run } = await stageWith('Alex', 'Bob', 'Cy');
  const location = { x: 0, y: -60, z: 0 };
  const cases = [
    [{}, 'Alex Bob Cy Loaf'],
    [{ type: 'item' }, 'Loaf'],
    [{ excludeTypes: ['minecraft:player'] }, 'Loaf'],
    [{ families: ['player'], excludeNames: ['Bob'] }, 'Alex Cy'],
    [{ name: 'Loaf' }, 'Loaf'],
    [{ tags: ['red'] }, 'Alex Bob Loaf'],
    [{ tags: ['red'], excludeTags: ['out'] }, 'Alex Loaf'],
    [{ gameMode: 'spectator' }, 'Cy'],
    [{ excludeGameModes: ['Creative'] }, 'Cy Loaf'],
    [{ minLevel: 1 }, 'Bob'],
    [{ maxLevel: 0 }, 'Alex Cy'],
    [{ location, minDistance: 3, maxDistance: 6 }, 'Bob Cy'],
    [{ location, closest: 2, excludeNames: ['Alex'] }, 'Bob Cy'],
    [{ location, farthest: 2 }, 'Loaf Cy'],
    [{ location: { ...location, x: 6 }, volume: { x: -3, y: 0, z: 0 } }, 'Bob Cy'],
    [{ minHorizontalRotation: 135, maxHorizontalRotation: -135 }, 'Cy'],
    [{ scoreOptions: [{ objective: 'kills', minScore: 2 }] }, 'Bob'],
    [{ scoreOptions: [{ objective: 'kills', minScore: 2, exclude: true }] }, 'Alex'],
  ];
  const found = await run(
    ({ world, ItemStack }, queries) => {
      const { dimension } = Alex;
      const loaf = dimension.spawnItem(new ItemStack('bread'), { x: 12, y: -60, z: 0 });
      loaf.nameTag = 'Loaf';
      Bob.teleport({ x: 3, y: -60, z: 0 });
      Cy.teleport({ x: 6, y: -60, z: 0 }, { rotation: { x: 0, y: 190 } });
      for (const one of [Alex, Bob, loaf]) one.addTag('red');
      Bob.addTag('out');
      Bob.addLevels(1);
      Cy.setGameMode('Spectator');
      const kills = world.scoreboard.addObjective('kills');
      kills.setScore(Alex, 1);
      kills.setScore(Bob, 2);
      const names = (all) => all.map(({ nameTag }) => nameTag).join(' ');
      return {
        all: queries.map((query) => names(dimension.getEntities(query))),
        players: [names(world.getPlayers({ tags: ['red'] })), names(world.getPlayers({ type: 'item' }))],
        matches: [Bob, Cy].map((player) => player.matches({ tags: ['out'] })),
        failure: failure(() => dimension.getEntities({ closest: 1 })),
      };
    },
    cases.map(([query]) => query),
  );
  expect(found).toEqual({
    all: cases.map(([, names]) => names),
    players: ['Alex Bob', ''],
    matches: [true, false],
    failure: 'InvalidArgumentError: A query with closest needs a location.',
  });
});

test('an entity that is gone keeps its id, and says so; one who quits is there for before handlers only', async () => {
  const { run, clients, tick } = await stageWith('Alex', 'Bob');
  const [alex, bob] = clients;
  const item = await run(({ world, ItemStack }) => {
    const loaf = Alex.dimension.spawnItem(new ItemStack('bread', 2), { x: 9, y: -60, z: 9 });
    const contents = loaf.getComponent('item');
    const before = [world.getEntity(loaf.id) === loaf, contents.itemStack.amount];
    loaf.remove();
    globalThis.heard = [];
    globalThis.pockets = Bob.getComponent('inventory').container;
    world.beforeEvents.playerLeave.subscribe(({ player }) => {
      heard.push([player === Bob, player.isValid, player.location.y, pockets.size, failure(() => player.addTag('x'))]);
    });
    world.afterEvents.playerLeave.subscribe(() => {
      heard.push([Bob.isValid, pockets.isValid, world.getAllPlayers().length, Bob.name, failure(() => Bob.location)]);
    });
    return [...before, loaf.isValid, contents.isValid, loaf.typeId, failure(() => loaf.location)];
  });
  expect(item).toEqual([true, 2, false, false, 'minecraft:item', expect.stringContaining('no longer in the world')]);
  expect(alex.got('entitiesVanished')).toHaveLength(1);

  bob.does.leave();
  await tick(2);
  expect(await run(() => heard)).toEqual([
    [true, true, -60, 36, expect.stringContaining('RestrictedExecutionError')],
    [false, false, 1, 'Bob', 'InvalidEntityError: Entity.location: Bob has left the server. Ask isValid first.'],
  ]);
});
