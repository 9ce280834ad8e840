import type { Player } from '../../players/player.ts';
import { decimalOf, integerOf, Mistake, quoted, type Reader } from '../syntax/reader.ts';
import { GAME_MODES } from './plain.ts';

const SORTS = ['nearest', 'furthest', 'random', 'arbitrary'] as const;
const AXES = ['x', 'y', 'z', 'dx', 'dy', 'dz'] as const;
export const OPTIONS = ['name', 'distance', ...AXES, 'gamemode', 'tag', 'limit', 'sort', 'type'];

export interface Selector extends Partial<Record<(typeof AXES)[number], number>> {
  readonly isSelf: boolean;
  /** Whether a client thinks that it can match more than players. */
  takesEntities: boolean;
  limit: number;
  sort: (typeof SORTS)[number];
  distance?: { readonly min: number; readonly max: number };
  readonly filters: ((player: Player) => boolean)[];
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

/** Reads from the `@` on. Which option may stand where, and how often, is as a client has it. */
export function readSelector(reader: Reader): Selector {
  const start = reader.at;
  const head = reader.take(/@\w*/y).toLowerCase();
  const base = BASES[head];
  if (!base) throw new Mistake(start + 1, `${quoted(head)} is none of ${SELECTORS.join(', ')}`);
  const selector: Selector = { ...base, isSelf: head === '@s', filters: [] };
  if (!reader.skip('[')) return selector;

  /** For each option so far, whether it was negated. */
  const seen = new Map<string, boolean>();
  reader.pairs((key, keyAt) => {
    const option = key.toLowerCase();
    if (!OPTIONS.includes(option)) {
      throw new Mistake(keyAt, `the option ${quoted(key)} is not supported. These are: ${OPTIONS.join(', ')}`);
    }
    const isNegated = ['name', 'gamemode', 'tag', 'type'].includes(option) && reader.skip('!');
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
    const expected = apply(selector, option, value, isNegated);
    if (expected) throw new Mistake(valueAt, `${option} must be ${expected}, not ${quoted(value)}`);
  });
  return selector;
}

/** A tag needs no quotes for its colons, which scripts' tags often have. */
function readValue(reader: Reader, option: string): string {
  if (option === 'name' || (option === 'tag' && (reader.next === '"' || reader.next === "'"))) return reader.string();
  const value = reader.take(/[^ ,\]]*/y);
  return option === 'tag' ? value : value.toLowerCase();
}

/** Returns what the option expects, if the value is not that. */
function apply(selector: Selector, option: string, value: string, isNegated: boolean): string | undefined {
  const keep = (matches: (player: Player) => boolean) =>
    void selector.filters.push((player) => matches(player) !== isNegated);
  switch (option) {
    case 'name':
      return keep(({ name }) => name === value);
    case 'tag':
      return keep(({ labels: { tags } }) => (value === '' ? tags.size === 0 : tags.has(value)));
    case 'gamemode':
      if (!GAME_MODES.some((mode) => mode === value)) return `one of ${GAME_MODES.join(', ')}`;
      return keep(({ gameMode }) => gameMode === value);
    case 'type':
      if (value !== 'player' && value !== 'minecraft:player') return 'player, as selectors match no other entities';
      selector.takesEntities = isNegated;
      return keep(() => true);
    case 'limit':
      selector.limit = integerOf(value) ?? 0;
      return selector.limit < 1 ? 'an integer of at least 1' : undefined;
    case 'sort':
      selector.sort = value as Selector['sort'];
      return SORTS.includes(selector.sort) ? undefined : `one of ${SORTS.join(', ')}`;
    case 'distance':
      selector.distance = rangeOf(value);
      return selector.distance ? undefined : 'a distance or a range, such as 5, ..5 or 2..5';
    default: {
      const number = decimalOf(value);
      selector[option as (typeof AXES)[number]] = number;
      return number === undefined ? 'a number' : undefined;
    }
  }
}

function rangeOf(text: string): Selector['distance'] {
  const [low = '', high = low, ...more] = text.split('..');
  const min = low === '' ? 0 : decimalOf(low);
  const max = high === '' ? Infinity : decimalOf(high);
  if (more.length > 0 || low + high === '' || min === undefined || max === undefined) return undefined;
  return min >= 0 && min <= max ? { min, max } : undefined;
}
