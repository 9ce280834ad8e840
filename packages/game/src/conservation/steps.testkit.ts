import * as fc from 'fast-check';
import { settle } from '../game.testkit.ts';
import { CRAFTING_STEPS } from './crafting-steps.testkit.ts';
import {
  any,
  click,
  flag,
  nth,
  OUTSIDE,
  oneOf,
  type Steps,
  shut,
  upTo,
  useOn,
  walkTo,
  windowKind,
} from './moves.testkit.ts';
import type { Scene } from './scene.testkit.ts';
import { ENDER_CHEST, FURNACE, HOME, KINDS, MENU, SITE_CHUNKS, SPOTS, TABLE } from './site.testkit.ts';

const spot = upTo(SPOTS.length - 1);
const MODES = ['pickUp', 'quickMove', 'swap', 'throw', 'collect', 'clone', 'drag'];

const brief = (stack) => stack && { itemId: stack.type.id, count: stack.count };

/** An index into the window's slots: among all, those with items, or those of the top half. */
function slotIn({ shown }, among, index) {
  const slots = [...shown.keys()];
  const chosen = { any: slots, filled: slots.filter((at) => shown[at]), top: slots.slice(0, -36) }[among];
  return nth(chosen, index) ?? 0;
}

/** Shows what the client expects of a click, and says so as the packet does. */
function guess(client, slot, stack, cursor) {
  client.show(slot, stack);
  client.cursor = cursor;
  return { stateId: client.stateId, slots: [[slot, brief(stack)]], cursor: brief(cursor) };
}

/** A task may find its player gone, as a plugin's would. Its answer may wait for a verdict or the disk. */
function attempt(scene: Scene, type, params) {
  try {
    return scene.task(type, params);
  } catch (error) {
    if (error.message !== 'Player not found') throw error;
  }
}

