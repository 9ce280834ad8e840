import { isUtf8 } from 'node:buffer';

type Encoding = 'utf8' | 'base64' | 'hex';

/** Node's codecs, in terms that keep the worker's objects out of the realm: the realm allocates, the worker fills. */
export interface Codecs {
  byteLength(text: string, encoding: Encoding): number;
  write(text: string, encoding: Encoding, target: Uint8Array): void;
  read(source: Uint8Array, encoding: Encoding): string;
  isUtf8(source: Uint8Array): boolean;
}

interface Base64Options {
  readonly alphabet?: string;
  readonly omitPadding?: boolean;
}

const view = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);

export const nodeCodecs: Codecs = {
  byteLength: (text, encoding) => Buffer.byteLength(text, encoding),
  write: (text, encoding, target) => void view(target).write(text, encoding),
  read: (source, encoding) => view(source).toString(encoding),
  isUtf8,
};

/** Installs `TextEncoder`, `TextDecoder` and the base64 and hex methods. Evaluated in the plugin's realm. */
export function installBytes(codecs: Codecs): void {
  // The worker's own error is not even described, since the plugin can replace whatever would describe it.
  const FAILURE = 'Maximum call stack size exceeded, or the data is too large';

  function guarded<T>(call: () => T): T {
    try {
      return call();
    } catch {
      throw new RangeError(FAILURE);
    }
  }

  function toBytes(text: string, encoding: Encoding): Uint8Array {
    return guarded(() => {
      const bytes = new Uint8Array(codecs.byteLength(text, encoding));
      codecs.write(text, encoding, bytes);
      return bytes;
    });
  }

  function bytesOf(source: unknown): Uint8Array {
    if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
    if (source instanceof ArrayBuffer) return new Uint8Array(source);
    throw new TypeError('Expected an ArrayBuffer or a view of one');
  }

  function toText(source: unknown, encoding: Encoding): string {
    const bytes = bytesOf(source);
    return guarded(() => codecs.read(bytes, encoding));
  }

  /** Where the last whole character ends. */
  function wholeLength(bytes: Uint8Array): number {
    for (let back = 1; back <= 3; back++) {
      // The ones with which a byte starts count its character's bytes. A lone one marks a byte that is not the first.
      const ones = Math.clz32(~((bytes.at(-back) ?? 0) << 24));
      if (ones !== 1) return ones > back ? bytes.length - back : bytes.length;
    }
    return bytes.length;
  }

  // Node skips what it cannot decode, where the standard methods throw.
  function fromBase64(text: unknown, options?: Base64Options): Uint8Array {
    if (typeof text !== 'string') throw new TypeError('fromBase64 needs a string');
    const padded = text.replace(/[\t\n\f\r ]/g, '');
    const digits = padded.length % 4 === 0 ? padded.replace(/==?$/, '') : padded;
    const foreign = options?.alphabet === 'base64url' ? /[^\w-]/ : /[^A-Za-z0-9+/]/;
    if (digits.length % 4 === 1 || foreign.test(digits)) throw new SyntaxError('The text is not base64');
    return toBytes(digits, 'base64');
  }

  function fromHex(text: unknown): Uint8Array {
    if (typeof text !== 'string') throw new TypeError('fromHex needs a string');
    if (text.length % 2 === 1 || /[^0-9a-f]/i.test(text)) throw new SyntaxError('The text is not hex');
    return toBytes(text, 'hex');
  }

  function addMissing(target: object, methods: Record<string, unknown>): void {
    for (const [name, value] of Object.entries(methods)) {
      if (!(name in target)) Object.defineProperty(target, name, { value, writable: true, configurable: true });
    }
  }

  addMissing(Uint8Array, { fromBase64, fromHex });
  addMissing(Uint8Array.prototype, {
    toBase64(this: unknown, options?: Base64Options): string {
      const padded = toText(this, 'base64');
      const text = options?.omitPadding ? padded.replace(/=+$/, '') : padded;
      return options?.alphabet === 'base64url' ? text.replaceAll('+', '-').replaceAll('/', '_') : text;
    },
    toHex(this: unknown): string {
      return toText(this, 'hex');
    },
  });
  addMissing(globalThis, {
    TextEncoder: class {
      readonly encoding = 'utf-8';

      encode(text: unknown = ''): Uint8Array {
        return toBytes(String(text), 'utf8');
      }
    },
    TextDecoder: class {
      readonly encoding = 'utf-8';
      readonly fatal: boolean;
      readonly ignoreBOM: boolean;
      /** Of a stream: the start of a character that the last chunk has cut. */
      #held = new Uint8Array();
      #hasBegun = false;

      constructor(label: unknown = 'utf-8', options?: { fatal?: unknown; ignoreBOM?: unknown }) {
        if (!/^\s*utf-?8\s*$/i.test(String(label))) throw new RangeError(`Only UTF-8 is supported, not ${label}`);
        this.fatal = Boolean(options?.fatal);
        this.ignoreBOM = Boolean(options?.ignoreBOM);
      }

      decode(source: unknown = new Uint8Array(), options?: { stream?: unknown }): string {
        const bytes = this.#afterHeld(bytesOf(source));
        const whole = options?.stream ? bytes.subarray(0, wholeLength(bytes)) : bytes;
        const keepsBom = this.ignoreBOM || this.#hasBegun;
        this.#held = bytes.slice(whole.length);
        this.#hasBegun = Boolean(options?.stream) && (this.#hasBegun || whole.length > 0);
        if (this.fatal && !guarded(() => codecs.isUtf8(whole))) throw new TypeError('The data is not valid UTF-8');
        const text = toText(whole, 'utf8');
        return keepsBom ? text : text.replace(/^\uFEFF/, '');
      }

      #afterHeld(chunk: Uint8Array): Uint8Array {
        if (this.#held.length === 0) return chunk;
        const bytes = new Uint8Array(this.#held.length + chunk.length);
        bytes.set(this.#held);
        bytes.set(chunk, this.#held.length);
        return bytes;
      }
    },
  });
}
