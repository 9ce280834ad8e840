import { resolve } from 'node:path';
import type { Log } from '@yeow/catalogue';
import { holdBundler } from '@yeow/sandbox';
import type { RunLimits } from '../link/protocol.ts';
import { startThread } from '../run/thread.ts';
import { compileSource } from './compile.ts';
import { discover, type Found } from './discovery.ts';
import { messageOf } from './fault.ts';
import { followLinks } from './file-finder.ts';
import { nameIn } from './names.ts';
import { MAX_SCRIPTS } from './roster.ts';

export interface ScriptsReview {
  /** `fault` is why it would not load. */
  readonly scripts: { readonly id: string; readonly fault: string | undefined }[];
  /** Why other things in the folder are not scripts. */
  readonly notices: string[];
}

const SILENCE: Log = { info() {}, warn() {}, error() {} };

/** Takes each script as far as a start does before its top level. It runs none of them, and writes nothing. */
export async function reviewScripts(
  givenDir: string,
  limits: RunLimits,
  onScript: (id: string) => void,
): Promise<ScriptsReview> {
  const serverDir = await followLinks(resolve(givenDir));
  const { scripts, strays } = await discover(serverDir);
  using _bundler = holdBundler();

  async function faultOf(found: Found): Promise<string | undefined> {
    const result = 'fault' in found ? found : await compileSource(found, serverDir);
    if ('fault' in result) return result.fault;
    return startThread(result.program, limits, SILENCE).then((thread) => void thread.kill('it compiles'), messageOf);
  }

  const review: ScriptsReview = { scripts: [], notices: strays.map(({ notice }) => notice) };
  for (const found of scripts.values()) {
    onScript(found.id);
    const surplus = `${nameIn(serverDir, found.path)}: a server has ${MAX_SCRIPTS} scripts at most.`;
    review.scripts.push({ id: found.id, fault: review.scripts.length < MAX_SCRIPTS ? await faultOf(found) : surplus });
  }
  return review;
}
