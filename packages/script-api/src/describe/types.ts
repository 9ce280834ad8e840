/** The types of a description. Each language's binding checks and converts values by them, and writes its typings. */
export type Node =
  | { readonly kind: 'string' | 'number' | 'integer' | 'boolean' | 'nothing' | 'generator' | 'json' }
  | { readonly kind: 'list' | 'iterator' | 'map' | 'optional' | 'nullable' | 'promise'; readonly of: Node }
  | { readonly kind: 'either'; readonly of: readonly Node[] }
  | { readonly kind: 'facade'; readonly name: string }
  | { readonly kind: 'callback'; readonly params: Fields }
  | EnumNode
  | RecordNode;

export interface EnumNode {
  readonly kind: 'enum';
  readonly name: string;
  readonly members: Readonly<Record<string, string | number>>;
}

export interface RecordNode {
  readonly kind: 'record';
  readonly name: string;
  /** A function, so that a record can contain itself. */
  readonly fields: () => Fields;
  /** Bedrock's fields that we lack. Giving one throws. */
  readonly lacks: readonly string[];
}

/** `T` is the value as a facade's logic has it. `value` is never set. */
export type Type<T = unknown> = Node & { readonly value?: () => T };
export type Fields = Readonly<Record<string, Type>>;
export type ValueOf<T extends Type> = ReturnType<NonNullable<T['value']>>;
export type Values<F extends Fields> = {
  -readonly [K in keyof F as undefined extends ValueOf<F[K]> ? never : K]: ValueOf<F[K]>;
} & { -readonly [K in keyof F as undefined extends ValueOf<F[K]> ? K : never]?: ValueOf<F[K]> };

/** All that a facade's logic knows of one of its objects. A binding wraps it in the class that it names. */
export interface Handle {
  readonly facade: string;
}

/** A script's function. */
export interface Callback<Args extends object = object> {
  /** Equal for one function, so that `unsubscribe` finds it. */
  readonly identity: unknown;
  /** Equal for all closures of one piece of code. */
  readonly code: string;
  call(args: Args): void;
}

/** A script's generator. */
export interface Steps {
  readonly identity: unknown;
  /** Returns whether there is more. */
  step(): boolean;
}

export const words = (text = ''): string[] => text.split(/\s+/).filter((word) => word !== '');

export const string: Type<string> = { kind: 'string' };
/** Finite. */
export const number: Type<number> = { kind: 'number' };
/** Takes any finite number, and drops its fraction. */
export const integer: Type<number> = { kind: 'integer' };
export const boolean: Type<boolean> = { kind: 'boolean' };
export const nothing: Type<void> = { kind: 'nothing' };
export const generator: Type<Steps> = { kind: 'generator' };
/** Data that only the game checks. Its keys are spelled alike in every language. */
export const json: Type<unknown> = { kind: 'json' };

export const list = <T>(of: Type<T>): Type<readonly T[]> => ({ kind: 'list', of });
/** A result that is made as the script goes through it. */
export const iterator = <T>(of: Type<T>): Type<IteratorObject<T>> => ({ kind: 'iterator', of });
/** With strings for keys. */
export const map = <T>(of: Type<T>): Type<Readonly<Record<string, T>>> => ({ kind: 'map', of });
/** A script may give `null` for it too. */
export const optional = <T>(of: Type<T>): Type<T | undefined> => ({ kind: 'optional', of });
export const nullable = <T>(of: Type<T>): Type<T | null> => ({ kind: 'nullable', of });
export const promise = <T>(of: Type<T>): Type<Promise<T>> => ({ kind: 'promise', of });

/** A value is taken as the first of these whose outer form it has. */
export const either = <T extends Type[]>(...of: T): Type<ValueOf<T[number]>> => ({ kind: 'either', of });

/** An object of that class or of a subclass. It goes by name, so that facades can refer to each other. */
export const instance = <H extends Handle>(name: string): Type<H> => ({ kind: 'facade', name });

export const callback = <F extends Fields>(params: F): Type<Callback<Values<F>>> => ({ kind: 'callback', params });

export function enumeration<const M extends EnumNode['members']>(
  name: string,
  members: M,
): EnumNode & Type<M[keyof M]> & { readonly members: M } {
  return { kind: 'enum', name, members };
}

/** Plain data, which is copied as it crosses. Any object with these fields will do. */
export function record<F extends Fields>(name: string, fields: F | (() => F), lacks?: string): Type<Values<F>> {
  return { kind: 'record', name, fields: typeof fields === 'function' ? fields : () => fields, lacks: words(lacks) };
}
