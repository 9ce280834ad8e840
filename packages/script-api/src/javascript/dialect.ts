import type { Node, RecordNode } from '../describe/types.ts';

type Form = Exclude<Node['kind'], 'optional' | 'nullable' | 'either' | 'enum' | 'facade' | 'record'>;

/** What the classes need to know of the language that calls them. Python's objects stand for JavaScript's. */
export interface Dialect {
  /** What errors call each form of value. */
  readonly forms: Readonly<Record<Form, string>>;
  formOf(record: RecordNode): string;
  /** For an error, a value that is no string, list, function or facade. */
  show(value: unknown): string;
  /** Of a script's function or generator. */
  identityOf(given: object): unknown;
  codeOf(given: (...args: never[]) => unknown): string;
}

export const withArticle = (name: string): string => `${/^[AEIOU]/.test(name) ? 'an' : 'a'} ${name}`;

const sourceOf = Function.prototype.toString;

export const JAVASCRIPT: Dialect = {
  forms: {
    string: 'a string',
    boolean: 'true or false',
    number: 'a finite number',
    integer: 'a finite number',
    list: 'an array',
    iterator: 'an iterator',
    map: 'an object',
    callback: 'a function',
    generator: 'what a generator function returns',
    promise: 'a promise',
    nothing: 'nothing',
    json: 'plain data, an Entity, a Dimension or an ItemStack',
  },
  formOf: ({ name }) => withArticle(name),
  show: (value) => (typeof value === 'object' && value !== null ? 'an object' : String(value)),
  identityOf: (given) => given,
  codeOf: (given) => `${given.name} ${sourceOf.call(given)}`,
};
