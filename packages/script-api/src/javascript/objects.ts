import type { Handle } from '../describe/types.ts';
import type { Dialect } from './dialect.ts';

/** The base of every class that scripts see. */
export class FacadeObject {
  readonly #handle: Handle;

  constructor(handle: Handle) {
    this.#handle = handle;
  }

  static handleOf(value: unknown): Handle | undefined {
    return typeof value === 'object' && value !== null && #handle in value ? value.#handle : undefined;
  }
}

/** How the values of a description cross into and out of JavaScript's classes. */
export interface Classes {
  readonly dialect: Dialect;
  wrap(handle: Handle): object;
  isA(handle: Handle, name: string): boolean;
}
