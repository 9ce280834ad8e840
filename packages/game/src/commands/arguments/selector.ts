import type { Subject } from '../../entities/index.ts';
import { Mistake, quoted, type Reader } from '../syntax/reader.ts';
import type { Scene } from './kind.ts';
import { BEDROCK_OPTIONS, JAVA_OPTIONS } from './selector-options.ts';

export type Axis = 'x' | 'y' | 'z';

export interface Selector {
  readonly isSelf: boolean;
  /** Whether it can match more than players. */
  takesEntities: boolean;
  /** The only type that it matches, if it names one. */
  type?: string;
  limit: number;
  sort: 'nearest' | 'furthest' | 'random' | 'arbitrary';
  /** Where it measures from, given the origin's coordinate. */
  readonly point: Partial<Record<Axis, (origin: number) => number>>;
  readonly size: Partial<Record<Axis, number>>;
  distance?: { readonly min: number; readonly max: number };
  readonly filters: ((subject: Subject, scene: Scene) => boolean)[];
}

const BASES: Readonly<Record<string, Pick<Selector, 'takesEntities' | 'limit' | 'sort'>>> = {
  '@a': { takesEntities: false, limit: Infinity, sort: 'arbitrary' },
  '@e': { takesEntities: true, limit: Infinity, sort: 'arbitrary' },
  '@n': { takesEntities: true, limit: 1, sort: 'nearest' },
  '@p': { takesEntities: false, limit: 1, sort: 'nearest' },
  '@r': { takesEntities: false, limit: 1, sort: 'random' },
  '@s': { takesEntities: true, limit: 1, sort: 'arbitrary' },
};
export const SELECTORS = Object.keys(BASES);

/** Those that a client knows. */
export const OPTIONS = [...JAVA_OPTIONS.keys()];

const NEGATABLE = ['name', 'gamemode', 'm', 'tag', 'type'];

/** Reads from the `@` on. Which option may stand where, and how often, is as a client has it. */
export function readSelector(reader: Reader): Selector {
  const start = reader.at;
  const head = reader.take(/@\w*/y).toLowerCase();
  const base = BASES[head];
  if (!base) throw new Mistake(start + 1, `${quoted(head)} is none of ${SELECTORS.join(', ')}`);
  const selector: Selector = { ...base, isSelf: head === '@s', point: {}, size: {}, filters: [] };
  if (!reader.skip('[')) return selector;

  /** For each option so far, whether it was negated. */
  const seen = new Map<string, boolean>();
  reader.pairs((key, keyAt) => {
    const option = key.toLowerCase();
    const apply = JAVA_OPTIONS.get(option) ?? BEDROCK_OPTIONS.get(option);
    if (!apply) {
      throw new Mistake(keyAt, `the option ${quoted(key)} is not supported. These are: ${OPTIONS.join(', ')}`);
    }
    const isNegated = NEGATABLE.includes(option) && reader.skip('!');
    if (option !== 'tag' && seen.has(option) && !(isNegated && seen.get(option))) {
      throw new Mistake(keyAt, `${option} can be repeated only if each has a !`);
    }
    if (option === 'type' ? !base.takesEntities : selector.isSelf && (option === 'limit' || option === 'sort')) {
      throw new Mistake(keyAt, `${option} does not apply to ${head}`);
    }
    seen.set(option, isNegated);
    reader.skipSpaces();
    const valueAt = reader.at;
    const value = readValue(reader, option);
    const expected = apply(selector, value, isNegated);
    if (expected) throw new Mistake(valueAt, `${option} must be ${expected}, not ${quoted(value)}`);
  });
  return selector;
}

/** A tag needs no quotes for its colons, which scripts' tags often have. */
function readValue(reader: Reader, option: string): string {
  if (option === 'name' || (option === 'tag' && (reader.next === '"' || reader.next === "'"))) return reader.string();
  if (option === 'scores' && reader.next === '{') return reader.take(/[^}\]]*}?/y);
  const value = reader.take(/[^ ,\]]*/y);
  return option === 'tag' ? value : value.toLowerCase();
}
