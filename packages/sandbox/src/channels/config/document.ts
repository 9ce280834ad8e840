import { isUtf8 } from 'node:buffer';
import { isDeepStrictEqual } from 'node:util';
import { isObject, type JsonObject, Snapshot, SnapshotError } from '@yeow/frames';
import type * as Yaml from 'yaml';
import { loadLibrary } from '../../library.ts';
import { jsonMistake } from './json-mistake.ts';
import { patched } from './merge.ts';

export type Format = 'yaml' | 'json';

/** Aliases can make a value far larger than its file. */
const MAX_VALUE_BYTES = 16 * 2 ** 20;

/** For the mistakes that the library words for programmers. */
const PLAIN_WORDS: Partial<Record<Yaml.ErrorCode, string>> = {
  MULTIPLE_DOCS: 'A second document starts here. Remove the ---',
  NON_STRING_KEY: 'A key must be plain text. If a value starts with { or [, put it in quotes',
  TAG_RESOLVE_FAILED: 'Text that starts with ! must be in quotes',
};

interface LoneMarks {
  alias?: Yaml.Alias;
  readonly anchored: Set<Yaml.Node>;
}

/** A config file that parses. JSON is read as YAML too, once it has passed as JSON, to learn the line of each key. */
export class ConfigDocument {
  readonly value: JsonObject;
  readonly #yaml = loadLibrary<typeof Yaml>('yaml');
  readonly #name: string;
  readonly #format: Format;
  readonly #text: string;
  readonly #lines = new this.#yaml.LineCounter();
  readonly #tree: Yaml.Document;

