import type { Manifest, PluginPackage } from '@yeow/fs-assets';
import { within } from '../within.ts';
import type { Commons } from './commons.ts';
import type { Instance } from './instance.ts';

/** Load hooks may take as long as they like, but players are kept waiting for no more than this. */
const LOAD_GRACE_MS = 2000;

/** new → starting → running → stopping → stopped, and from any of the first three to failed. */
export type PluginState = 'new' | 'starting' | 'running' | 'stopping' | 'stopped' | 'failed';

/** One plugin's life. No method rejects: failures are logged, and end it alone. */
export class Plugin {
  readonly file: string;
  readonly manifest: Manifest;
  readonly #commons: Commons;
  readonly #instance: Instance;
  state: PluginState = 'new';

  constructor({ file, manifest }: PluginPackage, instance: Instance, commons: Commons) {
    this.file = file;
    this.manifest = manifest;
    this.#commons = commons;
    this.#instance = instance;
    void instance.failed.then((cause) => {
      commons.log.error(
        `${file}: ${manifest.name} ${this.state === 'running' ? 'has stopped' : 'was not loaded'}: ${cause}`,
      );
      this.state = 'failed';
    });
  }

  async start(): Promise<void> {
    if (this.state !== 'new') return;
    this.state = 'starting';
    if ((await this.#instance.start()) !== undefined || this.state !== 'starting') return;
    const { name, version, computedPermissions } = this.manifest;
    const permissions = computedPermissions.length > 0 ? `, which asks for ${computedPermissions.join(', ')}` : '';
    this.state = 'running';
    this.#commons.log.info(`Loaded ${`${name} ${version}`.trim()}${permissions}`);
  }

  async load(): Promise<void> {
    if (this.state === 'running') await within(this.#commons.clock, LOAD_GRACE_MS, this.#instance.load());
  }

  async stop(): Promise<void> {
    this.state = 'stopping';
    await this.#instance.stop('unloaded');
    this.state = 'stopped';
  }
}
