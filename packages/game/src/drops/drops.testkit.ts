import { expect } from 'vitest';
import { offlineProfile } from '../index.ts';

/** The dropped items that a client knows of, from its updates alone. It throws at one that makes no sense to it. */
export function litterPicture() {
  const items = new Map();
  const placeOf = ({ body: { x, y, z } }) => ({ x, y, z });
  const known = (entityId) => items.get(entityId) ?? expect.unreachable(`Entity ${entityId} is unknown to the client`);
  return {
    items,
    apply(update) {
      const { kind, item } = update;
      if (kind === 'itemAppeared') {
        if (items.has(item.entityId)) expect.unreachable(`Entity ${item.entityId} appeared twice`);
        items.set(item.entityId, { stack: item.stack, ...placeOf(item) });
      }
      if (kind === 'itemRecounted') known(item.entityId).stack = item.stack;
      if (kind === 'collected' && update.entity.kind === 'item') known(update.entity.entityId);
      if (kind === 'itemMoved') Object.assign(known(item.entityId), placeOf(item));
      if (kind === 'entitiesVanished') for (const id of update.entityIds) known(id) && items.delete(id);
    },
  };
}

/** The server's own dropped items near the origin. */
export const litterOf = (world, range = 40): any[] => world.drops.around({ x: 0, y: 0, z: 0 }, range);

/** Joins a player whose client keeps a picture of the dropped items, and waits for them to be in the world. */
export async function joinWatching(game, name) {
  const picture = litterPicture();
  const profile = offlineProfile(name);
  const entered = Promise.withResolvers<void>();
  const client: any = { uuid: profile.uuid, congested: false, updates: [], close() {} };
  client.send = (update) => {
    client.updates.push(update);
    picture.apply(update);
    if (update.kind !== 'entered') return;
    client.player = update.player;
    entered.resolve();
  };
  client.got = (kind) => client.updates.filter((update) => update.kind === kind);
  client.items = () => [...picture.items.values()];
  client.sees = () => client.items().map(({ stack }) => `${stack.count} ${stack.type.name}`);
  client.carries = () => client.player.inventory.slots.reduce((sum, stack) => sum + (stack?.count ?? 0), 0);
  client.put = (slot, type, count) => client.player.inventory.set(slot, { type: game.materials.get(type).item, count });
  client.does = game.join(profile, client);
  await entered.promise;
  return client;
}
