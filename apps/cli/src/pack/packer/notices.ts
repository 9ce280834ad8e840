import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readManifest } from '../manifest.ts';
import { ROOT } from './checkout.ts';

/** The licences of the npm packages that `inputs`, which are paths from the root, belong to. */
export function noticesFor(inputs: Iterable<string>): string {
  const folders = new Set([...inputs].flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const notices = [...folders].sort().map((folder) => {
    const dir = join(ROOT, folder.replace('(disabled):', ''));
    const { name, version, license = 'see its own files' } = readManifest(dir);
    const texts = readdirSync(dir)
      .filter((file) => /^(licen[cs]e|notice|copying)/i.test(file))
      .map((file) => readFileSync(join(dir, file), 'utf8').trim());
    return [`## ${name} ${version}`, `Licence: ${license}`, ...texts].join('\n\n');
  });
  return `${['# Libraries that are bundled in lib/', ...notices].join('\n\n')}\n`;
}
