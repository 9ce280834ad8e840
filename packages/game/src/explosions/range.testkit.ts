import { startSite } from '../building/site.testkit.ts';

/** A site whose dice always give a half, with Alex in survival mode. */
export async function startRange(options = {}) {
  const site = await startSite({
    settings: { gameMode: 'survival', difficulty: 'normal' },
    random: () => 0.5,
    ...options,
  });
  const { task, alex } = site;
  const { world } = alex.player;
  await site.tick(5);
  return {
    ...site,
    world,
    /** The parameters of an explosion on the grass, well away from Alex. */
    blast: (more = {}) => ({ x: 20.5, y: -60, z: 20.5, power: 4, setFire: false, breakBlocks: true, ...more }),
    spawn: (type, more = {}) => task('world.spawnEntity', { type, x: 20.5, y: -60, z: 20.5, ...more }),
    figures: (name) => [...world.figures.all()].filter(({ type }) => type.name === name),
    dropped: (name) =>
      [...world.drops.all()].reduce((sum, { stack }) => sum + (stack.type.name === name ? stack.count : 0), 0),
  };
}
