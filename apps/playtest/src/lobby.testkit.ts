import { NbtChunk, NbtFile, NbtRegion, NbtTag } from 'deepslate/nbt';

/** Minecraft 1.21.4, whose text was still JSON. */
const VERSION = 4189;

function fileOf(snbt, compression) {
  const file = NbtFile.create({ compression });
  file.root = NbtTag.fromString(snbt) as any;
  return file;
}

const line = (text) => `'{"text":"${text}"}'`;
const side = (text) => `{color:"black",has_glowing_text:0b,messages:[${[text, '', '', ''].map(line)}]}`;
const sign = (text) => `front_text:${side(text)},back_text:${side('')},is_waxed:0b`;

/** A floor of quartz at y 63, with a sign at 1, 64, 0, a head at 2 and a lamp at 3. */
function chunk(x, z, version) {
  const above = `{Y:4b,biomes:{palette:["minecraft:jungle"]},block_states:{
    palette:[{Name:"minecraft:air"},{Name:"minecraft:oak_sign"},{Name:"minecraft:player_head"},{Name:"minecraft:glowstone"}],
    data:[L;${0x3210}L${',0L'.repeat(255)}]}}`;
  const snbt = `{DataVersion:${version},xPos:${x},zPos:${z},yPos:-4,Status:"minecraft:full",InhabitedTime:77L,
    ChunkBukkitValues:{"claims:owner":"Alex"},
    sections:[{Y:3b,biomes:{palette:["minecraft:jungle"]},block_states:{palette:[{Name:"minecraft:quartz_block"}]}},${above}],
    block_entities:[
      {id:"minecraft:sign",x:${x * 16 + 1},y:64,z:${z * 16},${sign('Welcome')}},
      {id:"minecraft:skull",x:${x * 16 + 2},y:64,z:${z * 16},profile:{name:"Alex"}}]}`;
  return NbtChunk.create(x, z, fileOf(snbt, 'zlib'));
}

/** Writes a world as Paper leaves one, with another library than Yeow's. Chunk 1, 0 is from Minecraft 1.20. */
export async function writeLobby(playtest, playerUuid) {
  const level = `{Data:{DataVersion:${VERSION},version:19133,LevelName:"world",SpawnX:8,SpawnY:64,SpawnZ:8,SpawnAngle:0f,
    Time:9000L,DayTime:30000L,Difficulty:2b,raining:1b,rainTime:90000,"Bukkit.Version":"Paper",
    GameRules:{doDaylightCycle:"false"},
    WorldGenSettings:{seed:5L,dimensions:{"minecraft:overworld":{type:"minecraft:overworld",
      generator:{type:"minecraft:noise",settings:"minecraft:overworld"}}}}}}`;
  const player = `{DataVersion:${VERSION},Pos:[4.5d,64d,5.5d],Rotation:[90f,0f],Dimension:"minecraft:overworld",
    playerGameType:1,SelectedItemSlot:2,Inventory:[{Slot:2b,id:"minecraft:compass",count:1}],
    BukkitValues:{"probe:coins":"12"}}`;
  await playtest.write('world/level.dat', fileOf(level, 'gzip').write());
  await playtest.write(`world/playerdata/${playerUuid}.dat`, fileOf(player, 'gzip').write());
  await playtest.write('world/region/r.0.0.mca', new NbtRegion([chunk(0, 0, VERSION), chunk(1, 0, 3700)]).write());
}

/** Gold, air and a sign in a row along x, copied from two blocks to the west. */
export const schematic = () =>
  fileOf(
    `{Schematic:{Version:3,DataVersion:${VERSION},Width:3s,Height:1s,Length:1s,Offset:[I;2,0,0],Blocks:{
      Palette:{"minecraft:gold_block":0,"minecraft:air":1,"minecraft:oak_sign[rotation=4]":2},Data:[B;0b,1b,2b],
      BlockEntities:[{Id:"minecraft:sign",Pos:[I;2,0,0],Data:{${sign('Pasted')}}}]}}}`,
    'gzip',
  ).write();
