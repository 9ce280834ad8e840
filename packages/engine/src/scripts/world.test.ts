import { expect, test } from 'vitest';
import { SOUNDS, soundOf } from '../../../game/src/effects/bedrock-sounds.ts';
import { startGame } from '../../../game/src/game.testkit.ts';
import { PARTICLES } from '../../../script-api/src/world/particle-names.ts';
import { startStage } from './stage.testkit.ts';

test("each of Bedrock's sounds and particles that we rename is one that the game has", async () => {
  const { join, task } = await startGame();
  const alex = join('Alex');
  const near = { x: 0, y: -60, z: 0, volume: 1 };
  const sounds = [...SOUNDS.keys(), 'note.pling'].map(soundOf);
  for (const sound of sounds) task('world.playSound', { ...near, sound });
  for (const particle of PARTICLES.values()) task('world.spawnParticle', { ...near, particle });
  expect(alex.got('sound').map(({ sound }) => sound.key)).toEqual(sounds.map((name) => `minecraft:${name}`));
  expect(alex.got('particles')).toHaveLength(PARTICLES.size);
});

test("dimensions go by Bedrock's ids and by name, and one that is unloaded says so", async () => {
  const { run, task, during, join } = await startStage();
  const alex = join('Alex');
  await expect(run(({ world }) => world.getDimension('moon'))).rejects.toThrow(
    'No dimension "moon" is loaded. There are: minecraft:overworld.',
  );
  expect(
    await run(({ world, MinecraftDimensionTypes }) => {
      globalThis.early = world.getDimension(MinecraftDimensionTypes.nether);
      return [early.id, early.isValid, early.getEntities(), early.getPlayers()];
    }),
  ).toEqual(['minecraft:nether', false, [], []]);
  await expect(run(() => early.getBlock({ x: 0, y: 0, z: 0 }))).rejects.toThrow(/minecraft:nether/);
  for (const [name, environment] of [
    ['hell', 'NETHER'],
    ['pit', 'NETHER'],
  ]) {
    await during(task('world.create', { name, environment, terrain: 'void', temporary: true }));
  }
  expect(
    await run(({ world, DimensionTypes }, id) => {
      globalThis.pit = world.getDimension('pit');
      const nether = world.getDimension('minecraft:nether');
      return {
        ids: DimensionTypes.getAll().map(({ typeId }) => typeId),
        nether: [nether.id, nether.name, nether.heightRange, nether === world.getDimension('hell')],
        players: ['overworld', 'nether'].map((each) => world.getDimension(each).getPlayers().length),
        found: [world.getPlayer(id).name, world.getPlayer('Alex'), world.getEntity(id) === world.getAllPlayers()[0]],
      };
    }, alex.uuid),
  ).toEqual({
    ids: ['minecraft:overworld', 'minecraft:nether', 'pit'],
    nether: ['minecraft:nether', 'hell', { min: 0, max: 256 }, true],
    players: [1, 0],
    found: ['Alex', null, true],
  });

  expect(await run(() => [early.isValid, early.name])).toEqual([true, 'hell']);

  await during(task('world.unload', { world: 'pit' }));
  expect(await run(() => [globalThis.pit.isValid, globalThis.pit.id])).toEqual([false, 'pit']);
  await expect(run(() => globalThis.pit.getBlock({ x: 0, y: 0, z: 0 }))).rejects.toThrow(/pit/);
  await expect(run(() => globalThis.pit.playSound('ui.button.click', { x: 0, y: 0, z: 0 }))).rejects.toThrow(
    'The dimension pit is not loaded.',
  );
});

