import { startStage } from './stage.testkit.ts';

/** `heard` ticks, and takes what the script's handlers have said since. */
export async function startWith(script, options?) {
  const stage = await startStage(options);
  await stage.load(
    'main',
    `const { beforeEvents: before, afterEvents: after } = world;
    const say = (...words) => console.log(words.map(String).join(' '));
    const xyz = ({ x, y, z }) => [x, y, z].join();
    (${script})();`,
  );
  const heard = async () => {
    await stage.tick(2);
    return stage.printed('main');
  };
  const set = (x, y, z, blockType) => stage.task('world.setBlock', { x, y, z, blockType });
  return { ...stage, heard, set };
}
