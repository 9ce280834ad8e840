import { posix } from 'node:path';

/** The `dev.worker` of a `yeow.config.json`: each worker's name, its entry file, and the asset that it is bundled to. */
export function legacyWorkers(
  { dev }: Readonly<Record<string, unknown>>,
  refuse: (problem: string) => Error,
): { name: string; entry: string; asset: string }[] {
  return [Object(dev).worker ?? []].flat().map((worker) => {
    const { name, entry, dist } = Object(worker);
    if (![name, entry, dist].every((field) => typeof field === 'string' && field !== '')) {
      const example = '[{ "name": "render", "entry": "src/render.ts", "dist": "assets/render.js" }]';
      throw refuse(`a bad "dev.worker". Make it a list such as ${example}.`);
    }
    return { name, entry, asset: posix.join('/', dist.replaceAll('\\', '/')).replace(/^\/(assets\/)?/, '') };
  });
}
