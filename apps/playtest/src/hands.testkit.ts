import { Vec3 } from 'vec3';
import { expect } from 'vitest';
import { caughtUp } from './playtest.testkit.ts';

const FACES = ['down', 'up', 'north', 'south', 'west', 'east'];
export const YAWS = { south: 0, west: 90, north: 180, east: -90 };

/** How many of an item a client shows in its inventory, or in the top half of its window. */
export const countOf = (items, name) => items.reduce((sum, item) => sum + (item?.name === name ? item.count : 0), 0);
export const carried = (player, name) => countOf(player.bot.inventory.slots, name);
export const onTop = ({ bot }) => bot.currentWindow?.slots.slice(0, bot.currentWindow.inventoryStart) ?? [];

/** Sends the packets themselves, since mineflayer's own methods wait for a success that may not come. */
export function press(player, [x, y, z], face = 'up') {
  const cursor = { cursorX: 0.5, cursorY: 0.5, cursorZ: 0.5, insideBlock: false, worldBorderHit: false };
  const click = { hand: 0, location: { x, y, z }, direction: FACES.indexOf(face), sequence: 1 };
  player.bot._client.write('block_place', { ...click, ...cursor });
}

export async function use(player, point, face) {
  press(player, point, face);
  await caughtUp(player, player);
}

export async function smash(player, [x, y, z]) {
  for (const status of [0, 2])
    player.bot._client.write('block_dig', { status, location: { x, y, z }, face: 1, sequence: 1 });
  await caughtUp(player, player);
}

export async function click(player, slot, mode = 0, mouseButton = 0) {
  const windowId = player.bot.currentWindow?.id ?? 0;
  player.bot._client.write('window_click', { windowId, stateId: 0, slot, mouseButton, mode, changedSlots: [] });
  await caughtUp(player, player);
}

export async function write(player, [x, y, z], ...lines) {
  const [text1 = '', text2 = '', text3 = '', text4 = ''] = lines;
  player.bot._client.write('update_sign', {
    location: new Vec3(x, y, z),
    isFrontText: true,
    text1,
    text2,
    text3,
    text4,
  });
  await caughtUp(player, player);
}

export async function shut(player) {
  player.bot.closeWindow(player.bot.currentWindow);
  await caughtUp(player, player);
}

export const hasWindow = (player) => expect.poll(() => player.bot.currentWindow).toBeTruthy();
