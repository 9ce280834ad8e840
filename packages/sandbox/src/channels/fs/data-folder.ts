import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { SandboxSettings } from '../../control.ts';

/** From the server's folder. Names are the same in any letter case, so a version that changes it keeps its data. */
export function dataFolderOf({ serverDir, owner }: SandboxSettings): string {
  const parent = join(serverDir, 'plugins');
  const others = existsSync(join(parent, owner)) || !existsSync(parent) ? [] : readdirSync(parent);
  return `plugins/${others.find((name) => name.toLowerCase() === owner.toLowerCase()) ?? owner}`;
}
