import { type Fields, type Handle, type Type, type Values, words } from './types.ts';

interface Described {
  /** One or two sentences for the typings. */
  readonly doc: string;
  /** It works when the subject is gone. */
  readonly lasts?: boolean;
  /** The method or setter changes the world, so it throws in a before handler. */
  readonly changesWorld?: boolean;
}

export interface Property<Self = never> extends Described {
  readonly kind: 'property';
  readonly type: Type;
  readonly get: (self: Self) => unknown;
  readonly set?: ((self: Self, value: never) => void) | undefined;
}

export interface Method<Self = never> extends Described {
  readonly kind: 'method';
  /** In their order. */
  readonly params: Fields;
  readonly result: Type;
  /** For typings: the result is of the subclass whose static of this name equals the first argument. */
  readonly chosenBy?: string;
  /** A result that is `self` gives the script the very object that it called. */
  readonly call: (self: Self, args: never) => unknown;
}

export type Member<Self = never> = Property<Self> | Method<Self>;
export type Members<Self = never> = Readonly<Record<string, Member<Self>>>;

/** A class that scripts see: its description and its logic. Bindings, typings and the manual's table derive from it. */
export interface Facade<Self = never> {
  readonly name: string;
  readonly doc: string;
  readonly extends?: Facade;
  /** Without it, scripts cannot make one. */
  readonly create?: Method<undefined>;
  readonly members: Members<Self>;
  readonly statics?: Members<undefined>;
  /** Bedrock's members that we lack. Each throws, naming itself. */
  readonly lacks: readonly string[];
  /** Scripts get one object per key, for as long as its subject is there. Subclasses inherit it. */
  readonly key?: (self: Self) => string;
  /** Asked before each member that does not last: the error to throw if the subject is gone. Subclasses inherit it. */
  readonly gone?: (self: Self) => Error | undefined;
}

export function facade<Self extends Handle>(spec: Omit<Facade<Self>, 'lacks'> & { readonly lacks?: string }): Facade {
  return { ...spec, lacks: words(spec.lacks) };
}

/** Declares members over one type of handle. That of a constructor or a static member is `undefined`. */
export function membersOf<Self>() {
  /** With `set`, it is state of the object alone, such as an item's amount. */
  function property<T>(
    doc: string,
    type: Type<T>,
    get: (self: Self) => NoInfer<T>,
    set?: (self: Self, value: NoInfer<T>) => void,
  ): Property<Self> {
    return { kind: 'property', doc, type, get, set };
  }

  function method<P extends Fields, T>(
    doc: string,
    params: P,
    result: Type<T>,
    call: (self: Self, args: Values<P>) => NoInfer<T>,
  ): Method<Self> {
    return { kind: 'method', doc, params, result, call };
  }

  /** A method that changes the world. */
  const action: typeof method = (...spec) => changing(method(...spec));
  return { property, method, action };
}

/** What calling it, or reading it, gives. */
export const resultOf = (member: Member): Type => (member.kind === 'method' ? member.result : member.type);

export const changing = <M extends Member>(member: M): M => ({ ...member, changesWorld: true });
export const lasting = <M extends Member>(member: M): M => ({ ...member, lasts: true });
export const chosenBy = <M extends Method>(name: string, method: M): M => ({ ...method, chosenBy: name });