  /** Throws the first mistake, with `name` and the line. */
  constructor(name: string, format: Format, bytes: Buffer) {
    this.#name = name;
    this.#format = format;
    if (!isUtf8(bytes) || bytes.includes(0)) throw new Error(`${name}: the file is not UTF-8. Save it as UTF-8.`);
    this.#text = bytes.toString();
    // The library takes a lone CR for part of the line, so one comment could hide the whole file.
    const text = this.#text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
    this.#tree = this.#yaml.parseDocument(format === 'json' ? text.replaceAll('\t', ' ') : text, {
      lineCounter: this.#lines,
      prettyErrors: false,
      stringKeys: true,
      merge: format === 'yaml',
      // Its own check takes quadratic time, and does not name the key.
      uniqueKeys: false,
    });
    const mistake = format === 'json' ? jsonMistake(text) : yamlMistake(this.#tree);
    if (mistake) throw this.#mistakeAt(mistake.pos[0], `not valid ${format.toUpperCase()}: ${mistake.message}`);
    this.#refuseSilentLoss();
    this.#refuseLoneMarks();
    this.value = this.#read(text);
  }

  /** The file and line of a key or, if the file lacks it, of the nearest key around it. */
  placeOf(keys: readonly string[]): string {
    for (let depth = keys.length; depth > 0; depth--) {
      const parent = this.#tree.getIn(keys.slice(0, depth - 1), true);
      const node = this.#yaml.isMap(parent)
        ? parent.items.find(({ key }) => String(key) === keys[depth - 1])?.key
        : this.#tree.getIn(keys.slice(0, depth), true);
      if (this.#yaml.isNode(node) && node.range) return this.#place(node.range[0]);
    }
    return this.#name;
  }

  /** The file with `changes` made. A section that it lacks is written out whole, from `current`. */
  withChanges(changes: JsonObject, current: JsonObject): Buffer {
    const indent = /^[ \t]+(?=[^\s#])/m.exec(this.#text)?.[0] ?? '  ';
    const tree = this.#tree.clone();
    const root = this.#yaml.isMap(tree.contents) ? tree.contents : undefined;
    const map = root ?? new this.#yaml.YAMLMap(tree.schema);
    if (!root) map.commentBefore = tree.contents?.comment;
    tree.contents = map;
    this.#patch(tree, map, changes, current);
    const { alias, anchored } = this.#loneMarks(tree);
    if (alias) throw this.#mistakeIn(alias, `not saved, since *${alias.source} needs a value that would be removed`);
    for (const scalar of anchored) scalar.anchor = undefined;
    const text =
      this.#format === 'json'
        ? `${JSON.stringify(tree.toJS(), null, indent)}\n`
        : tree.toString({ indent: indent.length, lineWidth: 0, flowCollectionPadding: false });
    const bom = this.#text.startsWith('\uFEFF') ? '\uFEFF' : '';
    return Buffer.from(bom + text.replaceAll('\n', this.#text.includes('\r\n') ? '\r\n' : '\n'));
  }

  #patch(tree: Yaml.Document, map: Yaml.YAMLMap, changes: JsonObject, current: JsonObject): void {
    const pairs = new Map(map.items.map((pair) => [String(pair.key), pair]));
    for (const [key, change] of Object.entries(changes)) {
      const pair = pairs.get(key);
      const [old, now] = [pair?.value, current[key]];
      if (change === null) map.delete(key);
      else if (isObject(change) && this.#yaml.isMap(old)) this.#patch(tree, old, change, isObject(now) ? now : {});
      else if (!this.#yaml.isNode(old) || !isDeepStrictEqual(old.toJSON(), change)) {
        const node = tree.createNode(patched(now, change));
        if (this.#yaml.isNode(old) && !this.#yaml.isAlias(old)) {
          Object.assign(node, { comment: old.comment, commentBefore: old.commentBefore, anchor: old.anchor });
        }
        if (pair) pair.value = node;
        else map.items.push(tree.createPair(key, node));
      }
    }
  }

  /** Parsers pass over a key that is given twice, and round a long number, such as an account's id. */
  #refuseSilentLoss(): void {
    this.#yaml.visit(this.#tree, {
      Map: (_, { items }) => {
        const seen = new Set<string>();
        for (const { key } of items as Yaml.Pair<Yaml.ParsedNode>[]) {
          if (seen.has(String(key))) throw this.#mistakeIn(key, `"${key}" is given twice. Remove one`);
          seen.add(String(key));
        }
      },
      Scalar: (_, scalar) => {
        const { value, source = '' } = scalar;
        const isWhole = /^([-+]?\d+|0[xo]\w+)$/.test(source);
        if (typeof value !== 'number' || (isWhole ? Number.isSafeInteger(value) : Number.isFinite(value))) return;
        const problem = isWhole ? 'is too long for a number' : 'is not a finite number';
        throw this.#mistakeIn(scalar, `${source.slice(0, 40)} ${problem}. Put it in quotes`);
      },
    });
  }

  /** Chat text often starts with one: `&aHello world` would silently read as `world`. */
  #refuseLoneMarks(): void {
    const { alias, anchored } = this.#loneMarks(this.#tree);
    const [scalar] = anchored;
    const remedy = 'If it is text, put it in quotes';
    if (alias) throw this.#mistakeIn(alias, `*${alias.source} names no anchor. ${remedy}`);
    if (scalar) throw this.#mistakeIn(scalar, `&${scalar.anchor} is an anchor that nothing uses. ${remedy}`);
  }

  /** The first alias that names no anchor, and the scalars whose anchor no alias names. */
  #loneMarks(tree: Yaml.Document): LoneMarks {
    const byAnchor = new Map<string, Yaml.Node>();
    const marks: LoneMarks = { anchored: new Set() };
    this.#yaml.visit(tree, {
      Value: (_, node) => {
        if (node.anchor) byAnchor.set(node.anchor, node);
        if (node.anchor && this.#yaml.isScalar(node)) marks.anchored.add(node);
      },
      Alias: (_, alias) => {
        const node = byAnchor.get(alias.source);
        if (node) marks.anchored.delete(node);
        else marks.alias ??= alias;
      },
    });
    return marks;
  }

  #read(text: string): JsonObject {
    let value: unknown;
    try {
      const parsed: unknown = this.#format === 'json' && text.trim() ? JSON.parse(text) : this.#tree.toJS();
      value = new Snapshot(MAX_VALUE_BYTES, undefined, 'the limit for a config').value(parsed ?? {});
    } catch (error) {
      throw new Error(
        `${this.#name}: ${error instanceof SnapshotError ? error.explanation : (error as Error).message}.`,
      );
    }
    if (!isObject(value)) throw this.#mistakeAt(0, 'the file must hold keys with values, not a list or a lone value');
    return value as JsonObject;
  }

  #mistakeIn({ range }: Yaml.Node, problem: string): Error {
    return this.#mistakeAt(range?.[0] ?? 0, problem);
  }

  #mistakeAt(offset: number, problem: string): Error {
    return new Error(`${this.#place(offset)}: ${problem}.`);
  }

  #place(offset: number): string {
    return `${this.#name}, line ${this.#lines.linePos(offset).line}`;
  }
}

function yamlMistake({ errors, warnings }: Yaml.Document): { message: string; pos: [number, number] } | undefined {
  const first = errors[0] ?? warnings[0];
  return first && { message: PLAIN_WORDS[first.code] ?? first.message, pos: first.pos };
}
