import { EnchantmentType, EquipmentSlot, ItemStack } from '@yeow/script-api';
import { act, at, failure, overworld, playerNamed, say } from './harness.js';

const shown = (stack) => stack && `${stack.amount} ${stack.typeId}`;

export function stacks() {
  const pearls = new ItemStack('ender_pearl', 200);
  const named = pearls.clone();
  named.nameTag = '§6Warp ✨';
  named.amount = 2;
  named.setLore(['one', '', 'two']);
  say('original', shown(pearls), pearls.nameTag, pearls.getLore());
  say('clone', shown(named), named.nameTag, named.getLore(), named.isStackableWith(pearls));
  named.nameTag = undefined;
  named.setLore();
  say('cleared', named.nameTag, named.isStackableWith(pearls));
  say(
    'refused',
    failure(() => new ItemStack('stone', 0)),
    failure(() => new ItemStack('water')),
  );
}

export function components() {
  const sword = new ItemStack('iron_sword');
  const wear = sword.getComponent('durability');
  wear.damage = 10;
  say(
    'item',
    sword.getComponents().map(({ typeId }) => typeId),
    new ItemStack('bread').getComponent('durability'),
  );
  say('wear', sword.getComponent('minecraft:durability').damage, wear.maxDurability);
  const sam = playerNamed('Sam');
  const health = sam.getComponent('health');
  say(
    'health',
    health.setCurrentValue(5.5),
    health.currentValue,
    failure(() => health.setCurrentValue(21)),
  );
  health.resetToMaxValue();
  const worn = sam.getComponent('equippable');
  worn.setEquipment(EquipmentSlot.Offhand, sword);
  say('worn', shown(worn.getEquipment('Offhand')), shown(worn.getEquipment(EquipmentSlot.Head)));
}

export function enchantments() {
  const spells = new ItemStack('iron_sword').getComponent('enchantable');
  const listed = () =>
    spells
      .getEnchantments()
      .map(({ type, level }) => `${type.id} ${level}`)
      .sort();
  spells.addEnchantments([
    { type: new EnchantmentType('sharpness'), level: 5 },
    { type: 'unbreaking', level: 1 },
  ]);
  say('added', listed(), spells.canAddEnchantment({ type: 'protection', level: 1 }));
  say(
    'too high',
    failure(() => spells.addEnchantment({ type: 'looting', level: 4 })),
  );
  say(
    'clashing',
    failure(() => spells.addEnchantment({ type: 'smite', level: 1 })),
  );
  say(
    'unknown',
    failure(() => spells.hasEnchantment('sharp')),
  );
  spells.removeEnchantment('sharpness');
  say('removed', listed(), spells.getEnchantment('sharpness'));
}

export async function containers() {
  const pockets = playerNamed('Alex').getComponent('inventory').container;
  const block = overworld.getBlock(at(3, -60, 3));
  block.setType('hopper');
  const hopper = block.getComponent('inventory').container;
  for (let slot = 0; slot < hopper.size; slot++) hopper.setItem(slot, new ItemStack(slot < 4 ? 'dirt' : 'bread', 60));
  say('added', shown(pockets.addItem(new ItemStack('bread', 10))), pockets.emptySlotsCount, pockets.firstItem());
  say('transferred', shown(pockets.transferItem(0, hopper)), shown(hopper.getItem(4)), hopper.firstEmptySlot());
  pockets.swapItems(0, 1, hopper);
  pockets.getItem(0).amount = 1;
  say('a stack is a copy', shown(pockets.getItem(0)));
  pockets.getSlot(0).amount = 2;
  say('a slot is live', shown(pockets.getItem(0)));
  say(
    'refused',
    failure(() => pockets.getItem(36)),
    failure(() => pockets.getSlot(1).typeId),
  );
  block.setType('air');
  say(
    'gone',
    hopper.isValid,
    failure(() => hopper.size),
  );
  await act();
}
