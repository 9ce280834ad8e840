import { expect, test } from 'vitest';
import { dat, levelDat, shelfWith, valuesOf } from './shelf.testkit.ts';

const UUID = '298dceae-c320-41d3-b36b-a420dffcf532';
const FILE = `lobby/playerdata/${UUID}.dat`;
const player = (more, version = 4671) => dat(`{DataVersion:${version},Pos:[1.5d,64d,-2.25d],${more}}`);

async function inherit(files, uuid = UUID) {
  const { shelf } = shelfWith({ 'lobby/level.dat': levelDat(), ...files });
  return (await shelf.open('lobby')).inheritedPlayer(uuid);
}

const SWORD = '{Slot:3b,id:"minecraft:iron_sword",count:1,components:{"minecraft:damage":5}}';
const PAPER = `Rotation:[90f,-10f],playerGameType:2,SelectedItemSlot:3,
  abilities:{flying:1b,mayfly:1b,walkSpeed:0.1f,flySpeed:0.15f},Health:32f,foodLevel:17,foodSaturationLevel:1.5f,
  Tags:["rank:vip","red"],XpLevel:6,XpP:0.25f,XpTotal:73,EnderItems:[{Slot:26b,id:"minecraft:diamond",count:3}],
  bukkit:{firstPlayed:1700000000000L},BukkitValues:{"homes:home":"here","homes:count":2}`;

test.each([
  [
    4189,
    `Inventory:[${SWORD},{Slot:35b,id:"minecraft:chain",count:64},{Slot:100b,id:"minecraft:iron_boots",count:1},
    {Slot:103b,id:"minecraft:glass",count:1},{Slot:-106b,id:"minecraft:shield",count:1}]`,
  ],
  [
    4671,
    `Inventory:[${SWORD},{Slot:35b,id:"minecraft:iron_chain",count:64}],
    equipment:{feet:{id:"minecraft:iron_boots"},head:{id:"minecraft:glass",count:1},offhand:{id:"minecraft:shield"}}`,
  ],
])('a player of data version %i is taken over', async (dataVersion, items) => {
  const inherited = await inherit({ [FILE]: player(`${PAPER},${items}`, dataVersion) }, UUID.toUpperCase());
  expect(inherited).toEqual({
    state: {
      location: { world: 'lobby', x: 1.5, y: 64, z: -2.25, yaw: 90, pitch: -10 },
      gameMode: 'adventure',
      isFlying: true,
      heldSlot: 3,
      vitals: { health: 20, food: 17, saturation: 1.5 },
      experience: { level: 6, progress: 0.25, total: 73 },
      abilities: { mayFly: true, walkSpeed: 0.2, flySpeed: 0.3 },
      enderChest: [{ slot: 26, type: 'minecraft:diamond', count: 3 }],
      tags: ['rank:vip', 'red'],
      firstSeenMs: 1_700_000_000_000,
      inventory: [
        { slot: 3, type: 'minecraft:iron_sword', count: 1, components: { dataVersion, nbt: expect.any(String) } },
        { slot: 35, type: 'minecraft:iron_chain', count: 64 },
        { slot: 36, type: 'minecraft:iron_boots', count: 1 },
        { slot: 39, type: 'minecraft:glass', count: 1 },
        { slot: 40, type: 'minecraft:shield', count: 1 },
      ],
    },
    pdc: { 'homes:home': 'here' },
  });
  const { nbt } = inherited.state.inventory[0].components;
  expect(valuesOf(Buffer.from(nbt, 'base64'))).toEqual({ 'minecraft:damage': '5' });
});

test.each([
  ['lobby_nether', 'Dimension:"minecraft:the_nether"'],
  ['lobby_the_end', 'Dimension:"minecraft:the_end",WorldUUIDMost:9L,WorldUUIDLeast:9L'],
  ['Plots', 'Dimension:"minecraft:plots"'],
  ['Plots', 'Dimension:"minecraft:plots",WorldUUIDMost:1L,WorldUUIDLeast:-2L'],
  ['renamed', 'Dimension:"minecraft:overworld",WorldUUIDMost:3L,WorldUUIDLeast:4L'],
])('a player is in %s with %s', async (world, where) => {
  const plots = Buffer.from('0000000000000001fffffffffffffffe', 'hex');
  const { state } = await inherit({
    [FILE]: player(where),
    'Backup/uid.dat': plots,
    'Plots/uid.dat': plots,
    'renamed/uid.dat': Buffer.from('00000000000000030000000000000004', 'hex'),
    'ops.json': '[]',
  });
  expect(state.location.world).toBe(world);
});

test.each([
  ['SpawnX:4,SpawnY:68,SpawnZ:-8,SpawnAngle:90f,SpawnForced:0b', { world: 'lobby', x: 4, z: -8, pitch: 0 }, false],
  ['respawn:{pos:[I;4,68,-8],angle:90f}', { world: 'lobby', x: 4, z: -8, pitch: 0 }, false],
  [
    'respawn:{pos:[I;4,68,-8],yaw:90f,pitch:5f,forced:1b,dimension:"minecraft:plots"}',
    { world: 'Plots', x: 4.5, z: -7.5, pitch: 5 },
    true,
  ],
])('a respawn point is read from %s', async (tags, place, isForced) => {
  const { state } = await inherit({ [FILE]: player(tags), 'Plots/uid.dat': '' });
  expect(state.respawnPoint).toEqual({ location: { ...place, y: 68, yaw: 90 }, isForced });
});

test('a stranger has nothing to inherit', async () => {
  expect(await inherit({})).toBeUndefined();
});

test('a damaged file gives way to its backup', async () => {
  const { state } = await inherit({ [FILE]: '', [`${FILE}_old`]: player('SelectedItemSlot:4') });
  expect(state.heldSlot).toBe(4);
});

test('what cannot be read is refused by name', async () => {
  await expect(inherit({ [FILE]: 'text' })).rejects.toThrow(`${UUID}.dat is damaged`);
  await expect(inherit({ [FILE]: dat('{DataVersion:4671}') })).rejects.toThrow('it has no position');
  await expect(inherit({ [FILE]: player('a:1', 9999) })).rejects.toThrow(/\.dat is from a newer Minecraft.*9999/);
  expect(await inherit({ [FILE]: player('a:1', 2586) })).toBeUndefined();
  await expect(inherit({}, '../level')).rejects.toThrow('is not a UUID');
});
