import { startGame } from '../game.testkit.ts';
import { OWN_WINDOW, ownWindowStacks } from './index.ts';

export const CHEST = { x: 2, y: -60, z: 0 };

/** `'3 stone'` as a plugin's item. */
export function item(text, meta?) {
  const [amount, type] = text.split(' ');
  return { type, amount: Number(amount), ...(meta && { meta }) };
}

const textOf = (stack) => stack && `${stack.count} ${stack.type.name}`;
/** The filled slots, as `{slot: '3 stone'}`. */
const filled = (texts) => Object.fromEntries([...texts.entries()].filter(([, text]) => text));

/** A game in survival mode, whose clients keep a picture of their windows from their updates alone. */
export async function startWindows({ gameMode = 'survival', ...options }: any = {}) {
  const kit = await startGame({ settings: { gameMode }, ...options });
  const { task, game } = kit;
  const put = (address, slots) => {
    for (const [slot, text] of Object.entries(slots)) {
      task('inventory.setItem', { ...address, slot: Number(slot), item: item(text) });
    }
  };
  const contents = (address) =>
    filled(task('inventory.getContents', address).map((each) => each && `${each.amount} ${each.type.slice(10)}`));

  function join(name) {
    const client = kit.join(name);
    const { player } = client.got('entered')[0];
    const windows = new Map([[OWN_WINDOW, ownWindowStacks(player.inventory)]]);
    let shownCursor;
    Object.assign(client, { player, address: { uuid: client.uuid }, windowId: OWN_WINDOW, stateId: 0 });
    client.send = (update) => {
      client.updates.push(update);
      const { kind, windowId } = update;
      client.stateId = update.stateId ?? client.stateId;
      if (kind === 'windowOpened') client.windowId = windowId;
      if (kind === 'windowClosed') client.windowId = OWN_WINDOW;
      if (kind === 'windowSlot') windows.get(windowId)[update.slot] = update.stack;
      if (kind === 'windowFilled') windows.set(windowId, [...update.stacks]);
      if (kind === 'inventory') windows.set(OWN_WINDOW, ownWindowStacks(player.inventory));
      if (kind === 'cursor') shownCursor = update.stack;
      if (kind === 'windowFilled') shownCursor = update.cursor;
      if (kind === 'inventory') shownCursor = player.inventory.cursor.slots[0];
    };
    /** After a flush. */
    client.sees = () => {
      game.flush();
      return {
        ...filled(windows.get(client.windowId).map(textOf)),
        ...(shownCursor && { cursor: textOf(shownCursor) }),
      };
    };
    /** The kinds of update that the next flush sends. */
    client.news = () => {
      const before = client.updates.length;
      game.flush();
      const kinds = client.updates.slice(before).map(({ kind }) => kind);
      return kinds.filter((kind) => /^(window|inventory|cursor|heldSlot|equipped)/.test(kind));
    };
    client.press = (slot, mode = 'pickUp', button = 0, more = {}) =>
      client.does.click({ windowId: client.windowId, slot, mode, button, ...more });
    client.drag = (slots, button = 0) => {
      client.press(-999, 'drag', button * 4);
      for (const slot of slots) client.press(slot, 'drag', button * 4 + 1);
      client.press(-999, 'drag', button * 4 + 2);
    };
    client.use = ({ x, y, z }) => client.click(x, y, z);
    client.show = (address) => task('inventory.open', { ...address, uuid: client.uuid });
    client.shut = () => {
      const { windowId } = client;
      client.windowId = OWN_WINDOW;
      client.does.closeWindow(windowId);
    };
    client.thrown = () => {
      game.flush();
      return client.got('itemAppeared').map((update) => textOf(update.item.stack));
    };
    return client;
  }

  return {
    ...kit,
    join,
    put,
    contents,
    place: (blockType, position = CHEST, state?) => task('world.setBlock', { ...position, blockType, state }),
    menu(id, params = {}, caller = { name: 'test' }) {
      game.host.tasks['inventory.create']({ id, size: 9, title: id, locked: false, ...params }, caller);
      return { id };
    },
  };
}
