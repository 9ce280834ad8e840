import { isBuiltin } from 'node:module';
import { parseManifest } from '@yeow/fs-assets';

export interface Names {
  /** For `yeow.json`. */
  readonly name: string;
  /** For `package.json`. */
  readonly packageName: string;
}

/** The manifest's limit, less room for `my-`. */
const MAX_LENGTH = 61;

/** npm refuses the first two, and a package cannot have the name of one that it needs. */
const TAKEN_PACKAGES = ['node_modules', 'favicon.ico', 'yeow', 'vite', 'vitest', 'typescript', 'pyright'];

/** The nearest names to a folder's that Yeow and npm accept. A reserved one gets `my-` in front. */
export function namesFor(folderName: string, fallback: string): Names {
  const name = tidy(folderName.normalize('NFC'), /[^\p{L}\p{M}\p{N}_.-]+/gu) || fallback;
  const unaccented = name.normalize('NFKD').replace(/\p{M}/gu, '');
  const packageName = tidy(unaccented.toLowerCase(), /[^\w.-]+/g) || fallback;
  return {
    name: isPluginName(name) ? name : `my-${name}`,
    packageName: isBuiltin(packageName) || TAKEN_PACKAGES.includes(packageName) ? `my-${packageName}` : packageName,
  };
}

function tidy(text: string, forbidden: RegExp): string {
  const joined = text
    .replace(forbidden, '-')
    .replace(/-+/g, '-')
    .replace(/^[._-]+/, '');
  return [...joined]
    .slice(0, MAX_LENGTH)
    .join('')
    .replace(/[.-]+$/, '');
}

function isPluginName(name: string): boolean {
  try {
    parseManifest(JSON.stringify({ name }), name);
    return true;
  } catch {
    return false;
  }
}
