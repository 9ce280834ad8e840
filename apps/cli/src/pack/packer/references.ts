import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { fromRoot, ROOT } from './checkout.ts';

const REFERENCE = /new URL\(\s*'([^']+)',\s*import\.meta\.url,?\s*\)/g;
/** The other ways to name a file from a module's own place, which bundling would silently break. */
const UNFOLLOWED =
  /(?:new URL\([^()]*|fileURLToPath\()import\.meta\.url|import\.meta\.(?:dirname|filename|resolve\('(?:\.|@yeow\/))/;

/**
 * Points each `new URL('literal', import.meta.url)` in a module at `relocate(target)`. A target is a path from the
 * checkout's root, without a final slash.
 */
export function relocateReferences(file: string, source: string, relocate: (target: string) => string): string {
  const module = fromRoot(file);
  const [unfollowed] = UNFOLLOWED.exec(source.replace(REFERENCE, '')) ?? [];
  if (unfollowed) {
    throw new Error(`${module}: the packer cannot follow "${unfollowed}". Write new URL('a/path', import.meta.url).`);
  }
  return source.replace(REFERENCE, (_, literal: string) => {
    const target = posix.join(module, '..', literal, '.');
    if (!existsSync(`${ROOT}/${target}`)) throw new Error(`${module}: there is nothing at "${literal}".`);
    return `new URL(${JSON.stringify(relocate(target) + (literal.endsWith('/') ? '/' : ''))}, import.meta.url)`;
  });
}
