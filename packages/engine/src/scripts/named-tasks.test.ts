import { tasks } from '@yeow/catalogue';
import { expect, test } from 'vitest';
import { refuse, startStage } from './stage.testkit.ts';

test("every task of the game's is reached by its name, and those of the plugin runtime are refused", async () => {
  const { run } = await startStage();
  const outcomes = await run(async ({ system }, names) => {
    const outcomeOf = (name) =>
      system.callTaskAsync(name).then(
        () => 'reached',
        // The task's own check has spoken.
        (error) => (error.message.startsWith(`${name}: "`) ? 'reached' : `${error.name}: ${error.message}`),
      );
    return Promise.all(names.map(outcomeOf));
  }, Object.keys(tasks));
  const expected = Object.entries<any>(tasks).map(([name, { servedBy }]) => [
    name,
    servedBy
      ? expect.stringMatching(/^NotSupportedError: .* is for plugins only\. A script has /)
      : expect.stringMatching(/^reached$|^InvalidArgumentError: (?!There is no task|Unknown)/),
  ]);
  expect(Object.keys(tasks).map((name, at) => [name, outcomes[at]])).toEqual(expected);
});

test('a task that waits is awaited, and refused at once to a plain call', async () => {
  const { run, task } = await startStage();
  const got = await run(async ({ system, world }) => {
    const failure = (...call) => {
      try {
        system.callTask(...call);
      } catch (error) {
        return `${error.name}: ${error.message}`;
      }
    };
    const far = { world: 'world', x: 900, y: 0, z: 900 };
    const fill = { world: 'world', from: far, to: far, blockType: 'stone' };
    const ring: any = {};
    ring.ring = ring;
    const refused = [
      failure('world.create', { name: 'never' }),
      failure('world.fill', fill).split(':')[0],
      failure('world.explode'),
      failure('world.get', { name: 1 }),
      failure('world.get', { name: () => {} }),
      failure('world.get', ring).replace(/(\.ring)+/, ''),
      await system.callTaskAsync('store.transact', { write: [{ key: 'property/world/a', value: '1' }] }).catch(String),
    ];
    await system.callTaskAsync('world.create', { name: 'arena', terrain: 'void', temporary: true });
    const arena = world.getDimension('arena');
    await system.callTaskAsync('pdc.set', { world: arena, key: 'round', value: '3' });
    const round = await system.callTaskAsync('pdc.get', { world: arena, key: 'round' });
    await system.callTaskAsync('world.unload', { world: arena });
    return [refused, round, arena.isValid, await system.callTaskAsync('world.fill', fill)];
  });
  expect(got).toEqual([
    [
      'InvalidArgumentError: world.create has to wait. Await callTaskAsync instead.',
      'LocationInUnloadedChunkError',
      'InvalidArgumentError: There is no task "world.explode".',
      'InvalidArgumentError: world.get: "name" must be a string, not 1',
      'TypeError: System.callTask: params.name must be plain data, an Entity, a Dimension or an ItemStack, not a function.',
      'TypeError: System.callTask: params is nested too deeply.',
      expect.stringContaining('hold dynamic properties'),
    ],
    '3',
    false,
    1,
  ]);
  expect(task('world.get', { name: 'never' })).toBeNull();
});

test('a before handler may read, its other calls wait, and no call is put to a judge', async () => {
  const { load, join, listen, tick, printed, task } = await startStage();
  const alex = join('Alex');
  const modes = listen('playerGameModeChange', () => refuse());
  await load(
    'main',
    `world.beforeEvents.chatSend.subscribe(({ sender: uuid }) => {
      const call = ['player.setGamemode', { uuid, value: 'adventure' }];
      try { system.callTask(...call); } catch (error) { console.log(error.name); }
      system.callTaskAsync(...call).then(console.log);
      console.log(system.callTask('player.getGamemode', { uuid }));
    });`,
  );
  alex.does.chat('go');
  await tick(4);
  expect(printed('main')).toEqual(['RestrictedExecutionError', 'creative', 'true']);
  expect([task('player.getGamemode', alex), modes.heard]).toEqual(['adventure', []]);
});

test('what a script holds by tasks ends with its run', async () => {
  const { run, join, task, unload, tick, load, printed } = await startStage();
  const alex = join('Alex');
  await load(
    'main',
    `world.afterEvents.playerAdvancementDone.subscribe((done) => console.log(done.playerName, done.advancement, done.title));`,
  );
  const hologram = await run(({ system, world, ItemStack }) => {
    const [uuid] = world.getAllPlayers();
    system.callTask('bossbar.create', { id: 'wave', title: 'Wave 1' });
    system.callTask('bossbar.addPlayer', { id: 'wave', uuid });
    system.callTask('recipe.add', {
      type: 'shapeless',
      key: 'rock',
      ingredients: ['dirt'],
      result: new ItemStack('bedrock'),
    });
    const display = { icon: { id: 'map' }, title: 'Quests', description: '' };
    const definition = { display, criteria: { begun: { trigger: 'minecraft:impossible' } } };
    system.callTask('advancement.define', { key: 'quests:root', definition });
    system.callTask('advancement.grant', { uuid, key: 'quests:root' });
    return uuid.dimension.spawnEntity('text_display', uuid.location, { text: 'Shop', persistent: false }).id;
  });
  const held = () => [
    task('recipe.getForItem', { item: { type: 'bedrock', amount: 1 } }).length > 0,
    task('advancement.getProgress', { uuid: alex.uuid, key: 'quests:root' }) !== null,
    task('entity.get', { uuid: hologram }) !== null,
  ];
  const barUpdates = () => alex.updates.filter(({ kind }) => /bar/i.test(kind)).length;
  await tick(2);
  const shown = barUpdates();
  expect([held(), printed('main'), shown > 0]).toEqual([[true, true, true], ['Alex quests:root Quests'], true]);
  await unload('probe');
  await tick(21);
  expect([held(), barUpdates()]).toEqual([[false, false, false], shown + 1]);
});

test('a result that is too large fails its promise', async () => {
  const { run, task } = await startStage();
  const tags = Array.from({ length: 1000 }, (_, index) => `${index}`.padEnd(250, '-'));
  for (let count = 0; count < 18; count++) task('world.spawnEntity', { type: 'pig', x: 0, y: -60, z: 0, tags });
  const outcome = await run(({ system }) =>
    Promise.race([system.callTaskAsync('entity.query').catch(String), system.waitTicks(5)]),
  );
  expect(outcome).toBe('LimitError: The result is over 4 MiB.');
});
