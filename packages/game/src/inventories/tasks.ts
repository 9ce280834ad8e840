import { type CheckedParams, type GameTasks, TaskError } from '@yeow/catalogue';
import { parseText } from '../text/index.ts';
import type { Worlds } from '../worlds/worlds.ts';
import { type Address, Addresses } from './addresses.ts';
import { OWN_WINDOW } from './controls.ts';
import { type ItemTaskParts, itemTasks } from './item-tasks.ts';
import { slotTasks } from './slot-tasks.ts';
import type { Windows } from './windows.ts';

interface Parts extends ItemTaskParts {
  readonly worlds: Worlds;
  readonly windows: Windows;
}

/** Here `uuid` is the viewer, so a block comes before a player. */
function shownBy({ uuid, owner, ...address }: CheckedParams<'inventory.open'>): Address {
  const isOfABlock = [address.x, address.y, address.z].some((part) => typeof part === 'number');
  return isOfABlock ? address : { ...address, uuid: owner ?? uuid };
}

export function inventoryTasks(parts: Parts) {
  const { roster, windows } = parts;
  const addresses = new Addresses(parts);
  return {
    ...itemTasks(parts, addresses),
    ...slotTasks(roster, addresses),
    'inventory.create': ({ id, size, title, locked }, caller) => {
      const replaces = windows.menus.find(id) !== undefined;
      windows.menus.create(id, size, parseText(title), locked, caller);
      if (replaces) windows.closeStale(caller);
      return id;
    },
    'inventory.destroy': ({ id }, caller) => {
      const menu = windows.menus.find(id);
      if (!menu) return;
      windows.menus.destroy(menu);
      for (const viewer of windows.viewersOf(menu)) windows.close(viewer, caller);
    },
    'inventory.open': (params, caller) => {
      const viewer = roster.find(params.uuid);
      if (!viewer?.isOnline) return true;
      return addresses.use(shownBy(params), (stash) => {
        if (!stash.front) throw new TaskError(`The window of a ${stash.type.toLowerCase()} is not built`);
        return windows.open(viewer, stash, caller);
      });
    },
    'inventory.close': (params, caller) =>
      addresses.use(params, (stash) => {
        for (const viewer of windows.viewersOf(stash)) windows.close(viewer, caller);
      }),
    'inventory.closePlayer': ({ uuid }, caller) => {
      const player = roster.get(uuid);
      // A client does not say when it opens its own window, so it may have.
      if (!windows.openedBy(player)) player.session.send({ kind: 'windowClosed', windowId: OWN_WINDOW });
      windows.close(player, caller);
    },
    'inventory.getOpen': ({ uuid }) => {
      const stash = windows.openedBy(roster.get(uuid));
      return stash ? { type: stash.type, id: stash.menu?.id ?? null } : null;
    },
    'inventory.getViewers': (params) =>
      addresses.use(params, (stash) => windows.viewersOf(stash).map(({ uuid }) => uuid)),
  } satisfies Partial<GameTasks>;
}
