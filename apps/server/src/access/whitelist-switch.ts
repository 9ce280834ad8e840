import { Turns } from '@yeow/catalogue';
import { saveProperty } from '../folder/index.ts';

/** Keeps `white-list` in `server.properties` as the last command left it. */
export class WhitelistSwitch implements AsyncDisposable {
  readonly #dir: string;
  #unsaved: { readonly isOn: boolean } | undefined;
  readonly #turns = new Turns();

  constructor(dir: string) {
    this.#dir = dir;
  }

  set(isOn: boolean): Promise<void> {
    this.#unsaved = { isOn };
    return this.flush();
  }

  /** Waits for the write under way, and tries again if it has failed. */
  flush(): Promise<void> {
    return this.#turns.take(async () => {
      const unsaved = this.#unsaved;
      if (unsaved) await saveProperty(this.#dir, 'white-list', unsaved.isOn);
      if (this.#unsaved === unsaved) this.#unsaved = undefined;
    });
  }

  /** A failure here has been reported before. */
  async [Symbol.asyncDispose](): Promise<void> {
    await this.flush().catch(() => {});
  }
}
