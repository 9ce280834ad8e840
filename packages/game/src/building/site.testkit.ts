import { startGame } from '../game.testkit.ts';

const YAWS = { south: 0, west: 90, north: 180, east: -90 };

/** A game with Alex at 0, -60, 0, on grass. Blocks are written as commands write them: `oak_slab[type=top]`. */
export async function startSite(options = {}) {
  let skippedMs = 0;
  const kit = await startGame({ now: () => performance.now() + skippedMs, ...options });
  const { game, task } = kit;

  const builder = (name) => {
    const client = kit.join(name);
    client.player = client.got('entered')[0].player;
    const { inventory } = client.player;
    client.give = (item, count = 1, slot = 0) =>
      inventory.set(slot, item && { type: game.materials.get(item).item, count });
    client.slot = (slot = 0) =>
      inventory.slots[slot] && `${inventory.slots[slot].count} ${inventory.slots[slot].type.name}`;
    client.look = (yaw, pitch = 0) => client.does.move({ look: { yaw: YAWS[yaw] ?? yaw, pitch }, onGround: true });
    /** Places an item on the grass. */
    client.put = (item, x, z, more = {}) => {
      client.give(item);
      client.click(x, -61, z, more);
    };
    /** Digs for as long as any block takes. */
    client.mine = (x, y, z) => {
      client.dig(x, y, z);
      skippedMs += 3_600_000;
      client.dig(x, y, z, 'finish');
    };
    return client;
  };

  return {
    ...kit,
    builder,
    alex: builder('Alex'),
    set(x, y, z, block) {
      const [blockType, ...properties] = block.split(/[[\],]/).filter(Boolean);
      task('world.setBlock', {
        x,
        y,
        z,
        blockType,
        state: Object.fromEntries(properties.map((each) => each.split('='))),
      });
    },
    /** The block's name, then the values of these properties. */
    read(x, y, z, properties = '') {
      const { type, state } = task('world.getBlock', { x, y, z });
      const values = properties
        .split(' ')
        .filter(Boolean)
        .map((name) => state[name]);
      return [type.replace('minecraft:', ''), ...values].join(' ');
    },
  };
}
