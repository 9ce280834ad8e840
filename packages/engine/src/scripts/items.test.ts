import { expect, test } from 'vitest';
import { startStage } from './stage.testkit.ts';

/** The probe's globals are `Alex`, their `pockets`, and `failure`, which gives the name of what a function throws. */
async function stageWithAlex() {
  const stage = await startStage();
  const alex = stage.join('Alex');
  await stage.tick(4);
  await stage.run(({ world }) => {
    [globalThis.Alex] = world.getAllPlayers();
    globalThis.pockets = Alex.getComponent('inventory').container;
    globalThis.failure = (work) => {
      try {
        work();
      } catch (error) {
        return error.name;
      }
    };
  });
  return { ...stage, alex, slot: (slot) => stage.task('inventory.getItem', { uuid: alex.uuid, slot }) };
}

test("an ItemStack keeps Bedrock's rules", async () => {
  const { run } = await stageWithAlex();
  const seen = await run(({ ItemStack, ItemTypes, EnchantmentType, EnchantmentTypes }) => {
    const pearls = new ItemStack(ItemTypes.get('ender_pearl'), 200);
    const named = pearls.clone();
    named.nameTag = 'Warp';
    named.amount = 2;
    const sword = new ItemStack('minecraft:iron_sword');
    const [wear, spells] = sword.getComponents();
    wear.damage = 10;
    spells.addEnchantments([
      { type: new EnchantmentType('sharpness'), level: 5 },
      { type: 'vanishing', level: 1 },
    ]);
    const failures = [
      () => new ItemStack('stone', 0),
      () => new ItemStack('stone', 256),
      () => new ItemStack('water'),
      () => Object.assign(sword, { nameTag: 'x'.repeat(256) }),
      () => Object.assign(wear, { damage: 251 }),
      () => spells.addEnchantment({ type: 'unbreaking', level: 4 }),
      () => spells.addEnchantments(['unbreaking', 'smite'].map((type) => ({ type, level: 1 }))),
      () => spells.hasEnchantment('sharp'),
      () => new ItemStack('bread').getComponent('food'),
    ].map(failure);
    const enchantments = spells.getEnchantments().map(({ type, level }) => `${type.id} ${level}`);
    spells.removeEnchantment(EnchantmentTypes.get('minecraft:sharpness'));
    return {
      pearls: [pearls.typeId, pearls.amount, pearls.nameTag, named.amount, pearls.matches('ender_pearl')],
      stacks: [pearls.isStackableWith(new ItemStack('ender_pearl')), pearls.isStackableWith(named), sword.isStackable],
      sword: [wear.damage, wear.maxDurability, spells.hasEnchantment('sharpness'), sword.localizationKey],
      absent: [pearls.getComponent('durability'), sword.getComponent('food'), ItemTypes.get('air')],
      suits: ['looting', 'protection'].map((type) => spells.canAddEnchantment({ type, level: 1 })),
      enchantments: enchantments.sort(),
      failures,
    };
  });
  expect(seen).toEqual({
    pearls: ['minecraft:ender_pearl', 16, null, 2, true],
    stacks: [true, false, false],
    sword: [10, 250, false, 'item.minecraft.iron_sword'],
    absent: [null, null, null],
    suits: [true, false],
    enchantments: ['sharpness 5', 'vanishing 1'],
    failures: [
      'ArgumentOutOfBoundsError',
      'ArgumentOutOfBoundsError',
      'InvalidArgumentError',
      'ArgumentOutOfBoundsError',
      'ArgumentOutOfBoundsError',
      'EnchantmentLevelOutOfBoundsError',
      'EnchantmentTypeNotCompatibleError',
      'EnchantmentTypeUnknownIdError',
      'NotSupportedError',
    ],
  });
});

test('a slot gives back the very text and data that went in', async () => {
  const { run, load, printed, game, task, alex, slot } = await stageWithAlex();
  game.runConsole('give Alex shield[base_color=red,custom_data={mark:1b}]');
  const { rest } = slot(0).meta;
  const seen = await run(({ ItemStack }) => {
    const shield = pockets.getItem(0);
    shield.nameTag = '§r§6<b>Aegis';
    shield.setLore(['<red>one', '', '§7§7two']);
    shield.setDynamicProperties({ Owner: 'Alex', at: { x: 1, y: 2, z: 3 } });
    pockets.setItem(1, shield);
    pockets.setItem(2, pockets.getItem(1));
    const cleared = pockets.getSlot(2);
    const read = [cleared.nameTag, cleared.getLore(), cleared.getDynamicProperty('at'), pockets.findLast(shield)];
    cleared.nameTag = undefined;
    cleared.setLore();
    cleared.clearDynamicProperties();

    const [first, second] = [new ItemStack('paper'), new ItemStack('paper')];
    first.setDynamicProperties({ a: 1, b: 2 });
    second.setDynamicProperties({ b: 2, a: 1 });
    return [...read, first.isStackableWith(second), failure(() => first.setDynamicProperty('a', 'x'.repeat(70_000)))];
  });
  expect(seen).toEqual([
    '§r§6<b>Aegis',
    ['<red>one', '', '§7§7two'],
    { x: 1, y: 2, z: 3 },
    2,
    true,
    'InvalidArgumentError',
  ]);
  expect(slot(1).meta).toMatchObject({ displayName: '§6<b>Aegis', lore: ['<red>one', '', '§7two'] });
  expect(slot(2).meta).toEqual({ rest });

  const renamed = { ...slot(1), meta: { ...slot(1).meta, displayName: 'Plain' } };
  task('inventory.setItem', { uuid: alex.uuid, slot: 1, item: renamed });
  await load(
    'other',
    `const slot = world.getAllPlayers()[0].getComponent('inventory').container.getSlot(1);
    console.log(slot.nameTag, slot.getDynamicPropertyIds().length);
    slot.setDynamicProperty('Owner', 'Bob');`,
  );
  expect(printed('other')).toEqual(['Plain 0']);
  expect(await run(() => pockets.getItem(1).getDynamicProperty('Owner'))).toBe('Alex');
});

