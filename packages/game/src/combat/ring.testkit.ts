import { vi } from 'vitest';
import { Displays } from '../displays/index.ts';
import { startGame } from '../game.testkit.ts';
import { stored } from '../items/items.testkit.ts';
import { Damage } from './damage.ts';

const SLOTS = { boots: 36, leggings: 37, chestplate: 38, helmet: 39 };

export const enchanted = (name, enchantment, level = 1) =>
  stored(name, `{"minecraft:enchantments":{"minecraft:${enchantment}":${level}}}`);

/** Alex and Sam in survival mode, two blocks apart. Sam stands to the south, where Alex looks. */
export async function startRing({ settings = {}, ...options }: any = {}) {
  const kit = await startGame({ settings: { gameMode: 'survival', difficulty: 'normal', ...settings }, ...options });
  const enter = (name, z) => {
    const client = kit.join(name);
    const { player } = client.got('entered')[0];
    client.walk(0.5, z);
    const put = (stack, slot = SLOTS[stack.type.name.split('_').at(-1)] ?? 0) => player.inventory.set(slot, stack);
    return Object.assign(client, { player, put });
  };
  const [alex, sam] = [enter('Alex', 0.5), enter('Sam', 2.5)];
  // A game shows none of its parts, but calls on each of them in a tick.
  const spies = [vi.spyOn(Damage.prototype, 'step'), vi.spyOn(Displays.prototype, 'flush')];
  await kit.tick();
  const [damage, displays]: any[] = spies.map(({ mock }) => mock.contexts[0]);
  for (const spy of spies) spy.mockRestore();
  const { world } = sam.player;
  kit.game.runConsole('gamerule naturalRegeneration false');
  return {
    ...kit,
    alex,
    sam,
    damage,
    board: displays.boards.main,
    /** As the world deals it, to Sam unless another is given. */
    hurt: (type, amount, more = {}, victim = sam.player) => damage.hurt(victim, { type, amount, ...more }),
    spawn: (type, more = {}) =>
      world.figures.find(kit.task('world.spawnEntity', { type, x: 2.5, y: -60, z: 0.5, ...more })),
    affect: ({ uuid }, type, amplifier = 0) =>
      kit.task('entity.addPotionEffect', { uuid, type, amplifier, duration: 900 }),
    /** How many of each item lie in the world. */
    litter() {
      const counts = {};
      for (const { stack } of world.drops.all()) {
        counts[stack.type.name] = (counts[stack.type.name] ?? 0) + stack.count;
      }
      return counts;
    },
  };
}
