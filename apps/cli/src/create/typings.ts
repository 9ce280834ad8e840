import { join } from 'node:path';

/** Loading the engine takes longer than all else that a plugin's project needs, so only one with scripts does. */
export async function placeScriptTypings(projectDir: string): Promise<void> {
  await (await import('@yeow/engine')).placeTypings(join(projectDir, 'scripts'));
}
