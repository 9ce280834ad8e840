import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { TYPINGS_FILE } from '@yeow/script-api';

const TSCONFIG = `// For your editor only. Yeow does not read this file, and writes it again only if it is missing.
{
  "compilerOptions": {
    "strict": true,
    "noEmit": true,
    "allowJs": true,
    "allowImportingTsExtensions": true,
    "module": "preserve",
    "moduleDetection": "force",
    "target": "esnext",
    "lib": ["esnext"],
    "types": []
  }
}
`;

/** Gives an editor that opens the scripts folder this version's API. The folder may be read-only: scripts run anyway. */
export async function placeTypings(folder: string): Promise<void> {
  await Promise.allSettled([
    writeFile(join(folder, 'script-api.d.ts'), await readFile(TYPINGS_FILE)),
    writeFile(join(folder, 'tsconfig.json'), TSCONFIG, { flag: 'wx' }),
  ]);
}
