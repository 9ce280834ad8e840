import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAME_RULES } from '@yeow/engine';
import { writePluginZip } from '@yeow/fs-assets';
import { expect, test } from 'vitest';
import { chunkWith, dat, entityChunk, regionOf } from '../../../../packages/storage/src/survey/survey.testkit.ts';
import { folderWith } from '../folder/folder.testkit.ts';
import { examine, examineFiles } from './doctor.testkit.ts';
import { RULES_WITH_EFFECT } from './level.ts';

const level = (more = '', version = 4189) => dat(`{Data:{DataVersion:${version},SpawnY:64,${more}Time:1L}}`);
const flatLevel = (block = 'stone') =>
  level(`WorldGenSettings:{dimensions:{"minecraft:overworld":{generator:{type:"flat",
    settings:{layers:[{block:"${block}",height:1}]}}}}},`);
const uuid = (index) => `00000000-0000-4000-8000-${String(index).padStart(12, '0')}`;
const entity = (id, x, more = '') => `{id:"minecraft:${id}",${more}Pos:[${x}.5d,64d,0.5d]}`;

/** A finding of the regions, on one line. */
const brief = ({ severity, kind, counts = [], places = [] }) =>
  [severity, kind, ...counts.map(({ name, count }) => `${count} ${name}`), ...places.map((at) => `@${at}`)].join(' | ');

test('what of an imported world will not work is listed by kind, with counts and the nearest places', async () => {
  const sign = `{id:"sign",x:3,y:64,z:0,front_text:{messages:['{"text":"Go","clickEvent":{"action":"run_command","value":"/spawn"}}']}}`;
  const chests = '{id:"chest",x:4,y:64,z:0,LootTable:"chests/igloo_chest"},{id:"chest",x:5,y:64,z:0}';
  const damaged = regionOf(chunkWith(32, 0, ['hopper']));
  damaged.fill(0xff, 8200, 8220);
  const dir = await folderWith({
    'world/level.dat': level('GameRules:{keepInventory:"true",doInsomnia:"false",doMobSpawning:"true"},'),
    'world/region/r.0.0.mca': regionOf(
      chunkWith(0, 0, ['redstone_wire', 'command_block', 'hopper', 'oak_sign', 'chest', 'chest', 'redstone_wire'], {
        blockEntities: `${sign},${chests}`,
      }),
      chunkWith(1, 0, ['spawner', 'nether_portal', 'powered_rail', 'oak_button', 'anvil', 'beacon', 'redstone_ore']),
      chunkWith(2, 0, ['hopper'], { version: 3700 }),
      chunkWith(3, 0, ['hopper'], { version: 5000 }),
      chunkWith(4, 0, ['hopper', 'mod:pipe']),
      chunkWith(5, 0, ['hopper'], { status: 'features' }),
    ),
    'world/region/r.-1.-1.mca': regionOf(chunkWith(-1, -1, ['piston', 'repeater'])),
    'world/region/r.1.0.mca': damaged,
    'world/region/r.2.0.mca/in the way': '',
    'world/region/r.3.0.mca': '',
    'world/entities/r.0.0.mca': regionOf(
      entityChunk(0, 0, [
        entity('villager', 1),
        entity('cow', 2, `Passengers:[${entity('armor_stand', 2)}],`),
        entity('villager', 3),
        entity('painting', 4, 'variant:"pack:logo",'),
        entity('painting', 5, 'variant:"kebab",'),
        entity('item_frame', 6, 'Item:{id:"minecraft:filled_map"},'),
        entity('text_display', 7, 'transformation:{translation:[0f,1f,0f]},'),
        entity('text_display', 8, 'transformation:{left_rotation:[0f,0f,0f,1f],scale:[2f,2f,2f]},'),
      ]),
      entityChunk(1, 0, [entity('cow', 16)], 3700),
    ),
    'world/data/scoreboard.dat': '',
    'world/datapacks/games/data/games/function/start.mcfunction': 'say go',
    'world/datapacks/games/data/games/function/stop.mcfunction': 'say stop',
    'world/datapacks/games/data/games/advancement/win.json': '{',
    'world/datapacks/goals/data/goals/advancement/win.json': '{}',
    [`world/playerdata/${uuid(1)}.dat`]: dat('{DataVersion:3700}'),
    [`world/playerdata/${uuid(2)}.dat`]: 'damaged',
  });
  await writePluginZip(join(dir, 'world/datapacks/food.zip'), { 'data/food/recipe/pie.json': '{}' });

  const { findings, lines, summaries, steps } = await examine(dir);
  expect(summaries['World world']).toBe('3 chunks, 5 decorations');
  expect(findings.map(brief)).toEqual([
    'warning | terrain-ends',
    'note | game-rules',
    'warning | unread-data',
    'warning | advancements',
    'warning | data-pack | 1 recipe',
    'warning | data-pack | 2 function',
    'warning | player-file',
    'problem | player-file',
    expect.stringMatching(/^problem \| regions-unreadable \| 1 .*r\.2\.0\.mca.* @1024,64,0$/),
    expect.stringMatching(
      /^problem \| chunks-damaged \| 1 world.region.r.1.0.mca: it does not decompress.* @512,64,0$/,
    ),
    expect.stringMatching(
      /^problem \| chunks-refused .*mod:pipe.*\(3700\) is older.*\(5000\) is newer.*@32,64,0 \| @48/,
    ),
    expect.stringMatching(/^problem \| entity-chunks-refused \| 1 it is from before Minecraft 1.21.* @16,64,0$/),
    'warning | command-blocks | 1 command_block | @1,64,0',
    'warning | sign-commands | 1 sign | @3,64,0',
    'warning | redstone | 2 redstone_wire | 1 piston | 1 repeater | @0,64,0 | @6,64,0 | @-15,64,-16',
    'warning | switches | 1 oak_button | @19,64,0',
    'warning | hoppers | 1 hopper | @2,64,0',
    'warning | spawners | 1 spawner | @16,64,0',
    'warning | portals | 1 nether_portal | @17,64,0',
    'warning | rails | 1 powered_rail | @18,64,0',
    'warning | loot-tables | 1 chest | @4,64,0',
    'note | workstations | 1 anvil | @20,64,0',
    'note | inert-blocks | 1 beacon | @21,64,0',
    'warning | entities-not-imported | 2 villager | 1 cow | @1,64,0 | @2,64,0 | @3,64,0',
    'warning | entities-left-out | 1 with the unknown painting pack:logo | @4,64,0',
    expect.stringMatching(
      /^note \| entities-simplified \| 1 displays.*1 maps.*1 passengers.*@2,64,0 \| @6,64,0 \| @7,/,
    ),
  ]);
  expect(lines).toContain('note: These game rules were changed, and have no effect: doInsomnia=false.');
  expect(steps).toContain('world, file 6 of 6');
});

