import { blockEntityNbt, entityFromText, listTag, tag, writeNbt } from '@yeow/storage';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startGame } from '../game.testkit.ts';
import { isAlike } from '../items/index.ts';
import { toPlain } from '../text/index.ts';
import { containerAt, containers, items, stackOf } from './containers.testkit.ts';
import { Contents } from './contents.ts';

const at = (x, z = 3) => ({ x, y: -60, z });
const [text, compound] = [(value) => tag('string', value), (value) => tag('compound', value)];
const entry = (slot, id, more = {}) => ({ Slot: tag('byte', slot), id: text(id), count: tag('int', 1), ...more });

async function start() {
  const kit = await startGame();
  const { task } = kit;
  const alex = kit.join('Alex');
  const { player } = alex.got('entered')[0];
  return {
    ...kit,
    alex,
    player,
    world: player.world,
    put: (position, blockType, state?) => task('world.setBlock', { ...position, blockType, state }),
    paste(position, palette, value, version = 4671) {
      const blockEntities = `0:${version}:${writeNbt({ value }).toString('base64')}`;
      const block = { width: 1, height: 1, length: 1, palette, data: 'AAA=', blockEntities };
      return task('world.writeRegion', { at: position, ...block });
    },
    async entityAt(position) {
      const { blockEntities } = await task('world.readRegion', { from: position, to: position });
      return entityFromText('minecraft:chest', blockEntities.slice(2));
    },
  };
}

test('every block that keeps items has a container of its size, and no other has one', async () => {
  const { world, put } = await start();
  const sizes = {
    ...{ chest: 27, trapped_chest: 27, waxed_copper_chest: 27, barrel: 27, red_shulker_box: 27, hopper: 5 },
    ...{ dispenser: 9, dropper: 9, crafter: 9, furnace: 3, smoker: 3, blast_furnace: 3, brewing_stand: 5 },
    ...{ oak_shelf: 3, chiseled_bookshelf: 6, soul_campfire: 4, ender_chest: 0, oak_sign: 0, stone: 0 },
  };
  for (const [block, size] of Object.entries(sizes)) {
    put(at(1), block);
    expect(containers.at(world, at(1))?.parts[0].container.slots.length ?? 0, block).toBe(size);
  }
  expect([containers.at(world, at(9000)), containers.at(world, { x: 0, y: 999, z: 0 })]).toEqual([
    undefined,
    undefined,
  ]);
});

test('two halves that face one way are one chest, with the right half on top', async () => {
  const { world, put, task } = await start();
  const positions = (position) => containers.at(world, position).parts.map((part) => part.position);
  for (const [facing, right] of Object.entries({ north: at(6), east: at(5, 4), south: at(4), west: at(5, 2) })) {
    put(at(5), 'chest', { facing, type: 'left' });
    put(right, 'trapped_chest', { facing, type: 'right' });
    expect(positions(at(5))).toEqual([at(5)]);
    put(right, 'chest', { facing, type: 'right' });
    expect([positions(at(5)), positions(right)]).toEqual(Array(2).fill([right, at(5)]));
  }
  await put(at(1599), 'chest', { facing: 'north', type: 'left' });
  await put(at(1600), 'chest', { facing: 'north', type: 'right' });
  for (const x of [99, 100]) await task('world.unloadChunk', { x, z: 0 });
  await containerAt(world, at(1599));
  expect(positions(at(1599))).toEqual([at(1599)]);
  await containerAt(world, at(1600));
  expect(positions(at(1599))).toEqual([at(1600), at(1599)]);
});

