import type { UrlPart } from './host.ts';
import type { Kit } from './lazy.ts';

type Pair = [name: string, value: string];
type Parts = Record<UrlPart, string>;

/** `URL` and `URLSearchParams` hold only strings. Node parses and writes them. */
export function makeUrl({ host }: Kit): Record<string, unknown> {
  const text = (value: unknown): string => `${value}`.toWellFormed();
  const optional = (value: unknown): string | undefined => (value === undefined ? undefined : text(value));
  const parseQuery = (query: string): Pair[] => JSON.parse(host('parseQuery', query));
  /** The parameters that have changed since their URL last wrote its query. Writing it at each change is quadratic. */
  const changed = new WeakSet<URLSearchParams>();
  let reset: (params: URLSearchParams, query: string) => void;

  function readPair(pair: Iterable<unknown>): Pair {
    const items = Object(pair) === pair ? [...pair] : [];
    if (items.length !== 2) throw new TypeError('Each parameter must be a pair of a name and a value');
    return [text(items[0]), text(items[1])];
  }

  class URLSearchParams {
    #pairs: Pair[];

    static {
      reset = (params, query) => {
        params.#pairs = parseQuery(query);
      };
    }

    constructor(init: unknown = '') {
      if (Object(init) !== init) this.#pairs = parseQuery(text(init));
      else if (Symbol.iterator in Object(init)) this.#pairs = Array.from(init as Iterable<Pair>, readPair);
      else this.#pairs = Object.entries(Object(init)).map(readPair);
    }

    get size(): number {
      return this.#pairs.length;
    }

    get [Symbol.toStringTag](): string {
      return 'URLSearchParams';
    }

    append(name: unknown, value: unknown): void {
      this.#pairs.push([text(name), text(value)]);
      changed.add(this);
    }

    delete(name: unknown, value?: unknown): void {
      const isMatch = matching(name, value);
      this.#pairs = this.#pairs.filter((pair) => !isMatch(pair));
      changed.add(this);
    }

    set(name: unknown, value: unknown): void {
      const pair: Pair = [text(name), text(value)];
      const at = this.#pairs.findIndex(matching(pair[0]));
      this.delete(pair[0]);
      this.#pairs.splice(at < 0 ? this.size : at, 0, pair);
    }

    sort(): void {
      this.#pairs.sort(([a], [b]) => Number(a > b) - Number(a < b));
      changed.add(this);
    }

    get(name: unknown): string | null {
      return this.#pairs.find(matching(name))?.[1] ?? null;
    }

    getAll(name: unknown): string[] {
      return this.#pairs.filter(matching(name)).map(([, value]) => value);
    }

    has(name: unknown, value?: unknown): boolean {
      return this.#pairs.some(matching(name, value));
    }

    forEach(action: (value: string, name: string, params: this) => unknown, self?: unknown): void {
      for (const [name, value] of this.entries()) action.call(self, value, name, this);
    }

    /** Sees the changes that are made meanwhile. */
    *entries(): Generator<Pair> {
      for (let at = 0; at < this.size; at++) yield [...(this.#pairs[at] as Pair)];
    }

    keys(): Iterator<string> {
      return this.entries().map(([name]) => name);
    }

    values(): Iterator<string> {
      return this.entries().map(([, value]) => value);
    }

    [Symbol.iterator](): Iterator<Pair> {
      return this.entries();
    }

    toString(): string {
      return host('writeQuery', JSON.stringify(this.#pairs));
    }
  }

  function matching(name: unknown, value?: unknown): (pair: Pair) => boolean {
    const [wantedName, wantedValue] = [text(name), optional(value)];
    return (pair) => pair[0] === wantedName && (wantedValue === undefined || pair[1] === wantedValue);
  }

  function parse(input: unknown, base?: unknown): Parts {
    const parts = host('parseUrl', text(input), optional(base));
    if (parts === undefined) throw Object.assign(new TypeError('Invalid URL'), { code: 'ERR_INVALID_URL', input });
    return JSON.parse(parts);
  }

  class URL {
    #parts: Parts;
    #params: URLSearchParams | undefined;

    static {
      for (const part of JSON.parse(host('urlParts')) as UrlPart[]) {
        function get(this: URL): string {
          return this.#current()[part];
        }
        function set(this: URL, value: unknown): void {
          this.#change(part as Exclude<UrlPart, 'origin'>, text(value));
        }
        // biome-ignore lint/complexity/noThisInStatic: a bundler may rename the class, which is not bound yet.
        Object.defineProperty(this.prototype, part, {
          get,
          set: part === 'origin' ? undefined : set,
          enumerable: true,
          configurable: true,
        });
      }
    }

    constructor(input: unknown, base?: unknown) {
      this.#parts = parse(input, base);
    }

    static canParse(input: unknown, base?: unknown): boolean {
      return host('parseUrl', text(input), optional(base)) !== undefined;
    }

    static parse(input: unknown, base?: unknown): URL | null {
      return URL.canParse(input, base) ? new URL(input, base) : null;
    }

    get searchParams(): URLSearchParams {
      this.#params ??= new URLSearchParams(this.#parts.search);
      return this.#params;
    }

    get [Symbol.toStringTag](): string {
      return 'URL';
    }

    toString(): string {
      return this.#current().href;
    }

    toJSON(): string {
      return this.#current().href;
    }

    #current(): Parts {
      if (this.#params && changed.has(this.#params)) {
        this.#parts = JSON.parse(host('changeUrl', this.#parts.href, 'search', this.#params.toString()));
        changed.delete(this.#params);
      }
      return this.#parts;
    }

    #change(part: Exclude<UrlPart, 'origin'>, value: string): void {
      const { href } = this.#current();
      this.#parts = part === 'href' ? parse(value) : JSON.parse(host('changeUrl', href, part, value));
      if (this.#params && (part === 'href' || part === 'search')) reset(this.#params, this.#parts.search);
    }
  }

  return { URL, URLSearchParams };
}
