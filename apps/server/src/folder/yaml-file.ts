import { isMap, isScalar, isSeq, LineCounter, type ParsedNode, parseDocument, visit } from 'yaml';
import { StartError } from './start-error.ts';

/** A value, and where in the text it or its key starts. */
export interface Item {
  readonly node: ParsedNode | null;
  readonly offset: number;
}

/** A YAML file of text, lists and sections, read so that each mistake names its line. What is left blank is empty. */
export class YamlFile {
  readonly root: Item;
  readonly #file: string;
  readonly #lineCounter = new LineCounter();

  constructor(file: string, text: string) {
    this.#file = file;
    const options = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false } as const;
    const document = parseDocument(text, { ...options, lineCounter: this.#lineCounter });
    const quoteIt = 'A value that starts with * or ! needs quotes around it.';
    // An unknown tag only warns, and would turn "!homes.set" into nothing.
    const [mistake] = [...document.errors, ...document.warnings];
    if (mistake) {
      const [offset] = mistake.pos;
      const advice = /[*!]/.test(text[offset] ?? '') ? quoteIt : 'Correct it at or just above that line.';
      const cause = mistake.code === 'MULTIPLE_DOCS' ? 'a second document starts here' : mistake.message;
      throw this.error({ offset }, `not valid YAML (${cause}). ${advice}`);
    }
    visit(document, {
      Alias: (_, { range }) => {
        throw this.error({ offset: range?.[0] ?? 0 }, `YAML aliases are not read. ${quoteIt}`);
      },
    });
    this.root = { node: document.contents, offset: document.contents?.range[0] ?? 0 };
  }

  error({ offset }: Pick<Item, 'offset'>, problem: string): StartError {
    return new StartError(`${this.#file}:${this.#lineCounter.linePos(offset).line}: ${problem}`);
  }

  text(item: Item): string {
    if (isScalar(item.node)) return String(item.node.value ?? '').trim();
    throw this.error(item, 'expected one value here, with no ": " or "- " within it.');
  }

  /** A lone value is a list of one. */
  list(item: Item | undefined): Item[] {
    if (!item || isBlank(item)) return [];
    if (!isSeq(item.node)) return [item];
    return item.node.items.map((node) => ({ node, offset: node.range[0] })).filter((each) => !isBlank(each));
  }

  /** A section's values, under the keys that `normal` makes of those written. */
  byKey(section: Item | undefined, normal: (key: string, item: Item) => string): Map<string, Item> {
    const items = new Map<string, Item>();
    if (!section || isBlank(section)) return items;
    if (!isMap(section.node)) throw this.error(section, 'expected "key: value" lines here.');
    for (const { key: keyNode, value } of section.node.items) {
      const item = { node: value, offset: keyNode.range[0] };
      const key = normal(this.text({ ...item, node: keyNode }), item);
      if (items.has(key)) throw this.error(item, `${JSON.stringify(key)} is given twice. Keep only one.`);
      items.set(key, item);
    }
    return items;
  }

  /** A section that may have these keys and no others, in any letter case. */
  fields<Key extends string>(section: Item, keys: readonly Key[]): Partial<Record<Key, Item>> {
    const items = this.byKey(section, (written, item) => {
      const key = keys.find((known) => known === written.toLowerCase());
      if (key) return key;
      const problem = `${JSON.stringify(written)} is not one of the keys here: ${keys.join(', ')}.`;
      throw this.error(item, `${problem} Check its spelling and indentation.`);
    });
    return Object.fromEntries(items) as Partial<Record<Key, Item>>;
  }

  hasAnyKey({ node }: Item, keys: readonly string[]): boolean {
    return isMap(node) && keys.some((key) => node.has(key));
  }
}

function isBlank({ node }: Item): boolean {
  return (
    node === null ||
    (isScalar(node) && (!node.value || (node.type === 'PLAIN' && /^(~|null)$/.test(String(node.value)))))
  );
}
