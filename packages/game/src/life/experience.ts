export interface Experience {
  readonly level: number;
  /** The way to the next level, from 0 to 1. */
  readonly progress: number;
  /** Counts points apart from the other two, which can be set without it. */
  readonly total: number;
}

export const NO_EXPERIENCE: Experience = { level: 0, progress: 0, total: 0 };

/** The most that the protocol carries, of levels and of points. */
export const MAX_EXPERIENCE = 2 ** 31 - 1;

/** Vanilla's curve, highest stretch first: from `level` on it takes a·n² + b·n + c points to reach level n. */
const STRETCHES = [
  { level: 31, points: 1507, a: 4.5, b: -162.5, c: 2220 },
  { level: 16, points: 352, a: 2.5, b: -40.5, c: 360 },
] as const;
const FIRST_STRETCH = { a: 1, b: 6, c: 0 };

function pointsToReach(level: number): number {
  const { a, b, c } = STRETCHES.find((stretch) => level >= stretch.level) ?? FIRST_STRETCH;
  return a * level * level + b * level + c;
}

function levelAt(points: number): number {
  const { a, b, c } = STRETCHES.find((stretch) => points >= stretch.points) ?? FIRST_STRETCH;
  const nearest = Math.round((Math.sqrt(b * b - 4 * a * (c - points)) - b) / (2 * a));
  return pointsToReach(nearest) > points ? nearest - 1 : nearest;
}

/** The points from this level to the next. */
export function costOf(level: number): number {
  if (level >= 30) return 9 * level - 158;
  return level >= 15 ? 5 * level - 38 : 2 * level + 7;
}

/** The points within the level. Progress is a rounded fraction, so what is all but a whole number is one. */
export function pointsOf({ level, progress }: Experience): number {
  const points = progress * costOf(level);
  return Math.abs(points - Math.round(points)) < 1e-3 ? Math.round(points) : points;
}

export function withPoints(experience: Experience, amount: number): Experience {
  const points = pointsToReach(experience.level) + pointsOf(experience) + amount;
  if (points < 0) return NO_EXPERIENCE;
  const level = Math.min(levelAt(points), MAX_EXPERIENCE);
  const progress = Math.min((points - pointsToReach(level)) / costOf(level), 1);
  return { level, progress, total: Math.max(0, Math.min(experience.total + amount, MAX_EXPERIENCE)) };
}

export function withLevels(experience: Experience, amount: number): Experience {
  const level = Math.min(experience.level + amount, MAX_EXPERIENCE);
  return level < 0 ? NO_EXPERIENCE : { ...experience, level };
}