test('every world and dimension is scanned, and only those that a start opens can have problems', async () => {
  const tooOld = regionOf(chunkWith(0, 0, ['stone'], { version: 3700 }));
  const { findings } = await examineFiles({
    'worlds.yml': 'worlds:\n  LOBBY:',
    'world/level.dat': flatLevel(),
    'world/region/r.0.0.mca': '',
    'world/DIM1/region/r.0.0.mca': tooOld,
    'lobby/level.dat': flatLevel(),
    'lobby/region/r.0.0.mca': tooOld,
    'world_nether/level.dat': level(),
    'world_nether/DIM-1/region/r.0.0.mca': tooOld,
    'backup/level.dat': level('', 3700),
  });
  expect(findings.map(({ subject, severity, kind }) => `${subject}: ${severity} ${kind}`)).toEqual([
    'World world, DIM1: warning dimension-not-opened',
    'World world, DIM1: warning chunks-refused',
    'World LOBBY: problem chunks-refused',
    'World world_nether: warning terrain-ends',
    'World world_nether: problem chunks-refused',
    'World backup: note world-not-listed',
    'World backup: warning world',
  ]);
});

test.each([
  [{ 'world/level.dat': level('', 5000) }, 'problem: world/level.dat is from a newer Minecraft'],
  [{ 'world/level.dat': 'damaged', 'world/level.dat_old': flatLevel() }, 'problem: world/level.dat is damaged'],
  [{ 'world/region/r.0.0.mca': '' }, 'problem: world has regions but no level.dat'],
  [{ 'world/level.dat': flatLevel('mod:ore') }, "problem: Unknown block type in the flat world's layer"],
  [{ 'world/level.dat': flatLevel(), 'world/yeow.sqlite': '' }, 'problem: world/yeow.sqlite is empty'],
  [{ 'worlds.yml': 'worlds:\n  plots:\n    layers: [bedrok]' }, 'bedrok'],
  [{ 'worlds.yml': 'worlds:\n  logs:' }, 'problem: "logs" cannot name a world'],
  [{ 'server.properties': 'level-type=normal' }, 'warning: There is no world in world/'],
])('a world is judged as a start would judge it (case %$)', async (files, line) => {
  expect((await examineFiles(files)).lines).toEqual([expect.stringContaining(line)]);
});

test('no more than 20 findings of a kind are listed', async () => {
  const players = Array.from({ length: 30 }, (_, index) => [`world/playerdata/${uuid(index)}.dat`, '']);
  const { lines } = await examineFiles({ 'world/level.dat': flatLevel(), ...Object.fromEntries(players) });
  expect(lines).toHaveLength(21);
  expect(lines.at(-1)).toBe('problem: ...and 10 more.');
});

test('the game rules said to have an effect are those that the game reads', () => {
  const cwd = join(import.meta.dirname, '../../../../packages');
  const files = globSync('{game,minecraft}/src/**/*.ts', { cwd }).filter((file) => !/\.test(kit)?\.ts$/.test(file));
  const source = files.map((file) => readFileSync(join(cwd, file), 'utf8')).join('\n');
  // Two families of names are put together where they are read.
  const isRead = (name) =>
    source.includes(`'${name}'`) ||
    source.includes(`values.${name}`) ||
    source.includes(`}${/ExplosionDropDecay|SourceConversion/.exec(name)}\``);
  expect(new Set(GAME_RULES.map(({ name }) => name).filter(isRead))).toEqual(RULES_WITH_EFFECT);
});
