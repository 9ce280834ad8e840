import type { Facade } from './facade.ts';
import type { EnumNode, Type } from './types.ts';

export interface Constant {
  readonly doc: string;
  readonly type: Type;
  readonly value: unknown;
}

/** What one feature adds to a module that scripts import. Records need no listing: typings find them by their use. */
export interface Exports {
  /** A class comes after the one that it extends. */
  readonly facades?: readonly Facade[];
  readonly enums?: readonly EnumNode[];
  readonly constants?: Readonly<Record<string, Constant>>;
  readonly errors?: Readonly<Record<string, new (message: string) => Error>>;
}

export const constant = <T>(doc: string, type: Type<T>, value: NoInfer<T>): Constant => ({ doc, type, value });
