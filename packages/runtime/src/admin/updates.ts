import type { Log } from '@yeow/catalogue';
import type { PluginPackage } from '@yeow/fs-assets';
import { keyOf, titleOf } from '../plugins/names.ts';

/** The way back from each plugin's last update. A version may fail long after it: in a load hook, or once approved. */
export class Updates {
  readonly #log: Log;
  readonly #byKey = new Map<string, { readonly pack: PluginPackage; readonly undo: AsyncDisposable }>();

  constructor(log: Log) {
    this.#log = log;
  }

  record(pack: PluginPackage, undo: AsyncDisposable): void {
    this.#byKey.set(keyOf(pack.manifest.name), { pack, undo });
  }

  has(name: string): boolean {
    return this.#byKey.has(keyOf(name));
  }

  forget(name: string): void {
    this.#byKey.delete(keyOf(name));
  }

  /** Puts the old zip back, if that version came with the plugin's last update. Never rejects. */
  async undo(pack: PluginPackage): Promise<void> {
    const update = this.#byKey.get(keyOf(pack.manifest.name));
    if (update?.pack !== pack) return;
    this.forget(pack.manifest.name);
    const subject = `The update to ${titleOf(pack.manifest)}`;
    try {
      await update.undo[Symbol.asyncDispose]();
      this.#log.warn(`${subject} was undone: the old zip is installed again.`);
    } catch (error) {
      this.#log.error(`${subject} could not be undone (${(error as Error).message}). See plugins/Yeow/.backup.`);
    }
  }
}
