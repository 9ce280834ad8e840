import { readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { STUB_FILES, TYPINGS_FILE } from '@yeow/script-api';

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

const PYRIGHTCONFIG = `// For your editor only. Yeow does not read this file, and writes it again only if it is missing.
{
  "pythonVersion": "3.14",
  "reportMissingModuleSource": false
}
`;

/** Gives an editor that opens the scripts folder this version's API. The folder may be read-only: scripts run anyway. */
export async function placeTypings(folder: string): Promise<void> {
  const place = async (file: string): Promise<void> => writeFile(join(folder, basename(file)), await readFile(file));
  await Promise.allSettled([
    ...[TYPINGS_FILE, ...STUB_FILES].map((file) => place(fileURLToPath(file))),
    writeFile(join(folder, 'pyrightconfig.json'), PYRIGHTCONFIG, { flag: 'wx' }),
    writeFile(join(folder, 'tsconfig.json'), TSCONFIG, { flag: 'wx' }),
  ]);
}
