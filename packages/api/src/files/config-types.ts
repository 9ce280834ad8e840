/** A JSON Schema (draft 7). The keywords named here shape the config's type; others, such as `minimum`, only check. */
export interface ConfigSchema {
  /** The kind of value, or a list of the kinds allowed. */
  readonly type?: keyof Kinds<unknown> | readonly (keyof Kinds<unknown>)[];
  /** The values allowed. */
  readonly enum?: readonly unknown[];
  /** The keys of a section. */
  readonly properties?: { readonly [key: string]: ConfigSchema };
  /** The keys that must have a value, from the file or the defaults. Without this list, all must. */
  readonly required?: readonly string[];
  /** The values under keys that the operator chooses, or false to refuse any key that is not in `properties`. */
  readonly additionalProperties?: ConfigSchema | boolean;
  /** The items of a list. */
  readonly items?: ConfigSchema;
  /** Any other keyword of JSON Schema. */
  readonly [keyword: string]: unknown;
}

/** The type of the values that a schema allows. */
export type ConfigOf<Schema> = Schema extends { enum: readonly (infer Value)[] }
  ? Value
  : Schema extends { type: infer Type }
    ? Kinds<Schema>[(Type extends readonly (infer Each)[] ? Each : Type) & keyof Kinds<unknown>]
    : unknown;

interface Kinds<Schema> {
  string: string;
  number: number;
  integer: number;
  boolean: boolean;
  null: null;
  array: readonly (Schema extends { items: infer Item } ? ConfigOf<Item> : unknown)[];
  object: Schema extends { properties: infer Keys }
    ? Section<Keys, Schema extends { required: readonly (infer Key)[] } ? Key : keyof Keys>
    : { readonly [key: string]: Schema extends { additionalProperties: infer Value } ? ConfigOf<Value> : unknown };
}

type Section<Keys, Needed> = { readonly [Key in keyof Keys & Needed]: ConfigOf<Keys[Key]> } & {
  readonly [Key in Exclude<keyof Keys, Needed>]?: ConfigOf<Keys[Key]>;
};

/** Some of a config's keys, at any depth, with new values. Null takes a key out of the file. */
export type ConfigChanges<Value> = Value extends readonly unknown[]
  ? Value
  : Value extends object
    ? { readonly [Key in keyof Value]?: ConfigChanges<Value[Key]> | null }
    : Value;