const STEPS: Steps = {
  ...CRAFTING_STEPS,
  click: [
    24,
    {
      mode: oneOf('pickUp', 'pickUp', 'quickMove', ...MODES.slice(0, -1)),
      among: oneOf('filled', 'any', 'top'),
      index: any,
      button: upTo(9),
      isLie: oneOf(false, false, false, true),
    },
    (scene, who, { mode, among, index, button: key, isLie }) => {
      const slot = slotIn(who, among, index);
      const button = mode === 'swap' ? (key === 9 ? 40 : key) : key % 2;
      const [there, { cursor }] = [who.shown[slot], who];
      const wish = { type: scene.game.materials.get('netherite_block').item, count: 64 };
      const isExchange = mode === 'pickUp' && button === 0 && there?.type !== cursor?.type;
      const guessed = isLie ? guess(who, slot, wish, wish) : isExchange ? guess(who, slot, cursor, there) : undefined;
      const { inventory } = who.player;
      const revision = () => inventory.revision + inventory.cursor.revision;
      const [before, kind] = [revision(), windowKind(scene, who)];
      click(who, mode, slot, button, guessed);
      if (revision() === before) return;
      scene.reach(`moved by ${mode}`);
      scene.reach(`moved in ${kind}`);
      const [first, second] = scene.clients.map((client) => scene.openedBy(client));
      if (first?.x && first.z === second?.z) scene.reach('moved in a shared window');
    },
  ],
  takeAndThen: [
    8,
    {
      from: any,
      next: oneOf('drag', 'drag', 'collect', 'outside'),
      to: fc.array(any, { minLength: 2, maxLength: 5 }),
      isRight: flag,
    },
    (scene, who, { from, next, to, isRight }) => {
      const { cursor } = who.player.inventory;
      if (!who.cursor) click(who, 'pickUp', slotIn(who, 'filled', from), 1);
      const before = cursor.revision;
      if (next === 'outside') click(who, 'pickUp', OUTSIDE, Number(isRight));
      if (next === 'collect') click(who, 'collect', who.shown.lastIndexOf(undefined), Number(isRight));
      if (next === 'drag') {
        const button = isRight ? 4 : 0;
        click(who, 'drag', OUTSIDE, button);
        for (const index of to) click(who, 'drag', slotIn(who, 'any', index), button + 1);
        click(who, 'drag', OUTSIDE, button + 2);
      }
      if (cursor.revision !== before) scene.reach(`moved by ${next}`);
    },
  ],
  nonsense: [
    4,
    {
      mode: oneOf(...MODES),
      slot: fc.oneof(any, oneOf(OUTSIDE, -1, -2, 46, 63, 90, 32_767)),
      button: oneOf(0, 1, 2, 4, 5, 6, 8, 9, 10, 40, -1, 127),
      windowId: oneOf(undefined, undefined, 0, 1, 77),
    },
    (_, who, { windowId = who.windowId, ...rest }) => who.does.click({ ...rest, windowId }),
  ],
  conjure: [
    1,
    { slot: oneOf(OUTSIDE, 0, 8, 40), count: oneOf(0, 1) },
    (_, who, { slot, count }) => who.does.conjure(slot, 1, count),
  ],
  open: [
    12,
    {
      target: oneOf(...SPOTS, SPOTS[0], SPOTS[3], ENDER_CHEST, FURNACE, TABLE, undefined, undefined),
      isByBoth: flag,
      isSure: oneOf(true, true, false),
    },
    (scene, who, { target, isByBoth, isSure }) => {
      const open = () => {
        for (const client of isByBoth ? scene.clients : [who]) {
          walkTo(client, HOME);
          if (target) useOn(client, target);
          else attempt(scene, 'inventory.open', { id: MENU, uuid: client.uuid });
        }
      };
      return isSure ? scene.unhindered(open) : open();
    },
  ],
  close: [3, {}, (_, who) => shut(who)],
  throwHeld: [
    6,
    { slot: upTo(8), isWhole: flag },
    (_, who, { slot, isWhole }) => {
      who.heldSlot = slot;
      who.does.holdSlot(slot);
      who.spendHeld(isWhole ? 99 : 1);
      who.does.dropHeld(isWhole);
    },
  ],
  /** A plugin moves the stack away while its throw may be parked. */
  throwAndLose: [
    5,
    { slot: upTo(6), isByClick: flag },
    async (scene, who, { slot, isByClick }) => {
      who.heldSlot = slot;
      who.does.holdSlot(slot);
      if (isByClick) click(who, 'throw', who.windowId === 0 ? 36 + slot : who.shown.length - 9 + slot, 0);
      else who.does.dropHeld(false);
      await settle();
      const item = attempt(scene, 'inventory.getItem', { uuid: who.uuid, slot });
      if (!item) return;
      if (scene.pending.at(-1)?.type === 'playerDropItem') scene.reach('lost a stack during its throw');
      const [from, to] = [{ uuid: who.uuid }, { uuid: who.uuid, enderChest: true }];
      void scene.task('inventory.transfer', { from, to, item });
    },
  ],
  fetch: [
    5,
    { index: any, isByBoth: flag, ticks: oneOf(11, 41) },
    (scene, who, { index, isByBoth, ticks }) => {
      for (const client of isByBoth ? scene.clients : [who]) walkTo(client, nth(scene.litter, index)?.body ?? HOME);
      return scene.tick(ticks);
    },
  ],
  swapHands: [2, {}, (_, who) => who.does.swapHands()],
  wear: [
    1,
    {},
    (_, who) => {
      hold(who, 'iron_helmet');
      who.does.useItem(1, 'main');
    },
  ],
  place: [
    6,
    { index: any, type: oneOf('chest', 'shulker_box') },
    (scene, who, { index, type }) => {
      const isFree = (position) =>
        scene.isSiteLoaded && scene.task('world.getBlock', position).type === 'minecraft:air';
      const position = nth(SPOTS.filter(isFree), index) ?? SPOTS[0];
      walkTo(who, HOME);
      hold(who, type);
      useOn(who, { ...position, y: position.y - 1 });
    },
  ],
  break: [
    4,
    { spot },
    (scene, who, { spot: index }) => {
      walkTo(who, HOME);
      who.does.dig('start', SPOTS[index], 1);
      scene.skippedMs += 60_000;
      who.does.dig('finish', SPOTS[index], 1);
    },
  ],
  transfer: [
    5,
    { other: upTo(SPOTS.length + 1), isGiving: flag, kind: any, amount: oneOf(1, 1, 5, 70), inReturn: fc.option(any) },
    (scene, { uuid }, { other, isGiving, kind, amount, inReturn }) => {
      const partner = scene.clients.find((client) => client.uuid !== uuid);
      const sides = [
        ...SPOTS.map((at) => ({ world: 'world', ...at })),
        { uuid: partner.uuid },
        { uuid, enderChest: true },
      ];
      const [from, to] = isGiving ? [{ uuid }, sides[other]] : [sides[other], { uuid }];
      const payment = inReturn === null ? undefined : { ...nth(KINDS, inReturn), amount: 1 };
      const reply = scene.task('inventory.transfer', {
        from,
        to,
        item: { ...nth(KINDS, kind), amount },
        inReturn: payment,
      });
      // Only a transfer that has moved something waits for the disk.
      if (!(reply instanceof Promise)) scene.reach(`transfer ${reply.reason ?? 'moved'}`);
    },
  ],
  die: [2, {}, (scene, { uuid }) => void attempt(scene, 'player.setHealth', { uuid, value: 0 })],
  hurt: [
    3,
    { amount: oneOf(12, 1000, 1000), isByOther: flag },
    (scene, who, { amount, isByOther }) => {
      const damager = isByOther ? scene.clients.find((client) => client !== who).uuid : undefined;
      if (who.player.inventory.grid.slots.some(Boolean)) scene.reach('hurt with a full grid');
      if (who.player.isOnline) void attempt(scene, 'entity.damage', { uuid: who.uuid, amount, damager });
    },
  ],
  slay: [
    5,
    { index: any },
    (scene, who, { index }) => {
      const { uuid, type } = nth(scene.victims, index) ?? {};
      if (type?.isMob && who.player.isOnline) void scene.task('entity.damage', { uuid, amount: 99, damager: who.uuid });
      else if (uuid) void scene.task('entity.setHealth', { uuid, value: 0 });
    },
  ],
  quit: [
    2,
    {},
    (scene, who) => {
      if (who.player.inventory.cursor.slots[0]) scene.reach('quit with a full cursor');
      if (who.player.inventory.grid.slots.some(Boolean)) scene.reach('quit with a full grid');
      if (scene.pending.length > 0) scene.reach('quit with a verdict out');
      who.close();
      who.does.leave();
    },
  ],
  joinAgain: [1, {}, (scene, who) => scene.join(scene.clients.indexOf(who))],
  comeBack: [
    8,
    {},
    async (scene) => {
      for (const [index, client] of scene.clients.entries()) {
        if (!client.isConnected) scene.join(index);
        else if (client.player?.isDead) client.does.respawn();
      }
      await settle();
      await scene.gather(true);
      await scene.tick(2);
    },
  ],
  tick: [8, { count: oneOf(1, 1, 3, 15) }, (scene, _, { count }) => scene.tick(count)],
  answer: [
    16,
    { index: any, isCancelled: oneOf(false, false, true) },
    (scene, _, { index, isCancelled }) => {
      const at = index % scene.pending.length;
      if (at > 0) scene.reach('answered out of order');
      if (at >= 0) scene.pending.splice(at, 1)[0].answer(isCancelled);
    },
  ],
  unload: [
    2,
    { chunks: oneOf([0, 1], [0], [1]) },
    async (scene, _, { chunks }) => {
      await scene.gather(false);
      for (const index of chunks)
        if (await scene.task('world.unloadChunk', SITE_CHUNKS[index])) scene.reach('unloaded');
    },
  ],
  look: [3, {}, (scene) => scene.expectTruePictures()],
  kill: [
    2,
    {},
    (scene) => {
      if (scene.pending.length > 0) scene.reach('killed with a verdict out');
      if (scene.litter.length > 0) scene.reach('killed with items on the ground');
      if (scene.players.some(({ inventory }) => inventory.cursor.slots[0])) scene.reach('killed with a full cursor');
      if (scene.players.some(({ inventory }) => inventory.grid.slots.some(Boolean)))
        scene.reach('killed with a full grid');
      return scene.kill();
    },
  ],
};

