export function makeException(): Record<string, unknown> {
  /** The names that have a legacy code, which is their place here, counted from 1. */
  const CODED =
    `IndexSize - HierarchyRequest WrongDocument InvalidCharacter - NoModificationAllowed NotFound NotSupported
    InUseAttribute InvalidState Syntax InvalidModification Namespace InvalidAccess - TypeMismatch Security Network Abort
    URLMismatch QuotaExceeded Timeout InvalidNodeType DataClone`.split(/\s+/);

  class DOMException extends Error {
    readonly #name: string;

    constructor(message: unknown = '', name: unknown = 'Error') {
      super(`${message}`);
      this.#name = `${name}`;
    }

    override get name(): string {
      return this.#name;
    }

    get code(): number {
      return CODED.findIndex((stem) => `${stem}Error` === this.#name) + 1;
    }

    get [Symbol.toStringTag](): string {
      return 'DOMException';
    }
  }

  return { DOMException };
}