test('time, rules, weather, spawn, messages and effects reach the game and its clients', async () => {
  const { run, task, join } = await startStage({ settings: { mainWorld: { seed: '-9007199254740993' } } });
  const alex = join('Alex');
  expect(
    await run(({ world, TimeOfDay, Difficulty, WeatherType, TicksPerDay, ItemStack }) => {
      const here = world.getDimension('overworld');
      const near = { x: 4.5, y: -60, z: 4.5 };
      world.gameRules.doDayLightCycle = false;
      world.gameRules.spawnRadius = 3;
      world.setAbsoluteTime(10 * TicksPerDay);
      world.setTimeOfDay(TimeOfDay.Night);
      world.setDifficulty(Difficulty.Hard);
      world.setDefaultSpawnLocation({ x: -2.5, y: -59, z: 7 });
      world.sendMessage(['§aHello ', { text: '<red>' }]);
      here.setWeather(WeatherType.Thunder, 600);
      here.playSound('random.levelup', near, { pitch: 2 });
      here.spawnParticle('minecraft:basic_flame_particle', near);
      const item = here.spawnItem(new ItemStack('apple', 3), near);
      const rules = Object.getOwnPropertyNames(Object.getPrototypeOf(world.gameRules)).flatMap((rule) => {
        try {
          return [world.gameRules[rule]];
        } catch {
          return [];
        }
      });
      return {
        time: [world.getAbsoluteTime(), world.getDay(), world.getTimeOfDay(), world.getMoonPhase()],
        level: [world.getDifficulty(), here.getWeather(), world.getDefaultSpawnLocation(), here.getBiome(near).id],
        seed: world.seed,
        hasUnknownRule: rules.includes(null),
        item: [item.typeId, here.getEntitiesAtBlockLocation({ x: 4, y: -60, z: 4 }).map((each) => each === item)],
        commanded: here.runCommand('setblock 1 -60 1 stone').successCount,
      };
    }),
  ).toEqual({
    time: [253_000, 10, 13_000, 2],
    level: ['Hard', 'Thunder', { x: -3, y: -59, z: 7 }, 'minecraft:plains'],
    seed: '-9007199254740993',
    hasUnknownRule: false,
    item: ['minecraft:item', [true]],
    commanded: 1,
  });
  expect(['doDaylightCycle', 'spawnRadius'].map((rule) => task('world.getGameRule', { rule }))).toEqual([false, 3]);
  expect([task('world.getTime'), task('world.getThundering')]).toEqual([13_000, true]);
  expect(task('world.getBlock', { x: 1, y: -60, z: 1 }).type).toBe('minecraft:stone');
  expect(alex.lines()).toContain('Hello <red>');
  expect(alex.got('sound')).toMatchObject([{ sound: { key: 'minecraft:entity.player.levelup', pitch: 2 } }]);
  expect(alex.got('particles')).toMatchObject([{ particles: { name: 'flame' } }]);
  await expect(run(({ world }) => world.getDimension('overworld').runCommand('nonsense'))).rejects.toMatchObject({
    name: 'CommandError',
  });
});

test('a chunk stays loaded while `loadChunk` or any ticking area holds it', async () => {
  const { run, task, tick } = await startStage();
  const isLoaded = (x) => task('world.isChunkLoaded', { x, z: 0 });
  expect(
    await run(async ({ world }) => {
      const dimension = world.getDimension('overworld');
      const [from, to] = [
        { x: 1600, y: 0, z: 0 },
        { x: 1632, y: 0, z: 0 },
      ];
      const before = dimension.isChunkLoaded(from);
      await dimension.loadChunk(from);
      const manager = world.tickingAreaManager;
      const loading = manager.createTickingArea('far', { dimension, from, to });
      const early = manager.getTickingArea('far').isFullyLoaded;
      await loading;
      globalThis.far = dimension.getBlock(to);
      const huge = { dimension, from, to: { x: 1e7, y: 0, z: 1e7 } };
      return [
        before,
        early,
        manager.getTickingArea('far').isFullyLoaded,
        manager.chunkCount,
        manager.hasCapacity(huge),
      ];
    }),
  ).toEqual([false, false, true, 3, false]);
  expect([100, 101, 102].map(isLoaded)).toEqual([true, true, true]);

  await run(({ world }) => world.tickingAreaManager.removeTickingArea('far'));
  await expect.poll(() => tick().then(() => [100, 101, 102].map(isLoaded))).toEqual([true, false, false]);
  expect(await run(() => globalThis.far.isValid)).toBe(false);
  await run(({ world }) => world.getDimension('overworld').unloadChunk({ x: 1600, y: 0, z: 0 }));
  await expect.poll(() => tick().then(() => isLoaded(100))).toBe(false);
});

test("1.x's runCommandAsync works in a before handler, once the action is over", async () => {
  const { run, task, join, tick } = await startStage();
  const alex = join('Alex');
  await run(({ world }) => {
    world.beforeEvents.chatSend.subscribe(({ sender }) => void sender.runCommandAsync('tag @s add spoke'));
  });
  alex.does.chat('hi');
  expect(task('entity.getTags', alex)).toEqual([]);
  await tick(2);
  expect(task('entity.getTags', alex)).toEqual(['spoke']);
});
