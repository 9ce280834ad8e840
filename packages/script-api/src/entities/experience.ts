import { ArgumentOutOfBoundsError } from '../describe/errors.ts';
import { type Members, membersOf } from '../describe/facade.ts';
import { integer, nothing } from '../describe/types.ts';
import type { PlayerHandle } from '../handles.ts';
import { task, tasks } from '../run/link.ts';

const MAX_CHANGE = 2 ** 24;

/** Vanilla's curve. */
function pointsToReach(level: number): number {
  if (level >= 31) return 4.5 * level ** 2 - 162.5 * level + 2220;
  return level >= 16 ? 2.5 * level ** 2 - 40.5 * level + 360 : level ** 2 + 6 * level;
}

const levelOf = ({ uuid }: PlayerHandle): number => task('player.getLevel', { uuid });

function costOfLevel(player: PlayerHandle): number {
  const level = levelOf(player);
  return pointsToReach(level + 1) - pointsToReach(level);
}

const pointsInLevel = (player: PlayerHandle): number =>
  Math.round(task('player.getExp', { uuid: player.uuid }) * costOfLevel(player));
const pointsOf = (player: PlayerHandle): number => pointsToReach(levelOf(player)) + pointsInLevel(player);

function changeOf(amount: number): number {
  if (Math.abs(amount) <= MAX_CHANGE) return amount;
  throw new ArgumentOutOfBoundsError(`amount must be from -${MAX_CHANGE} to ${MAX_CHANGE}, not ${amount}.`);
}

/** Taking a point from one who has none clears the count of all that they were given. */
function reset({ uuid }: PlayerHandle): void {
  tasks(
    ['player.setLevel', { uuid, value: 0 }],
    ['player.setExp', { uuid, value: 0 }],
    ['player.giveExp', { uuid, amount: -1 }],
  );
}

const { property, method, action } = membersOf<PlayerHandle>();

export const experience: Members<PlayerHandle> = {
  level: property('The number on the experience bar.', integer, levelOf),
  xpEarnedAtCurrentLevel: property('The points within the level.', integer, pointsInLevel),
  totalXpNeededForNextLevel: property('The points that fill the level.', integer, costOfLevel),
  getTotalXp: method('The points that their level and their bar are worth.', {}, integer, pointsOf),
  addExperience: action(
    'Gives points, or takes them. Returns `getTotalXp`.',
    { amount: integer },
    integer,
    (self, { amount }) => {
      task('player.giveExp', { uuid: self.uuid, amount: changeOf(amount) });
      return pointsOf(self);
    },
  ),
  addLevels: action(
    'Gives levels, or takes them. Returns `level`.',
    { amount: integer },
    integer,
    (self, { amount }) => {
      const value = levelOf(self) + changeOf(amount);
      if (value < 0) reset(self);
      else task('player.setLevel', { uuid: self.uuid, value });
      return levelOf(self);
    },
  ),
  resetLevel: action('Takes all experience.', {}, nothing, reset),
};
