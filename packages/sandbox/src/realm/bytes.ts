type Encoding = 'utf8' | 'base64' | 'hex';

/** Node's codecs, in terms that keep the worker's objects out of the realm: the realm allocates, the worker fills. */
export interface Codecs {
  byteLength(text: string, encoding: Encoding): number;
  write(text: string, encoding: Encoding, target: Uint8Array): void;
  read(source: Uint8Array, encoding: Encoding): string;
}

const view = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);

export const nodeCodecs: Codecs = {
  byteLength: (text, encoding) => Buffer.byteLength(text, encoding),
  write: (text, encoding, target) => void view(target).write(text, encoding),
  read: (source, encoding) => view(source).toString(encoding),
};

/** Installs `TextEncoder`, `TextDecoder` and the base64 and hex methods. Evaluated in the plugin's realm. */
export function installBytes(codecs: Codecs): void {
  // The worker's own error is not even described, since the plugin can replace whatever would describe it.
  const FAILURE = 'Maximum call stack size exceeded, or the data is too large';

  function toBytes(text: string, encoding: Encoding): Uint8Array {
    try {
      const bytes = new Uint8Array(codecs.byteLength(text, encoding));
      codecs.write(text, encoding, bytes);
      return bytes;
    } catch {
      throw new RangeError(FAILURE);
    }
  }

  function toText(source: unknown, encoding: Encoding): string {
    let bytes: Uint8Array;
    if (ArrayBuffer.isView(source)) bytes = new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
    else if (source instanceof ArrayBuffer) bytes = new Uint8Array(source);
    else throw new TypeError('Expected an ArrayBuffer or a view of one');
    try {
      return codecs.read(bytes, encoding);
    } catch {
      throw new RangeError(FAILURE);
    }
  }

  // Node skips what it cannot decode, where the standard methods throw.
  function fromBase64(text: unknown): Uint8Array {
    if (typeof text !== 'string') throw new TypeError('fromBase64 needs a string');
    const padded = text.replace(/[\t\n\f\r ]/g, '');
    const digits = padded.length % 4 === 0 ? padded.replace(/==?$/, '') : padded;
    if (digits.length % 4 === 1 || /[^A-Za-z0-9+/]/.test(digits)) throw new SyntaxError('The text is not base64');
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
    toBase64(this: unknown): string {
      return toText(this, 'base64');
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

      constructor(label: unknown = 'utf-8') {
        if (!/^\s*utf-?8\s*$/i.test(String(label))) throw new RangeError(`Only UTF-8 is supported, not ${label}`);
      }

      decode(bytes: unknown = new Uint8Array()): string {
        return toText(bytes, 'utf8').replace(/^\uFEFF/, '');
      }
    },
  });
}
