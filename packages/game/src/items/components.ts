import { hash } from 'node:crypto';
import { type Compound, writeNbt } from '@yeow/storage';
import { canonical } from './canonical.ts';

/** How a stack differs from a plain one of its type. It is never changed, and never empty. */
export class Components {
  /** As 1.21.11 saves it under `components`: by full key, with `!` before a default that is taken away. */
  readonly nbt: Compound;
  #base64: string | undefined;
  #digest: string | undefined;

  private constructor(nbt: Compound) {
    this.nbt = nbt;
  }

  /** Undefined if there are none, or only such as say nothing, like a damage of 0. */
  static of(given: Compound): Components | undefined {
    const nbt = canonical(given);
    return Object.keys(nbt).length > 0 ? new Components(nbt) : undefined;
  }

  /** Its NBT as a file holds it. */
  get base64(): string {
    this.#base64 ??= writeNbt({ value: this.nbt }).toString('base64');
    return this.#base64;
  }

  get sizeBytes(): number {
    return Buffer.byteLength(this.base64, 'base64');
  }

  /** The same for equal components. */
  get digest(): string {
    this.#digest ??= hash('sha256', this.base64, 'base64');
    return this.#digest;
  }
}
