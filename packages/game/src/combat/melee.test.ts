import { expect, test } from 'vitest';
import { allow, refuse } from '../game.testkit.ts';
import { stored } from '../items/items.testkit.ts';
import { MAX_CLICKS_PER_TICK } from './melee.ts';
import { enchanted, startRing } from './ring.testkit.ts';

const fall = ({ alex }) => {
  for (const y of [-59, -59.3]) alex.does.move({ position: { x: 0.5, y, z: 0.5 }, onGround: false });
};

test.each([
  ['a fist', undefined, 25, () => {}, 1],
  ['a sword', stored('diamond_sword'), 25, () => {}, 7],
  ['a sword that is half ready', stored('diamond_sword'), 7, () => {}, 7 * (0.2 + 0.8 * 0.52 ** 2)],
  ['a sword that was just drawn', stored('diamond_sword'), 0, () => {}, 1.41],
  ['a sword after a miss', stored('diamond_sword'), 25, ({ alex }) => alex.does.swing('main'), 1.41],
  ['Sharpness V', enchanted('iron_axe', 'sharpness', 5), 25, () => {}, 12],
  ['Strength II', undefined, 25, ({ affect, alex }) => affect(alex, 'strength', 1), 7],
  ['Weakness', undefined, 25, ({ affect, alex }) => affect(alex, 'weakness'), 0],
  ['a critical hit', stored('iron_sword'), 25, fall, 9],
])('the damage of %s', async (_, weapon, ticks, before, lost) => {
  const kit = await startRing();
  if (weapon) kit.alex.put(weapon);
  await kit.tick(ticks);
  before(kit);
  kit.alex.does.attack(kit.sam.player.entityId);
  expect(20 - kit.sam.player.health).toBeCloseTo(lost, 1);
});

test('a sprint and Knockback throw farther, Fire Aspect burns, and the weapon wears', async () => {
  const { alex, sam, tick } = await startRing();
  alex.put(stored('iron_axe', '{"minecraft:enchantments":{"minecraft:knockback":2,"minecraft:fire_aspect":1}}'));
  await tick(25);
  alex.does.setSprinting(true);
  alex.does.attack(sam.player.entityId);
  expect([sam.got('pushed')[0].velocity.z, sam.player.condition.fireTicks]).toEqual([1.7, 80]);
  expect(alex.player.inventory.slots[0].components.nbt['minecraft:damage'].value).toBe(2);
});

test('a left click is one event, which can stop the attack, and its swing is no click in the air', async () => {
  const { alex, spawn, listen } = await startRing();
  const cow = spawn('cow');
  const [click, air] = [listen('playerInteractEntity'), listen('playerInteract', () => allow())];
  alex.does.move({ look: { yaw: 0, pitch: -90 }, onGround: true });
  alex.does.attack(cow.entityId);
  alex.does.swing('main');
  await click.answer(refuse());
  expect(click.heard).toMatchObject([{ playerName: 'Alex', entity: cow.uuid, action: 'LEFT_CLICK', item: null }]);
  expect([cow.health, air.heard]).toEqual([10, []]);
  alex.does.swing('main');
  expect(air.heard).toMatchObject([{ action: 'LEFT_CLICK_AIR' }]);
});

test('a right click is one event for each hand that counts, in whichever packets it comes', async () => {
  const { alex, spawn, listen } = await startRing();
  const { entityId } = spawn('villager');
  const click = listen('playerInteractEntity', () => allow());
  const press = () => {
    for (const hand of ['main', 'off'])
      for (const hasSpot of [true, false]) alex.does.useOnEntity(entityId, hand, hasSpot);
  };
  press();
  alex.put(stored('stick'), 40);
  press();
  alex.does.useOnEntity(entityId, 'main', false);
  alex.does.useOnEntity(entityId, 'main', true);
  expect(click.heard.map(({ hand }) => hand)).toEqual(['main', 'main', 'off', 'main', 'main']);
});

test.each([
  ['out of reach', ({ sam }) => sam.walk(0.5, 7)],
  ['hidden', ({ task, alex, sam }) => task('player.hidePlayer', { uuid: alex.uuid, other: sam.uuid })],
  ['a spectator', ({ game }) => game.runConsole('gamemode spectator Sam')],
  ['clicked by a spectator', ({ game }) => game.runConsole('gamemode spectator Alex')],
  ['dead', ({ game }) => game.runConsole('kill Sam')],
])('nothing comes of a click on a player who is %s, on oneself, or on nobody', async (_, setUp) => {
  const kit = await startRing();
  const click = kit.listen('playerInteractEntity', () => allow());
  setUp(kit);
  for (const id of [kit.sam.player.entityId, kit.alex.player.entityId, -7]) kit.alex.does.attack(id);
  expect(click.heard).toEqual([]);
});

test('a click is overtaken by another weapon, and a flood of them is cut short', async () => {
  const { alex, sam, listen, tick } = await startRing();
  const parked = listen('playerInteractEntity');
  alex.does.attack(sam.player.entityId);
  alex.put(stored('diamond_sword'));
  await parked.answer();
  expect([sam.player.health, parked.outcomes[0].cancelled]).toEqual([20, true]);
  parked.subscription[Symbol.dispose]();
  await tick();
  const click = listen('playerInteractEntity', () => allow());
  for (let count = 0; count < 99; count++) alex.does.attack(sam.player.entityId);
  expect(click.heard).toHaveLength(MAX_CLICKS_PER_TICK);
});

test.each(['armor_stand', 'item_frame', 'painting'])('a hit on %s is heard, and does nothing', async (type) => {
  const { alex, spawn, listen, litter } = await startRing();
  const figure = spawn(type);
  const click = listen('playerInteractEntity', () => allow());
  alex.does.attack(figure.entityId);
  expect([click.heard.length, figure.isRemoved, figure.health, litter()]).toEqual([1, false, figure.maxHealth, {}]);
});

test('a raised shield stops blows from the front, until an axe knocks it down', async () => {
  const { alex, sam, hurt, tick } = await startRing();
  const from = (z) => ({ knockback: { from: { x: 0.5, y: -60, z }, strength: 0.4 } });
  sam.does.move({ look: { yaw: 180, pitch: 0 }, onGround: true });
  sam.put(stored('shield'), 40);
  alex.put(stored('iron_axe'));
  sam.does.useItem(1, 'off');
  await tick(5);
  expect(hurt('arrow', 4, from(0))).toBe(false);
  await tick();
  expect([hurt('arrow', 4, from(0)), hurt('arrow', 4, from(9))]).toEqual([false, true]);
  await tick(20);
  const { health } = sam.player;
  alex.does.attack(sam.player.entityId);
  sam.does.useItem(2, 'off');
  expect([sam.player.health, sam.player.usedHand, sam.got('cooldown').length]).toEqual([health, undefined, 1]);
  expect(sam.got('cooldown')).toMatchObject([{ item: { key: 'minecraft:shield' }, ticks: 100 }]);
});

test('a client is told its armour and attack speed when they change, and again after a respawn', async () => {
  const { game, alex, tick } = await startRing();
  game.runConsole('gamerule keepInventory true');
  alex.put(stored('iron_sword'));
  alex.put(stored('iron_helmet'));
  await tick(2);
  alex.put(stored('dirt'), 5);
  await tick();
  game.runConsole('kill Alex');
  alex.does.respawn();
  await tick();
  const told = { armor: 2, attackSpeed: expect.closeTo(1.6) };
  expect(alex.got('armed')).toMatchObject([told, told]);
});
