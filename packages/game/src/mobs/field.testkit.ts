import { startGame } from '../game.testkit.ts';

export const FLOOR = -60;

/** A flat world with a survival player aside, who keeps it loaded. Heights of blocks count from the floor. */
export async function startField(options: any = {}) {
  const kit = await startGame({ settings: { gameMode: 'survival' }, ...options });
  const { game, task, join, tick } = kit;
  const ann = join('Ann');
  await tick(6);
  const put = (type, [x, y, z], state?) => task('world.setBlock', { x, y: FLOOR + y, z, blockType: type, state });
  return {
    ...kit,
    ann,
    put,
    fill(type, from, to, state?) {
      for (let x = from[0]; x <= to[0]; x++) {
        for (let y = from[1]; y <= to[1]; y++) for (let z = from[2]; z <= to[2]; z++) put(type, [x, y, z], state);
      }
    },
    spawn: (type, x, z, more = {}) => task('world.spawnEntity', { type, x, y: FLOOR, z, ...more }),
    send: (uuid, x, z, more = {}) => task('entity.setTarget', { uuid, x, y: FLOOR, z, speed: 1, ...more }),
    at: (uuid) => task('entity.getLocation', { uuid }),
    /** Ticks with no wait between them. */
    run(count) {
      for (let done = 0; done < count; done++) {
        game.step();
        game.flush();
      }
    },
  };
}
