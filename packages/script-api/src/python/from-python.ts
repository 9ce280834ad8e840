/** From the JSON of Python's arguments to those that a JavaScript script would pass. The classes then check them. */
import type { Node, RecordNode } from '../describe/types.ts';
import { type Loan, PYTHON } from './dialect.ts';
import { snakeCase } from './names.ts';
import { coordinatesIn, unwrapped } from './operations.ts';

/** The only key of an object that stands for what JSON cannot hold. */
const MARK = '\0';

type Reference =
  | readonly ['object' | 'generator', id: number]
  | readonly ['function', id: number, code: string]
  | readonly ['other', description: string];

/** Turns Python's references into JavaScript's values. */
export interface Referents {
  objectOf(id: number): unknown;
  functionOf(loan: Loan, params: readonly Node[]): unknown;
  generatorOf(loan: Loan): unknown;
}

/** Python writes numbers that JSON lacks, and whole ones that a double would round. */
const MAYBE_ODD = /NaN|Infinity|(?<![.\d])\d{16}/;
const STRING_OR_NUMBER = /"(?:\\.|[^"\\])*"|NaN|-?Infinity|-?\d[\d.e+-]*/g;

export function parseArguments(text: string): unknown[] {
  if (text === '') return [];
  return JSON.parse(MAYBE_ODD.test(text) ? text.replace(STRING_OR_NUMBER, withoutOddity) : text);
}

function withoutOddity(token: string): string {
  const other = (description: string): string => JSON.stringify({ [MARK]: ['other', description] });
  if (/^-?[NI]/.test(token)) return other(PYTHON.show(Number(token)));
  return /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? other(PYTHON.show(BigInt(token))) : token;
}

/** `label` is what an error calls the callee. */
export function fromPython(referents: Referents, label: string, wanted: Node, value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const type = unwrapped(wanted);
  const convert = (part: Node, item: unknown): unknown => fromPython(referents, label, part, item);
  if (Array.isArray(value)) {
    if (type.kind === 'json') return value.map((item) => convert(type, item));
    const list = optionOf(type, 'list');
    if (list?.kind === 'list') return value.map((item) => convert(list.of, item));
    const coordinates = coordinatesIn(type);
    if (!coordinates) return Symbol('a list or tuple');
    const axes = Object.entries(coordinates.fields());
    if (axes.length !== value.length) return Symbol(`${value.length} values`);
    return Object.fromEntries(axes.map(([axis, part], index) => [axis, convert(part, value[index])]));
  }
  if (MARK in value && Array.isArray(value[MARK])) return resolve(referents, type, value[MARK] as unknown as Reference);
  if (type.kind === 'map' || type.kind === 'json') {
    const part = type.kind === 'map' ? type.of : type;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, convert(part, item)]));
  }
  const record = optionOf(type, 'record');
  if (record?.kind !== 'record') return value;
  const { byKey, isStrict } = keysOf(record);
  const copy: Record<string, unknown> = {};
  for (const key in value) {
    const field = byKey.get(key);
    if (field) copy[field.name] = convert(field.type, Reflect.get(value, key));
    else if (isStrict) throw unknownKey(label, record, key);
  }
  return copy;
}

const optionOf = (type: Node, kind: Node['kind']): Node | undefined =>
  type.kind === 'either' ? type.of.find((option) => option.kind === kind) : type;

function resolve(referents: Referents, type: Node, reference: Reference): unknown {
  switch (reference[0]) {
    case 'object':
      return referents.objectOf(reference[1]);
    case 'function': {
      const params = type.kind === 'callback' ? Object.values(type.params) : [];
      return referents.functionOf({ loan: reference[1], code: reference[2] }, params);
    }
    case 'generator':
      return type.kind === 'generator' ? referents.generatorOf({ loan: reference[1] }) : Symbol('an iterator');
    default:
      // A symbol has no form that any type takes.
      return Symbol(reference[1]);
  }
}

interface Keys {
  readonly byKey: ReadonlyMap<string, { readonly name: string; readonly type: Node }>;
  /** Where a field may be left out, a misspelt one would go unnoticed. Elsewhere, a richer dict will do. */
  readonly isStrict: boolean;
}

const known = new Map<RecordNode, Keys>();

function keysOf(record: RecordNode): Keys {
  const found = known.get(record);
  if (found) return found;
  const fields = Object.entries<Node>(record.fields());
  const lacked = record.lacks.map((name): [string, Node] => [name, { kind: 'nothing' }]);
  // A dict, unlike a call, can have `from` or `with` as it is.
  const spellings = (name: string): string[] => [snakeCase(name), snakeCase(name).replace(/_$/, '')];
  const keys: Keys = {
    byKey: new Map(
      [...fields, ...lacked].flatMap(([name, type]) => spellings(name).map((key) => [key, { name, type }])),
    ),
    isStrict: fields.some(([, { kind }]) => kind === 'optional'),
  };
  known.set(record, keys);
  return keys;
}

function unknownKey(label: string, { name, fields }: RecordNode, key: string): TypeError {
  const keys = Object.keys(fields()).map(snakeCase).join(', ');
  return new TypeError(`${label}: ${name} has no ${JSON.stringify(key.slice(0, 40))}. It has ${keys}.`);
}
