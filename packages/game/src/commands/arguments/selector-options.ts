import { keyOf } from '../../materials/materials.ts';
import { PLAYER_ENTITY } from '../../players/subject.ts';
import { isIdentifier } from '../../text/client-rules.ts';
import { decimalOf, integerOf } from '../syntax/reader.ts';
import { GAME_MODES, SHORT_GAME_MODES } from './plain.ts';
import type { Axis, Selector } from './selector.ts';

/** Narrows the selector. Returns what the option expects, if the value is not that. */
type Option = (selector: Selector, value: string, isNegated: boolean) => string | undefined;
type Filter = Selector['filters'][number];
type Range = NonNullable<Selector['distance']>;

const SORTS = ['nearest', 'furthest', 'random', 'arbitrary'] as const;

function rangeOf(text: string, read: typeof decimalOf, least = -Infinity): Range | undefined {
  const [low = '', high = low, ...more] = text.split('..');
  const min = low === '' ? least : read(low);
  const max = high === '' ? Infinity : read(high);
  if (more.length > 0 || low + high === '' || min === undefined || max === undefined) return undefined;
  return min >= least && min <= max ? { min, max } : undefined;
}

export const isWithin = (value: number | undefined, { min, max }: Range): boolean =>
  value !== undefined && value >= min && value <= max;

const filtering =
  (expected: string, filterOf: (value: string) => Filter | undefined): Option =>
  ({ filters }, value, isNegated) => {
    const matches = filterOf(value);
    return matches ? void filters.push((subject, scene) => matches(subject, scene) !== isNegated) : expected;
  };

const gamemode: Option = (selector, value, isNegated) => {
  const mode = GAME_MODES.find((each) => each === value) ?? SHORT_GAME_MODES.get(value);
  if (!mode) return `one of ${GAME_MODES.join(', ')}`;
  selector.filters.push(({ gameMode }) => gameMode !== undefined && (gameMode === mode) !== isNegated);
};

const type: Option = (selector, value, isNegated) => {
  const key = keyOf(value);
  if (value === '' || !isIdentifier(key)) return 'a type of entity, such as player or item';
  selector.filters.push((subject) => (subject.type === key) !== isNegated);
  if (isNegated) return undefined;
  selector.type = key;
  selector.takesEntities = key !== PLAYER_ENTITY;
};

/** `!` before a range is Bedrock's. One who has no score matches neither way. */
function scoreFilterOf(text: string): Filter | undefined {
  const [, objective = '', not, written = ''] = /^([^=]+)=(!?)(.*)$/.exec(text.replaceAll(' ', '')) ?? [];
  const range = rangeOf(written, integerOf);
  if (!range) return undefined;
  return ({ type, name, uuid }, { board }) => {
    const score = board.scoresOf(objective)?.get(type === PLAYER_ENTITY ? name : uuid);
    return score !== undefined && isWithin(score, range) !== (not === '!');
  };
}

const scores = filtering('like {kills=1..,deaths=0}', (value) => {
  const filters = /^{(.*)}$/.exec(value)?.[1]?.split(',').map(scoreFilterOf);
  if (!filters?.every((filter) => filter !== undefined)) return undefined;
  return (subject, scene) => filters.every((matches) => matches(subject, scene));
});

const levelIn = (expected: string, spell: (value: string) => string): Option =>
  filtering(expected, (value) => {
    const range = rangeOf(spell(value), integerOf, 0);
    return range && (({ level }) => isWithin(level, range));
  });

const distanceIn =
  (expected: string, spell: (value: string) => string): Option =>
  (selector, value) => {
    const range = rangeOf(spell(value), decimalOf, 0);
    if (!range) return expected;
    const { min, max } = selector.distance ?? range;
    selector.distance = { min: Math.max(min, range.min), max: Math.min(max, range.max) };
  };

/** `~` is Bedrock's. */
const point =
  (axis: Axis): Option =>
  (selector, value) => {
    const isRelative = value.startsWith('~');
    const number = decimalOf(isRelative ? value.slice(1) || '0' : value);
    if (number === undefined) return 'a number';
    selector.point[axis] = (origin) => (isRelative ? origin + number : number);
  };

const size =
  (axis: Axis): Option =>
  (selector, value) => {
    const number = decimalOf(value);
    if (number === undefined) return 'a number';
    selector.size[axis] = number;
  };

const limit: Option = (selector, value) => {
  selector.limit = integerOf(value) ?? 0;
  return selector.limit < 1 ? 'an integer of at least 1' : undefined;
};

const sort: Option = (selector, value) => {
  selector.sort = value as Selector['sort'];
  return SORTS.includes(selector.sort) ? undefined : `one of ${SORTS.join(', ')}`;
};

/** The nearest so many, or with a negative count the furthest. */
const count: Option = (selector, value) => {
  const number = integerOf(value);
  if (!number) return 'an integer other than 0';
  selector.limit = Math.abs(number);
  if (selector.sort !== 'random') selector.sort = number > 0 ? 'nearest' : 'furthest';
};

export const JAVA_OPTIONS: ReadonlyMap<string, Option> = new Map(
  Object.entries({
    name: filtering('a name', (value) => (subject) => subject.name === value),
    distance: distanceIn('a distance or a range, such as 5, ..5 or 2..5', String),
    x: point('x'),
    y: point('y'),
    z: point('z'),
    dx: size('x'),
    dy: size('y'),
    dz: size('z'),
    gamemode,
    tag: filtering(
      'a tag',
      (tag) =>
        ({ labels }) =>
          tag === '' ? labels.tags.size === 0 : labels.tags.has(tag),
    ),
    level: levelIn('a level or a range, such as 5, ..5 or 2..5', String),
    scores,
    limit,
    sort,
    type,
  }),
);

export const BEDROCK_OPTIONS: ReadonlyMap<string, Option> = new Map(
  Object.entries({
    r: distanceIn('a distance', (most) => `..${most}`),
    rm: distanceIn('a distance', (least) => `${least}..`),
    l: levelIn('a level', (most) => `..${most}`),
    lm: levelIn('a level', (least) => `${least}..`),
    m: gamemode,
    c: count,
  }),
);
