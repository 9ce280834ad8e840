/** What a client takes in a string without quotes. */
export const BARE = /[\w.+-]*/y;

/** Why an argument cannot be read. It is no `Error`: most are thrown while trying overloads, and need no stack. */
export class Mistake {
  /** Where in the line. */
  readonly at: number;
  /** A sentence. Without one, the message says what the type of the argument expects. */
  readonly problem: string | undefined;

  constructor(at: number, problem?: string) {
    this.at = at;
    this.problem = problem;
  }
}

/** A cursor in a command line. */
export class Reader {
  readonly line: string;
  at: number;

  constructor(line: string, at = 0) {
    this.line = line;
    this.at = at;
  }

  get next(): string | undefined {
    return this.line[this.at];
  }

  get isAtBreak(): boolean {
    return this.next === undefined || this.next === ' ';
  }

  /** Passes `text` if it comes next. */
  skip(text: string): boolean {
    const isNext = this.line.startsWith(text, this.at);
    if (isNext) this.at += text.length;
    return isNext;
  }

  skipSpaces(): void {
    while (this.next === ' ') this.at++;
  }

  /** Passes what a sticky pattern matches here, which may be nothing. */
  take(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    const text = pattern.exec(this.line)?.[0] ?? '';
    this.at += text.length;
    return text;
  }

  /** Up to the next space. */
  word(): string {
    return this.take(/[^ ]*/y);
  }

  /** Bare, or in either kind of quotes, where a backslash escapes that quote and itself. */
  string(): string {
    const start = this.at;
    const quote = this.next;
    if (quote !== '"' && quote !== "'") return this.take(BARE);
    let text = '';
    for (this.at++; !this.skip(quote); this.at++) {
      if (this.skip('\\') && this.next !== quote && this.next !== '\\') {
        throw new Mistake(start, `a backslash can only stand before ${quote} or another backslash`);
      }
      if (this.next === undefined) throw new Mistake(start, `the closing ${quote} is missing`);
      text += this.next;
    }
    return text;
  }

  /** Reads `key=value` pairs up to `]`. The opening bracket has been passed, and `readValue` passes each value. */
  pairs(readValue: (key: string, keyAt: number) => void): void {
    for (this.skipSpaces(); !this.skip(']'); this.skipSpaces()) {
      const keyAt = this.at;
      const key = this.string();
      if (key === '') throw new Mistake(keyAt, 'expected a name or the closing ]');
      this.skipSpaces();
      if (!this.skip('=')) throw new Mistake(this.at, `expected = after ${quoted(key)}`);
      this.skipSpaces();
      readValue(key, keyAt);
      this.skipSpaces();
      if (!this.skip(',') && this.next !== ']') throw new Mistake(this.at, `expected , or ] after the value of ${key}`);
    }
  }
}

/** A number as a client reads it, which knows no exponent and no plus sign. */
export function decimalOf(text: string): number | undefined {
  const value = /^-?(\d+(\.\d*)?|\.\d+)$/.test(text) ? Number(text) : Number.NaN;
  // Adding zero turns -0 into 0.
  return Number.isFinite(value) ? value + 0 : undefined;
}

export const MIN_INTEGER = -(2 ** 31);
export const MAX_INTEGER = 2 ** 31 - 1;

export function integerOf(text: string): number | undefined {
  const value = text.includes('.') ? undefined : decimalOf(text);
  return value !== undefined && value >= MIN_INTEGER && value <= MAX_INTEGER ? value : undefined;
}

/** Typed text for a message, which stays short however long the line was. */
export function quoted(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40).toWellFormed()}…` : text}"`;
}
