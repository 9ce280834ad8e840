/** The high half and the low half, each signed. */
export type Long = readonly [high: number, low: number];

interface Values {
  byte: number;
  short: number;
  int: number;
  long: Long;
  float: number;
  double: number;
  string: string;
  byteArray: readonly number[];
  intArray: readonly number[];
  longArray: readonly Long[];
  list: List;
  compound: Compound;
}

export type TagType = keyof Values;
export type ValueOf<T extends TagType> = Values[T];

/** prismarine-nbt's representation, in types that narrow by `type`. */
export type Tag = { [T in TagType]: { readonly type: T; readonly value: Values[T] } }[TagType];
export type List =
  | { [T in TagType]: { readonly type: T; readonly value: readonly Values[T][] } }[TagType]
  | { readonly type: 'end'; readonly value: readonly never[] };

/** A key whose tag is undefined is not written. */
export interface Compound {
  [key: string]: Tag | undefined;
}

export interface Root {
  readonly type: 'compound';
  readonly name: string;
  readonly value: Compound;
}

/** The bytes are not NBT, or the value cannot be written as NBT. */
export class NbtError extends Error {}

export const tag = <T extends TagType>(type: T, value: Values[T]) => ({ type, value }) as Tag;

export const listTag = <T extends TagType>(type: T, value: readonly Values[T][]) =>
  ({ type: 'list', value: { type, value } }) as Tag;

/** Undefined if the key is missing or holds another type. */
export function field<T extends TagType>(from: Compound | undefined, key: string, type: T): Values[T] | undefined {
  const found = from?.[key];
  return found?.type === type ? (found.value as Values[T]) : undefined;
}

/** Empty if the key is missing or holds anything but a list of that type. */
export function listField<T extends TagType>(from: Compound | undefined, key: string, type: T): readonly Values[T][] {
  const list = field(from, key, 'list');
  return list?.type === type ? (list.value as readonly Values[T][]) : [];
}

export const longOf = (value: bigint): Long => [
  Number(BigInt.asIntN(32, value >> 32n)),
  Number(BigInt.asIntN(32, value)),
];

export const bigintOf = ([high, low]: Long): bigint => (BigInt(high) << 32n) | BigInt(low >>> 0);
