import { mkdirSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { StorageError } from '../storage-error.ts';
import { dat, levelDat, shelfWith, someLevel, valuesOf } from './shelf.testkit.ts';

const COMMON = `Time:9007199254740993L,DayTime:30000L,raining:1b,rainTime:50,thundering:0b,thunderTime:60,
  clearWeatherTime:0,Difficulty:0b,"Bukkit.Version":"Paper",BukkitValues:{"a:b":[I;1,2]},WorldGenSettings:{seed:-5L}`;
const TEXT_RULES = `GameRules:{doDaylightCycle:"false",disableRaids:"true",randomTickSpeed:"7",doFireTick:"false",
  spawnChunkRadius:"2",spawnRadius:"many"}`;
const TYPED_RULES = `game_rules:{"minecraft:advance_time":0b,"minecraft:raids":0b,"minecraft:random_tick_speed":7,
  "minecraft:fire_spread_radius_around_player":0,"mod:rule":1b}`;
const SPAWN = 'spawn:{pos:[I;1,2,3],yaw:90f,pitch:0f,dimension:"minecraft:overworld"}';
const borderDat = (version, moving, warning) =>
  dat(`{DataVersion:${version},data:{center_x:8.5d,center_z:0d,size:100d,lerp_target:50d,lerp_time:${moving}L,
    safe_zone:5d,damage_per_block:0.2d,warning_blocks:5,warning_time:${warning}}}`);

const OLD_RULE_CHANGES = {
  'Data/GameRules/disableRaids': '"false"',
  'Data/GameRules/keepInventory': '"true"',
  'Data/GameRules/doFireTick': '"true"',
  'Data/Yeow/version': '1',
  'Data/Yeow/fireRadius': '40',
};
const SPAWN_CHANGES = { 'Data/spawn/pos': '[I;-9,2,3]', 'Data/spawn/yaw': '-90f', 'Data/spawn/pitch': '30f' };
const FORMATS = [
  {
    release: '1.21',
    files: {
      'level.dat': levelDat(
        3953,
        `${COMMON},${TEXT_RULES},SpawnX:1,SpawnY:2,SpawnZ:3,SpawnAngle:90f,BorderCenterX:8.5d,BorderSize:100d,
        BorderSizeLerpTarget:50d,BorderSizeLerpTime:2000L,BorderWarningTime:10d`,
      ),
    },
    changes: {
      ...OLD_RULE_CHANGES,
      'Data/SpawnX': '-9',
      'Data/SpawnAngle': '-90f',
      'Data/Yeow/spawnPitch': '30f',
      'Data/BorderSizeLerpTime': '1000L',
      'Data/BorderWarningTime': '3d',
    },
  },
  {
    release: '1.21.10',
    files: {
      'level.dat': levelDat(4556, `${COMMON},${TEXT_RULES},${SPAWN}`),
      'data/world_border.dat': borderDat(4556, 2000, 10),
    },
    changes: { ...OLD_RULE_CHANGES, ...SPAWN_CHANGES, 'data/lerp_time': '1000L', 'data/warning_time': '3' },
  },
  {
    release: '1.21.11',
    files: {
      'level.dat': levelDat(4671, `${COMMON},${TYPED_RULES},${SPAWN}`),
      'data/world_border.dat': borderDat(4671, 40, 200),
    },
    changes: {
      ...SPAWN_CHANGES,
      'Data/game_rules/minecraft:raids': '1b',
      'Data/game_rules/minecraft:keep_inventory': '1b',
      'Data/game_rules/minecraft:fire_spread_radius_around_player': '40',
      'data/lerp_time': '20L',
      'data/warning_time': '60',
    },
  },
];

test.each(FORMATS)('a world of $release is read, and only its changes are written', async ({ files, changes }) => {
  const { shelf, restart, read } = shelfWith(
    Object.fromEntries(Object.entries(files).map(([path, bytes]) => [`world/${path}`, bytes])),
  );
  const stored = () => Object.assign({}, ...Object.keys(files).map((path) => valuesOf(read(`world/${path}`))));
  const original = stored();
  const world = await shelf.open('world');
  const { level } = world;
  expect(level).toMatchObject({
    seed: -5n,
    dayTicks: 30000,
    difficulty: 'peaceful',
    weather: { isRaining: true, isThundering: false, rainTicks: 50, thunderTicks: 60, clearTicks: 0 },
    spawn: { x: 1, y: 2, z: 3, yaw: 90, pitch: 0 },
    border: { centerX: 8.5, size: 100, targetSize: 50, movingTicks: 40, warningSeconds: 10, damageBuffer: 5 },
  });
  expect(level.gameRules).toEqual({
    ...someLevel().gameRules,
    doDaylightCycle: false,
    disableRaids: true,
    randomTickSpeed: 7,
    fireSpreadRadiusAroundPlayer: 0,
  });

  const changed = {
    ...level,
    dayTicks: 5,
    spawn: { x: -9, y: 2, z: 3, yaw: 270, pitch: 30 },
    gameRules: { ...level.gameRules, disableRaids: false, keepInventory: true, fireSpreadRadiusAroundPlayer: 40 },
    border: { ...level.border, movingTicks: 20, warningSeconds: 3 },
  };
  await world.saveLevel(changed);
  expect(stored()).toEqual({ ...original, 'Data/DayTime': '5L', ...changes });
  expect(read('world/level.dat_old')).toEqual(files['level.dat']);
  expect((await restart().open('world')).level).toEqual({ ...changed, spawn: { ...changed.spawn, yaw: -90 } });

  await world.saveLevel(level);
  expect(stored()).toEqual(original);
});

test("a border file that an upgrade has not reached keeps its own version's units", async () => {
  const { shelf } = shelfWith({ 'w/level.dat': levelDat(4671), 'w/data/world_border.dat': borderDat(4556, 2000, 10) });
  expect((await shelf.open('w')).level.border).toMatchObject({ movingTicks: 40, warningSeconds: 10 });
});

test('a new level.dat has what vanilla needs to open it', async () => {
  const { shelf, read } = shelfWith();
  await shelf.create('Plots', someLevel(), { creator: 'plots' });
  const overworld = 'Data/WorldGenSettings/dimensions/minecraft:overworld';
  expect(valuesOf(read('Plots/level.dat'))).toMatchObject({
    'Data/DataVersion': '4671',
    'Data/version': '19133',
    'Data/Version/Id': '4671',
    'Data/LevelName': '"Plots"',
    'Data/initialized': '1b',
    'Data/DataPacks/Enabled': '["vanilla"]',
    'Data/spawn/pos': '[I;1,-60,-3]',
    'Data/game_rules/minecraft:raids': '1b',
    'Data/WorldGenSettings/seed': '-9007199254740993L',
    [`${overworld}/type`]: '"minecraft:overworld"',
    [`${overworld}/generator/type`]: '"minecraft:flat"',
    [`${overworld}/generator/settings/layers`]:
      '[{block:"minecraft:bedrock",height:1},{block:"minecraft:dirt",height:2}]',
    'Data/WorldGenSettings/dimensions/minecraft:the_end/generator/settings': '"minecraft:end"',
    'Data/Yeow/version': '1',
    'Data/Yeow/creator': '"plots"',
  });
});

test.each([
  ['NORMAL', 'region', { kind: 'noise' }],
  ['NORMAL', 'region', { kind: 'foreign', worldType: 'AMPLIFIED' }],
  ['NETHER', 'DIM-1/region', someLevel().terrain],
  ['THE_END', 'DIM1/region', { kind: 'void', biome: 'minecraft:the_end' }],
])('a new %s world has its chunks in %s, and comes back as it was made', async (environment, regions, terrain) => {
  const { dir, shelf, restart, stores } = shelfWith();
  const level = { ...someLevel({ environment, terrain }), border: { ...someLevel().border, size: 9, targetSize: 9 } };
  await shelf.create('w', level, { creator: 'maker' });
  expect(await restart().open('w')).toMatchObject({ level, creator: 'maker', isTemporary: false });
  expect(stores[1]).toEqual({ environment, regionDir: join(dir, 'w', regions), asideDir: join(dir, 'w/corrupt') });
});

test.each([
  ['NETHER', ['DIM-1/region/r.0.0.mca']],
  ['THE_END', ['DIM1/data/raids.dat']],
  ['NORMAL', ['region/r.0.0.mca', 'DIM-1/region/r.0.0.mca']],
  ['NORMAL', ['DIM-1/data/raids.dat', 'DIM1/data/raids.dat']],
])('a world is %s if it has %j', async (environment, paths) => {
  const { shelf } = shelfWith({
    'w/level.dat': levelDat(),
    ...Object.fromEntries(paths.map((path) => [`w/${path}`, ''])),
  });
  expect((await shelf.open('w')).level.environment).toBe(environment);
});

test.each([
  ['type:"minecraft:noise",settings:"minecraft:large_biomes"', { kind: 'foreign', worldType: 'LARGE_BIOMES' }],
  ['type:"minecraft:debug"', { kind: 'foreign', worldType: undefined }],
  [
    'type:"flat",settings:{layers:[{block:"air",height:1}],biome:"the_void"}',
    { kind: 'void', biome: 'minecraft:the_void' },
  ],
  [
    'type:"minecraft:flat",settings:{layers:[{block:"minecraft:chain",height:2000000000}]}',
    { kind: 'flat', layers: Array(384).fill('minecraft:iron_chain'), biome: 'minecraft:plains' },
  ],
])('the generator {%s} is understood', async (generator, terrain) => {
  const worldGen = `WorldGenSettings:{dimensions:{"minecraft:overworld":{generator:{${generator}}}}}`;
  const { shelf } = shelfWith({ 'w/level.dat': levelDat(3953, worldGen) });
  expect((await shelf.open('w')).level.terrain).toEqual(terrain);
});

const CUT_SHORT = levelDat().subarray(0, 20);

test.each([
  [
    /level\.dat is from Minecraft 1\.20\.6 \(data version 3839\)/,
    { 'level.dat': levelDat(3839, 'Version:{Name:"1.20.6"}') },
  ],
  [/newer Minecraft \(data version 4672\)/, { 'level.dat': levelDat(4672), 'level.dat_old': levelDat() }],
  [/no data version/, { 'level.dat': dat('{Data:{}}') }],
  [/newer Yeow/, { 'level.dat': levelDat(4671, 'Yeow:{version:2}') }],
  [/level\.dat is damaged \(unexpected end of file\), and there is no level\.dat_old/, { 'level.dat': CUT_SHORT }],
  [/it is empty.*level\.dat_old is damaged \(it is not gzipped/, { 'level.dat': '', 'level.dat_old': 'text' }],
  [/no compound "Data".*level\.dat_old is from an older/, { 'level.dat': dat('{}'), 'level.dat_old': levelDat(3000) }],
  [/level\.dat holds more than 4 MiB/, { 'level.dat': gzipSync(Buffer.alloc(5 * 2 ** 20)) }],
  [/world_border\.dat is damaged/, { 'level.dat': levelDat(), 'data/world_border.dat': CUT_SHORT }],
  [/has regions but no level\.dat/, { 'region/r.0.0.mca': 'x', 'yeow.sqlite': 'x' }],
  [/is not a world.*notes\.txt/, { 'notes.txt': 'x' }],
])('a world is refused and left untouched: %s', async (message, files) => {
  const { shelf, contents } = shelfWith(
    Object.fromEntries(Object.entries(files).map(([path, bytes]) => [`w/${path}`, bytes])),
  );
  const before = contents();
  const error = await shelf.open('w').catch((error) => error);
  expect(error).toBeInstanceOf(StorageError);
  expect(error.message).toMatch(message);
  await expect(shelf.create('w', someLevel(), {})).rejects.toThrow(StorageError);
  await expect(shelf.copy('w', 'other', {})).rejects.toThrow(message);
  expect(contents()).toEqual(before);
});

test('a damaged level.dat is set aside, and its backup takes its place', async () => {
  const { shelf, warnings, paths, read } = shelfWith({ 'w/level.dat': CUT_SHORT, 'w/level.dat_old': levelDat() });
  expect((await shelf.open('w')).level.ageTicks).toBe(7);
  const [aside] = paths('w/corrupt');
  expect(read(`w/corrupt/${aside}`)).toEqual(CUT_SHORT);
  expect(read('w/level.dat')).toEqual(read('w/level.dat_old'));
  expect(warnings).toEqual([expect.stringContaining(aside)]);
});

test('a world that vanilla left between its two renames opens from the backup', async () => {
  const { shelf, warnings } = shelfWith({ 'w/level.dat_old': levelDat() });
  expect((await shelf.open('w')).level.ageTicks).toBe(7);
  expect(warnings).toEqual([expect.stringContaining('level.dat is missing')]);
});

test('a save that fails leaves the old level, and the next one works', async () => {
  const { dir, shelf, restart } = shelfWith({ 'w/level.dat': levelDat() });
  const world = await shelf.open('w');
  const later = { ...world.level, ageTicks: 8 };
  mkdirSync(join(dir, 'w/level.dat.tmp'));
  await expect(world.saveLevel(later)).rejects.toThrow(/Cannot save the level of the world "w".*level\.dat/);
  expect((await restart().open('w')).level.ageTicks).toBe(7);
  rmdirSync(join(dir, 'w/level.dat.tmp'));
  await world.saveLevel(later);
  expect((await restart().open('w')).level.ageTicks).toBe(8);
});

test('saves land in order, and closing waits for them', async () => {
  const { shelf, read } = shelfWith({ 'w/level.dat': levelDat() });
  const world = await shelf.open('w');
  const saves = [1, 2, 3].map((ageTicks) => world.saveLevel({ ...world.level, ageTicks }));
  await world.close();
  expect(['w/level.dat_old', 'w/level.dat'].map((path) => valuesOf(read(path))['Data/Time'])).toEqual(['2L', '3L']);
  await Promise.all(saves);
  await expect(world.saveLevel(world.level)).rejects.toThrow('is closed');
});
