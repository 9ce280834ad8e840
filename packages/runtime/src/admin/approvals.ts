import { randomInt } from 'node:crypto';
import { mkdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Log } from '@yeow/catalogue';
import { isObject } from '@yeow/frames';
import { type Manifest, type PluginPackage, parseJson, replaceFile } from '@yeow/fs-assets';
import { isGranted } from '@yeow/sandbox';
import { isAmong, keyOf } from '../plugins/names.ts';
import { Refusal } from './refusal.ts';

const FILE = 'plugins/Yeow/runtime/approve.json';
const CODE_LENGTH = 6;

/** Why a plugin needs the operator's consent, if it does. */
export function reasonForApproval({ native, computedPermissions }: Manifest): string | undefined {
  const sources = native.flatMap((entry) => (isObject(entry) && typeof entry.source === 'string' ? entry.source : []));
  const origin = sources.length > 0 ? ` (said to be from ${JSON.stringify(sources.join(', ').slice(0, 300))})` : '';
  const powers = [
    ...(native.length > 0 ? [`runs native programs${origin}`] : []),
    ...(isGranted(computedPermissions, 'node') ? ["uses Node's modules"] : []),
  ];
  return powers.length > 0
    ? `it ${powers.join(' and ')}, and so can do all that the server's own user can.`
    : undefined;
}

/** The operator's consent to plugins that run outside their realm. The file is read afresh each time. */
export class Approvals {
  readonly #path: string;
  readonly #log: Log;
  readonly #isRequired: () => Promise<boolean>;
  /** By name. */
  readonly #offers = new Map<string, { readonly code: string; readonly pack: PluginPackage }>();

  constructor(serverDir: string, log: Log, isRequired: () => Promise<boolean>) {
    this.#path = join(serverDir, FILE);
    this.#log = log;
    this.#isRequired = isRequired;
  }

  /** Why a package may not start yet, if it may not. The code that approves it goes to the log alone. */
  async objectionTo(pack: PluginPackage): Promise<string | undefined> {
    const { name } = pack.manifest;
    const reason = reasonForApproval(pack.manifest);
    this.#offers.delete(keyOf(name));
    if (reason === undefined || pack.isDraft || (await this.allows(name))) return undefined;

    const code = randomInt(36 ** CODE_LENGTH)
      .toString(36)
      .padStart(CODE_LENGTH, '0');
    this.#offers.set(keyOf(name), { code, pack });
    this.#log.warn(`${pack.file}: ${name} needs approval: ${reason} If you trust it, type: yeow approve ${code}`);
    return `${reason} The console has the code for "yeow approve".`;
  }

  /** Whether the operator has approved this name, or asks for no approvals. */
  async allows(name: string): Promise<boolean> {
    if (!(await this.#isRequired())) return true;
    const approved = await this.#read().catch((error: Refusal) => void this.#log.error(error.message));
    return isAmong(Object.keys(approved ?? {}), name);
  }

  /** Uses up a code, and gives the package that it was for. */
  async approve(code: string): Promise<PluginPackage> {
    const pack = this.#offers.values().find((offer) => offer.code === code.toLowerCase())?.pack;
    if (!pack) throw new Refusal('No plugin is waiting for that code. Loading the plugin again gives a new one.');
    await this.#write({ ...(await this.#read()), [pack.manifest.name]: Date.now() });
    this.#offers.delete(keyOf(pack.manifest.name));
    return pack;
  }

  async revoke(name: string): Promise<void> {
    this.#offers.delete(keyOf(name));
    const entries = Object.entries(await this.#read());
    const kept = entries.filter(([other]) => keyOf(other) !== keyOf(name));
    if (kept.length < entries.length) await this.#write(Object.fromEntries(kept));
  }

  async #read(): Promise<Record<string, unknown>> {
    try {
      const approved = parseJson(await readFile(this.#path, 'utf8'));
      if (isObject(approved) && Object.values(approved).every((atMs) => typeof atMs === 'number')) return approved;
      throw new Error('it must hold names and times, such as { "homes": 1700000000000 }');
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === 'ENOENT') return {};
      throw new Refusal(`${FILE}: cannot read it (${code ?? message}). Correct it, or remove it and approve again.`);
    }
  }

  async #write(approved: Record<string, unknown>): Promise<void> {
    await mkdir(dirname(this.#path), { recursive: true });
    await replaceFile(this.#path, `${JSON.stringify(approved, null, 2)}\n`);
  }
}
