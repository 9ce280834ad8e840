import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serverFolder } from '../runtime.testkit.ts';

/** A server folder whose operator has approved this plugin. */
export function folderApproving(name) {
  const dir = serverFolder();
  mkdirSync(join(dir, 'plugins/Yeow/runtime'), { recursive: true });
  writeFileSync(join(dir, 'plugins/Yeow/runtime/approve.json'), JSON.stringify({ [name]: 1 }));
  return dir;
}
