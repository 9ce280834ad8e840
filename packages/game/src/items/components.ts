import { hash } from 'node:crypto';
import { type Compound, writeNbt } from '@yeow/storage';

/** How a stack differs from a plain one of its type. It is never changed, and never empty. */
export class Components {
  /** As 1.21.11 saves it under `components`: by full key, with `!` before a default that is taken away. */
  readonly nbt: Compound;
  #digest: string | undefined;

  private constructor(nbt: Compound) {
    this.nbt = nbt;
  }

  /** Undefined if there are none. */
  static of(nbt: Compound): Components | undefined {
    return Object.values(nbt).some(Boolean) ? new Components(nbt) : undefined;
  }

  /** The same for equal components. */
  get digest(): string {
    this.#digest ??= hash('sha256', writeNbt({ value: this.nbt }), 'base64');
    return this.#digest;
  }
}
