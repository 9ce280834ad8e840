/**
 * A shape describes a value once and yields three things: its TypeScript type, its JSON schema and its notation in
 * the reference. `Sent` is what a plugin may write; `Checked` is what a handler gets once defaults are filled in.
 */
export interface Shape<Sent = unknown, Checked = Sent> {
  readonly schema: Readonly<Record<string, unknown>>;
  readonly notation: string;
  /** Whether a field of this shape may be left out. */
  readonly optional?: boolean;
  /** Carries the two types. Never set. */
  readonly types?: { sent: Sent; checked: Checked };
}

export type Fields = Readonly<Record<string, Shape>>;
export type Sent<S extends Shape> = NonNullable<S['types']>['sent'];
export type Checked<S extends Shape> = NonNullable<S['types']>['checked'];

/** Turns the members that allow `undefined` into optional ones. */
type Loosen<T> = Flatten<
  { [K in keyof T as undefined extends T[K] ? never : K]: T[K] } & {
    [K in keyof T as undefined extends T[K] ? K : never]?: T[K];
  }
>;
type Flatten<T> = { -readonly [K in keyof T]: T[K] } & {};

export type SentFields<F extends Fields> = Loosen<{ [K in keyof F]: Sent<F[K]> }>;
export type CheckedFields<F extends Fields> = Loosen<{ [K in keyof F]: Checked<F[K]> }>;

export const string: Shape<string> = { schema: { type: 'string' }, notation: 'string' };
export const bool: Shape<boolean> = { schema: { type: 'boolean' }, notation: 'bool' };
export const number: Shape<number> = { schema: { type: 'number' }, notation: 'number' };

/** Takes any number and truncates it toward zero. */
export const int: Shape<number> = { schema: { type: 'number', truncate: true }, notation: 'int' };

/** The result of a task that only has an effect. Its handler returns nothing and the plugin gets `true`. */
export const done: Shape<true, void> = { schema: { const: true }, notation: 'true' };

/** Gives a shape the name that the reference knows it by. */
export function named<S extends Shape>(notation: string, shape: S): S {
  return { ...shape, notation };
}

/** Adds JSON schema limits, such as `maxLength`. */
export function limited<S extends Shape>(shape: S, limits: Record<string, unknown>): S {
  return { ...shape, schema: { ...shape.schema, ...limits } };
}

/** One of a fixed set of words, accepted in any letter case. */
export function choice<const Word extends string>(...words: Word[]): Shape<Word> {
  return { schema: { type: 'string', anyCase: words }, notation: words.join(' | ') };
}

export function list<S extends Shape>(item: S): Shape<Sent<S>[], Checked<S>[]> {
  const isChoice = item.notation.includes(' | ') && !/^\{.*\}$/.test(item.notation);
  return {
    schema: { type: 'array', items: item.schema },
    notation: `${isChoice ? `(${item.notation})` : item.notation}[]`,
  };
}

export function dictionary<S extends Shape>(value: S): Shape<Record<string, Sent<S>>, Record<string, Checked<S>>> {
  return { schema: { type: 'object', additionalProperties: value.schema }, notation: `{[key]: ${value.notation}}` };
}

/** Members that are not declared pass unchecked, as the contract asks. */
export function object<const F extends Fields>(fields: F): Shape<SentFields<F>, CheckedFields<F>> {
  const entries = Object.entries(fields);
  return {
    schema: {
      type: 'object',
      properties: Object.fromEntries(entries.map(([name, shape]) => [name, shape.schema])),
      required: entries.filter(([, shape]) => !shape.optional).map(([name]) => name),
    },
    notation: `{${entries.map(([name, shape]) => `${name}: ${shape.notation}`).join(', ')}}`,
  };
}

/**
 * Shapes of different JSON types merge into one schema, because each keyword applies to one type only. Unlike
 * `anyOf`, that reports the one thing that is wrong with a value.
 */
export function either<const S extends Shape[]>(...shapes: S): Shape<Sent<S[number]>, Checked<S[number]>> {
  return {
    schema: Object.assign({}, ...shapes.map(({ schema }) => schema), {
      type: shapes.flatMap(({ schema }) => schema.type),
    }),
    notation: shapes.map(({ notation }) => notation).join(' | '),
  };
}

export function nullable<S extends Shape>(shape: S): Shape<Sent<S> | null, Checked<S> | null> {
  return either(shape, { schema: { type: 'null' }, notation: 'null' } as Shape<null>);
}

/** Absent or null. */
export function optional<S extends Shape>(shape: S): Shape<Sent<S> | null | undefined, Checked<S> | null | undefined> {
  return { schema: nullable(shape).schema, notation: `${shape.notation}?`, optional: true };
}

/** Absent, null and `''` all become `value`. */
export function withDefault<S extends Shape>(
  shape: S,
  value: Checked<S>,
): Shape<Sent<S> | null | undefined, Checked<S>> {
  return {
    schema: { ...shape.schema, default: value },
    notation: `${shape.notation}? (${JSON.stringify(value)})`,
    optional: true,
  };
}
