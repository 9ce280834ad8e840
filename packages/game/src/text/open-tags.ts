import type { TagToken } from './tokens.ts';

/** One way to start a tag, such as `color` or `color:red`, and the open tags that start so. */
interface Prefix {
  readonly depths: number[];
  readonly longer: Map<string, Prefix>;
}

/**
 * The stack of tags still open, each with a value. It is indexed by name and leading arguments, so that a closing
 * tag finds its match, or that it has none, without a walk down the stack.
 */
export class OpenTags<Value> {
  readonly #stack: { readonly value: Value; readonly prefixes: readonly Prefix[] }[] = [];
  readonly #names = new Map<string, Prefix>();

  get innermost(): Value | undefined {
    return this.#stack.at(-1)?.value;
  }

  open(tag: TagToken, value: Value): void {
    const prefixes = this.#prefixesOf(tag);
    for (const prefix of prefixes) prefix.depths.push(this.#stack.length);
    this.#stack.push({ value, prefixes });
  }

  /** Closes the innermost tag that starts like `tag`, and all opened since. False if there is none. */
  close(tag: TagToken): boolean {
    const depth = this.#prefixesOf(tag).at(-1)?.depths.at(-1);
    if (depth !== undefined) this.#closeFrom(depth);
    return depth !== undefined;
  }

  closeAll(): void {
    this.#closeFrom(0);
  }

  #closeFrom(depth: number): void {
    for (const { prefixes } of this.#stack.splice(depth)) {
      for (const prefix of prefixes) prefix.depths.pop();
    }
  }

  #prefixesOf({ name, args }: TagToken): Prefix[] {
    let level = this.#names;
    return [name, ...args].map((part) => {
      const prefix = level.get(part) ?? { depths: [], longer: new Map() };
      level.set(part, prefix);
      level = prefix.longer;
      return prefix;
    });
  }
}
