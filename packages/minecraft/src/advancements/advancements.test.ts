import { expect, test, vi } from 'vitest';
import { startServer, uuidOf } from '../server.testkit.ts';
import { data } from '../wire/protocol.ts';

test('a client is sent a tab, then its toast, and its end', async () => {
  const { player, task } = await startServer();
  const criteria = { a: { trigger: 'impossible' }, b: { trigger: 'impossible' } };
  const display = {
    icon: { id: 'map', components: { enchantment_glint_override: true } },
    title: 'T',
    description: 'D',
  };
  const background = 'minecraft:textures/block/stone.png';
  task('advancement.define', { key: 'q:root', definition: { criteria, display: { ...display, background } } });
  const child = { parent: 'q:root', criteria, display: { ...display, frame: 'goal', show_toast: false } };
  task('advancement.define', { key: 'q:child', definition: child });
  const ann = await player('Ann');
  const uuid = uuidOf('Ann');
  task('advancement.grant', { uuid, key: 'q:root' });
  await vi.waitFor(() => expect(ann.got('advancements')).toHaveLength(2), 10_000);
  task('advancement.revoke', { uuid, key: 'q:root' });
  await vi.waitFor(() => expect(ann.got('advancements')).toHaveLength(3), 10_000);

  const [tab, toast, end] = ann.got('advancements');
  const icon = {
    itemId: data.itemsByName.map.id,
    components: expect.arrayContaining([{ type: 'enchantment_glint_override', data: true }]),
  };
  const flags = { hidden: 0, show_toast: 1, has_background_texture: 1 };
  const root = { icon, flags, frameType: 0, backgroundTexture: 'minecraft:block/stone', xCord: 0 };
  expect(tab).toMatchObject({
    reset: false,
    showAdvancements: false,
    advancementMapping: [
      { key: 'q:root', value: { displayData: root, requirements: [['a'], ['b']] } },
      {
        key: 'q:child',
        value: { parentId: 'q:root', displayData: { frameType: 2, flags: { show_toast: 0 }, xCord: 1 } },
      },
    ],
  });
  expect(tab.progressMapping[0].value.map(({ criterionProgress }) => criterionProgress)).toEqual([
    undefined,
    undefined,
  ]);
  expect(toast).toMatchObject({ showAdvancements: true, progressMapping: [{ key: 'q:root' }] });
  expect(Date.now() - Number(BigInt(toast.progressMapping[0].value[1].criterionProgress))).toBeLessThan(60_000);
  expect(end.identifiers).toEqual(['q:root', 'q:child']);
  expect(ann.packets.filter(({ spareBytes }) => spareBytes !== 0)).toEqual([]);
  expect(ann.errors).toEqual([]);
});