test('a change is a change of the entity, which is encoded once and keeps all else', async () => {
  const { world, paste, entityAt } = await start();
  const unread = [entry(0, 'mod:wand'), entry(99, 'minecraft:stone')];
  const marked = entry(26, 'minecraft:apple', { extra: text('kept') });
  const rest = { CustomName: text('Loot'), LootTable: text('minecraft:chests/igloo_chest'), lock: compound({}) };
  await paste(at(1), 'chest', { ...rest, Items: listTag('compound', [...unread, marked]) });
  const { name, isLocked, parts } = containers.at(world, at(1));
  expect([toPlain(name), isLocked, parts[0].container.slots[0]]).toEqual(['Loot', true, undefined]);

  const encode = vi.spyOn(Contents.prototype, 'encode');
  onTestFinished(() => encode.mockRestore());
  for (let slot = 0; slot < 26; slot++) parts[0].container.set(slot, stackOf('dirt'));
  const dirt = Array.from({ length: 26 }, (_, slot) => entry(slot, 'minecraft:dirt'));
  expect(blockEntityNbt(await entityAt(at(1)), 4671)).toEqual({
    ...rest,
    Items: listTag('compound', [...unread, ...dirt, marked]),
  });
  await entityAt(at(1));
  expect(encode).toHaveBeenCalledOnce();
});

test('a container outlasts a change of state, but not its block, entity, chunk or world', async () => {
  const { world, put, paste, task, player } = await start();
  const isEndedBy = async (end, position = at(1), within = world) => {
    await task('world.setBlock', { ...position, world: within.name, blockType: 'barrel' });
    const container = await containerAt(within, position);
    await end(container);
    return container.isGone;
  };
  expect(await isEndedBy(() => put(at(1), 'barrel', { open: true }))).toBe(false);
  expect(await isEndedBy(() => put(at(1), 'chest'))).toBe(true);
  expect(await isEndedBy(() => paste(at(1), 'barrel', { Items: listTag('compound', []) }))).toBe(true);

  const fillAnd = (type, params) => (container) => {
    container.set(4, stackOf('apple', 3));
    return task(type, params);
  };
  expect(await isEndedBy(fillAnd('world.unloadChunk', { x: 100, z: 0 }), at(1600))).toBe(true);
  expect((await containerAt(world, at(1600))).slots[4].count).toBe(3);

  const enter = () => [task('player.teleport', { uuid: player.uuid, world: 'hub', ...at(0) }), player.world][1];
  await task('world.create', { name: 'hub' });
  const hub = enter();
  expect(await isEndedBy(fillAnd('world.unload', { world: 'hub' }), at(1), hub)).toBe(true);
  expect(containers.at(hub, at(1))).toBeUndefined();
  await task('world.load', { name: 'hub' });
  expect((await containerAt(enter(), at(1))).slots[4].count).toBe(3);
});

test('shelves and bookshelves show what they hold, and a chest tells nobody', async () => {
  const { world, put, alex, task, tick } = await start();
  for (const [x, block] of ['chest', 'oak_shelf', 'chiseled_bookshelf'].entries()) put(at(x), block);
  await tick(5);
  for (const x of [0, 1, 2]) (await containerAt(world, at(x))).set(2, stackOf('book'));
  await tick();
  const shown = alex.got('blockEntityChanged').map(({ chunk, key }) => chunk.blockEntities.get(key));
  expect(shown.map(({ type, shown }) => [type, Buffer.from(shown).includes('minecraft:book')])).toEqual([
    ['minecraft:shelf', true],
  ]);
  expect(task('world.getBlock', at(2)).state).toMatchObject({ slot_1_occupied: false, slot_2_occupied: true });
});

test("in a chunk of 1.21, items have that version's format, and come back whole", async () => {
  const { world, paste, entityAt } = await start();
  const components = compound({
    'minecraft:custom_name': text('Key'),
    'minecraft:custom_model_data': compound({ floats: listTag('float', [7]), strings: listTag('string', ['gold']) }),
  });
  const stack = items.fromNbt(entry(0, 'minecraft:iron_chain', { components }), 4671);
  // A chest that came with the chunk, and one that was placed since.
  for (const [x, version] of [3953, 4671].entries()) {
    await paste(at(x), 'chest', {}, version);
    (await containerAt(world, at(x))).set(0, stack);
    const stored = blockEntityNbt(await entityAt(at(x)), 3953);
    expect(stored.Items.value.value[0]).toMatchObject({
      id: text('minecraft:chain'),
      components: compound({ 'minecraft:custom_name': text('"Key"'), 'minecraft:custom_model_data': tag('int', 7) }),
    });
    await paste(at(x + 2), 'chest', stored, 3953);
    expect(isAlike((await containerAt(world, at(x + 2))).slots[0], stack)).toBe(true);
  }
});