test("a player's container has 36 slots, and their equipment is apart", async () => {
  const { run, task, alex, slot } = await stageWithAlex();
  const seen = await run(({ ItemStack, EquipmentSlot }) => {
    const worn = Alex.getComponent('equippable');
    worn.setEquipment(EquipmentSlot.Head, new ItemStack('iron_helmet'));
    const hand = worn.getEquipmentSlot(EquipmentSlot.Mainhand);
    const empty = [hand.hasItem(), failure(() => hand.typeId), pockets.firstItem(), failure(() => pockets.getItem(36))];
    for (let count = 0; count < 36; count++) pockets.addItem(new ItemStack('snowball', 16));
    Alex.selectedSlotIndex = 3;
    hand.amount = 10;
    const full = [
      pockets.emptySlotsCount,
      pockets.firstEmptySlot(),
      Alex.addItem(new ItemStack('snowball', 16)).amount,
    ];
    pockets.clearAll();
    hand.setItem(new ItemStack('bread', 2));
    return {
      empty,
      full,
      after: [pockets.emptySlotsCount, pockets.find(new ItemStack('bread')), worn.getEquipment('Head').typeId],
    };
  });
  expect(seen).toEqual({
    empty: [false, 'InvalidContainerSlotError', null, 'ArgumentOutOfBoundsError'],
    full: [0, null, 10],
    after: [35, 3, 'minecraft:iron_helmet'],
  });
  expect([slot(39).type, task('world.getEntities')]).toEqual(['minecraft:iron_helmet', [alex.uuid]]);
  const sent = alex.got('windowSlot').map(({ slot, stack }) => `${slot}: ${stack?.count} ${stack?.type.name}`);
  expect(sent).toEqual(['5: 1 iron_helmet', '39: 2 bread']);
});

test('moves between containers neither make nor lose an item, even when they fail', async () => {
  const { run } = await stageWithAlex();
  const seen = await run(({ ItemStack }) => {
    const block = Alex.dimension.getBlock({ x: 3, y: -60, z: 3 });
    const none = block.getComponent('inventory');
    block.setType('hopper');
    const hopper = block.getComponent('minecraft:inventory').container;
    const show = (container) =>
      [0, 1, 2, 3, 4]
        .map((at) => container.getItem(at))
        .map((item) => (item ? item.amount + item.typeId[10] : '-'))
        .join(' ');
    const log = [];
    const step = (work) => log.push(`${failure(work) ?? 'ok'}: ${show(pockets)} | ${show(hopper)}`);
    for (let at = 0; at < 5; at++) hopper.setItem(at, new ItemStack(at < 4 ? 'dirt' : 'bread', 60));
    pockets.setItem(0, new ItemStack('bread', 10));
    step(() => pockets.moveItem(0, 0, hopper));
    step(() => pockets.moveItem(0, 0, pockets));
    step(() => log.push(pockets.transferItem(0, hopper).amount));
    step(() => pockets.swapItems(0, 1, hopper));
    step(() => hopper.moveItem(1, 2, pockets));
    step(() => log.push(hopper.transferItem(0, pockets)));
    step(() => pockets.transferItem(2, pockets));
    step(() => hopper.moveItem(2, 36, pockets));
    step(() => pockets.swapItems(0, 5, hopper));
    block.setType('stone');
    const gone = [hopper.isValid, failure(() => hopper.size), failure(() => pockets.transferItem(0, hopper))];
    return { none, log, gone, kept: show(pockets) };
  });
  expect(seen).toEqual({
    log: [
      'ok: 10b - - - - | 60d 60d 60d 60d 60b',
      'ok: 10b - - - - | 60d 60d 60d 60d 60b',
      6,
      'ok: 6b - - - - | 60d 60d 60d 60d 64b',
      'ok: 60d - - - - | 60d 6b 60d 60d 64b',
      'ok: 60d - 6b - - | 60d - 60d 60d 64b',
      null,
      'ok: 64d 56d 6b - - | - - 60d 60d 64b',
      'ok: 64d 56d 6b - - | - - 60d 60d 64b',
      'ArgumentOutOfBoundsError: 64d 56d 6b - - | - - 60d 60d 64b',
      'ArgumentOutOfBoundsError: 64d 56d 6b - - | - - 60d 60d 64b',
    ],
    gone: [false, 'InvalidContainerError', 'InvalidContainerError'],
    kept: '64d 56d 6b - -',
  });
});
