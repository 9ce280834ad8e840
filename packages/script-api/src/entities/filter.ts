import type { TaskResult } from '@yeow/catalogue';
import { InvalidArgumentError } from '../describe/errors.ts';
import { boolean, integer, list, number, optional, record, string, type ValueOf } from '../describe/types.ts';
import { type Vector3, vector3 } from '../handles.ts';
import { withNamespace } from '../items/component.ts';
import { task } from '../run/link.ts';
import { wrapped } from './angles.ts';
import { familiesOf } from './entity-type.ts';
import { anyGameMode, modeOf } from './game-mode.ts';

export const PLAYER = 'minecraft:player';
export type Snapshot = TaskResult<'entity.snap'>;

const scoreOptions = record('EntityQueryScoreOptions', {
  objective: optional(string),
  minScore: optional(number),
  maxScore: optional(number),
  exclude: optional(boolean),
});

const strings = optional(list(string));
const bound = optional(number);

export const filterFields = {
  type: optional(string),
  excludeTypes: strings,
  families: strings,
  excludeFamilies: strings,
  name: optional(string),
  excludeNames: strings,
  tags: strings,
  excludeTags: strings,
  gameMode: optional(anyGameMode),
  excludeGameModes: optional(list(anyGameMode)),
  minLevel: bound,
  maxLevel: bound,
  minHorizontalRotation: bound,
  maxHorizontalRotation: bound,
  minVerticalRotation: bound,
  maxVerticalRotation: bound,
  scoreOptions: optional(list(scoreOptions)),
};

export const entityQuery = record(
  'EntityQueryOptions',
  {
    ...filterFields,
    location: optional(vector3),
    minDistance: bound,
    maxDistance: bound,
    volume: optional(vector3),
    closest: optional(integer),
    farthest: optional(integer),
  },
  'propertyOptions',
);
export type EntityQuery = ValueOf<typeof entityQuery>;

type Test = (one: Snapshot) => boolean;

export const distance = (a: Vector3, b: Vector3): number => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);

/** Without bounds anything is within them, even no value. */
function isWithin(value: number | null | undefined, min: number | undefined, max: number | undefined): boolean {
  if (min === undefined && max === undefined) return true;
  return typeof value === 'number' && value >= (min ?? value) && value <= (max ?? value);
}

/** All of `wanted` and none of `unwanted`. */
function having(
  valuesOf: (one: Snapshot) => readonly (string | null)[],
  wanted: string | readonly string[] = [],
  unwanted: readonly string[] = [],
  spell: (given: string) => string = String,
): Test {
  const [all, none] = [[wanted].flat().map(spell), unwanted.map(spell)];
  return (one) =>
    all.every((value) => valuesOf(one).includes(value)) && !none.some((value) => valuesOf(one).includes(value));
}

function scoring({ objective, minScore = -Infinity, maxScore, exclude = false }: ValueOf<typeof scoreOptions>): Test {
  if (objective === undefined) throw new InvalidArgumentError("Each of a query's scoreOptions needs an objective.");
  const scores = new Map(task('scoreboard.getScores', { objective }).map(({ entry, value }) => [entry, value]));
  return ({ type, name, uuid }) => {
    const score = scores.get(type === PLAYER ? name : uuid);
    return score !== undefined && isWithin(score, minScore, maxScore) !== exclude;
  };
}

function placed(query: EntityQuery): Test {
  const { location: origin, minDistance, maxDistance, volume } = query;
  if (!origin) {
    const needy = (['minDistance', 'maxDistance', 'volume', 'closest', 'farthest'] as const).find(
      (name) => name in query,
    );
    if (needy) throw new InvalidArgumentError(`A query with ${needy} needs a location.`);
    return () => true;
  }
  // As with a selector's dx, dy and dz, the box takes in the whole of the blocks at both its corners.
  const isInside = (at: Vector3, size: Vector3) =>
    (['x', 'y', 'z'] as const).every((axis) => {
      const ends = [origin[axis], origin[axis] + size[axis]].map(Math.floor);
      return isWithin(Math.floor(at[axis]), Math.min(...ends), Math.max(...ends));
    });
  return ({ location: at }) =>
    isWithin(distance(at, origin), minDistance, maxDistance) && (!volume || isInside(at, volume));
}

/** A range of yaws may pass through north, as from 135 to -135. */
function turned({ minHorizontalRotation: from = -180, maxHorizontalRotation: to = 180, ...query }: EntityQuery): Test {
  return ({ location }) => {
    const yaw = wrapped(location.yaw);
    const facesThere = from <= to ? yaw >= from && yaw <= to : yaw >= from || yaw <= to;
    return facesThere && isWithin(location.pitch, query.minVerticalRotation, query.maxVerticalRotation);
  };
}

/** Heeds all of a query but `closest` and `farthest`, which choose among those that pass. */
export function filterOf(query: EntityQuery): Test {
  const tests: Test[] = [
    having(({ type }) => [type], query.type, query.excludeTypes, withNamespace),
    having(familiesOf, query.families, query.excludeFamilies),
    having(({ name, customName }) => [name, customName || name], query.name, query.excludeNames),
    having(({ tags }) => tags, query.tags, query.excludeTags),
    having(({ gamemode }) => [gamemode], query.gameMode, query.excludeGameModes, modeOf),
    ({ level }) => isWithin(level, query.minLevel, query.maxLevel),
    placed(query),
    turned(query),
    ...(query.scoreOptions ?? []).map(scoring),
  ];
  return (one) => tests.every((test) => test(one));
}
