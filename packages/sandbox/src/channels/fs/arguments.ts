import type { Json, JsonObject } from '@yeow/frames';

const MAX_PATH_LENGTH = 4096;

export type Encoding = 'utf8' | 'base64';

/** A frame's arguments. They are checked as it is accepted, and a mistake names the operation and the key. */
export class Arguments {
  readonly values: JsonObject;
  readonly #operation: string;

  constructor(operation: string, values: JsonObject) {
    this.#operation = operation;
    this.values = values;
  }

  /** The contract makes no difference between null and absent. */
  has(key: string): boolean {
    return (this.values[key] ?? null) !== null;
  }

  text(key: string): string {
    const value = this.values[key];
    if (typeof value !== 'string') throw this.mistake(key, 'a string');
    return value;
  }

  path(key = 'path'): string {
    const path = this.text(key);
    if (path.length > MAX_PATH_LENGTH || path.includes('\0')) {
      throw this.mistake(key, `a path of up to ${MAX_PATH_LENGTH} characters, none of them NUL`);
    }
    return path;
  }

  /** Node would skip whatever is not base64, and write the rest. */
  data(encoding: Encoding): string {
    const data = this.text('data');
    const digits = data.slice(0, data.endsWith('==') ? -2 : data.endsWith('=') ? -1 : undefined);
    if (encoding === 'base64' && (digits.length % 4 === 1 || /[^A-Za-z0-9+/]/.test(digits))) {
      throw this.mistake('data', 'base64');
    }
    return data;
  }

  count(key: string, least: number, fallback: number): number {
    if (!this.has(key)) return fallback;
    const value = this.values[key] as number;
    if (!Number.isInteger(value) || value < least) throw this.mistake(key, `a whole number, at least ${least}`);
    return value;
  }

  mistake(key: string, wanted: string): Error {
    const problem = this.has(key) ? `must be ${wanted}, not ${excerpt(this.values[key])}` : 'is missing';
    return new Error(`${this.#operation}: "${key}" ${problem}`);
  }
}

export function excerpt(value: Json | undefined): string {
  const json = JSON.stringify(typeof value === 'string' ? value.slice(0, 60) : (value ?? null));
  return json.length > 60 ? `${json.slice(0, 60)}…` : json;
}