/** Takes such an item in hand, if the hotbar has one. */
function hold(who, type) {
  const slot = who.own.slice(0, 9).findIndex((stack) => stack?.type.name === type);
  if (slot < 0) return;
  who.heldSlot = slot;
  who.does.holdSlot(slot);
}

const stepNamed = (name: string) =>
  fc.record({ name: fc.constant(name), who: upTo(1), ...STEPS[name][1] }, { noNullPrototype: true });
const stepAmong = (names: string[]) =>
  fc.oneof(...names.map((name) => ({ weight: STEPS[name][0], arbitrary: stepNamed(name) })));

/** Single steps seldom leave both players alive at a container, so some stretches begin with that. */
const visit = fc
  .tuple(
    stepNamed('comeBack'),
    stepNamed('open'),
    fc.array(stepAmong(['click', 'takeAndThen', 'answer', 'transfer', 'throwAndLose']), {
      minLength: 6,
      maxLength: 16,
    }),
  )
  .map((parts) => parts.flat());
/** The same for a player at a grid, who is then interrupted. */
const session = fc
  .tuple(
    upTo(1),
    stepNamed('comeBack'),
    stepNamed('toBench'),
    fc.array(
      fc.tuple(
        stepAmong(['layOut', 'pickRecipe']),
        stepNamed('craft'),
        stepNamed('craft'),
        stepNamed('craft'),
        stepAmong(['click', 'answer', 'transfer']),
      ),
      { minLength: 1, maxLength: 3 },
    ),
    stepAmong(['hurt', 'quit', 'kill', 'look']),
  )
  .map(([who, ...parts]) => parts.flat(2).map((step) => ({ ...step, who })));
const wandering = fc.array(stepAmong(Object.keys(STEPS)), { minLength: 1, maxLength: 24, size: 'max' });

export const steps = fc
  .array(fc.oneof(visit, visit, session, wandering, wandering), { maxLength: 16, size: 'max' })
  .map((parts) => parts.flat());

/** What chance alone would miss in some runs. */
export const TOUR = [
  ...[SPOTS[0], SPOTS[1], SPOTS[3], ENDER_CHEST, FURNACE, undefined].flatMap((target) => [
    { name: 'open', target },
    ...[0, 1].map(() => ({ name: 'click', mode: 'pickUp', among: 'filled', index: target ? 0 : 7, button: 0 })),
  ]),
  { name: 'close' },
  ...['chest', 'shulker_box'].flatMap((type) => [
    { name: 'place', index: 0, type },
    { name: 'break', spot: 4 },
  ]),
  { name: 'slay', index: 0 },
].map((step) => ({ ...step, who: 0 }));

export async function take(scene: Scene, { name, who, ...params }: any): Promise<void> {
  const client = scene.clients[who];
  // A client that has yet to enter has nothing before it to click on.
  if (client.player || name === 'answer') await STEPS[name][2](scene, client, params);
  await settle();
}
