import { startGame } from '../game.testkit.ts';

export const GROUND = -60;

/** A game in survival mode on normal, with Alex at the spawn. Nothing heals by itself unless `heals`. */
export async function startSurvival({ heals = false, settings = {}, ...options }: any = {}) {
  const kit = await startGame({ settings: { gameMode: 'survival', difficulty: 'normal', ...settings }, ...options });
  const { task, game } = kit;
  task('world.setGameRule', { rule: 'naturalRegeneration', value: heals });
  const alex = kit.join('Alex');
  await kit.tick(3);
  const { uuid } = alex;
  const moveTo = (y, onGround, x = 0.5) => alex.does.move({ position: { x, y, z: 0.5 }, onGround });
  const looks = { ambient: false, particles: true, icon: true };
  return {
    ...kit,
    alex,
    uuid,
    moveTo,
    /** Ticks in which no promise settles, which is far quicker. */
    run(ticks) {
      for (let done = 0; done < ticks; done++) {
        game.step();
        game.flush();
      }
    },
    health: (of = uuid) => task('entity.getHealth', { uuid: of }),
    food: () => [task('player.getFood', { uuid }), task('player.getSaturation', { uuid })],
    put: (blockType, x, y, z) => task('world.setBlock', { blockType, x, y, z }),
    spawn: (type, more = {}) => task('world.spawnEntity', { type, x: 12.5, y: GROUND, z: 12.5, ...more }),
    give: (type, duration, amplifier = 0, to = uuid) =>
      task('entity.addPotionEffect', { uuid: to, type, duration, amplifier, ...looks }),
    effects: (of = uuid) =>
      task('entity.getActivePotionEffects', { uuid: of }).map(
        ({ type, amplifier, duration }) => `${type.replace('minecraft:', '')} ${amplifier} ${duration}`,
      ),
    hold: (type, amount = 1, meta?) => task('player.setItemInMainHand', { uuid, item: { type, amount, meta } }),
    /** From so high, a block a tick, to stand on the ground. */
    fall(blocks) {
      for (let height = blocks; height > 0; height--) moveTo(GROUND + height, false);
      moveTo(GROUND, true);
    },
  };
}
