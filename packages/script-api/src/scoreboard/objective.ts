import { ArgumentOutOfBoundsError, InvalidStateError } from '../describe/errors.ts';
import { facade, lasting, membersOf } from '../describe/facade.ts';
import { boolean, instance, integer, list, nothing, optional, string } from '../describe/types.ts';
import { task } from '../run/link.ts';
import { entryOf, identityFor, participant, scoreboardIdentity } from './identity.ts';

export interface ObjectiveHandle {
  readonly facade: 'ScoreboardObjective';
  readonly objective: string;
}
export const scoreboardObjective = instance<ObjectiveHandle>('ScoreboardObjective');
export const objectiveFor = (objective: string): ObjectiveHandle => ({ facade: 'ScoreboardObjective', objective });

interface ScoreHandle {
  readonly facade: 'ScoreboardScoreInfo';
  readonly entry: string;
  readonly value: number;
}

/** No id is empty, and the tasks would refuse one that is. */
export const exists = (objective: string): boolean =>
  objective !== '' && task('scoreboard.getScore', { objective, entry: '' }) !== null;

export const removed = (objective: string): Error =>
  new InvalidStateError(`The objective "${objective}" has been removed. Check isValid first.`);

const scoreOf = (objective: string, entry: string): number | undefined =>
  task('scoreboard.getScores', { objective, entry })[0]?.value;

function setScore(objective: string, entry: string, value: number): number {
  if (value !== (value | 0)) {
    throw new ArgumentOutOfBoundsError(`A score must be from ${-(2 ** 31)} to ${2 ** 31 - 1}, not ${value}.`);
  }
  task('scoreboard.setScore', { objective, entry, value });
  return value;
}

const info = membersOf<ScoreHandle>();

export const ScoreboardScoreInfo = facade<ScoreHandle>({
  name: 'ScoreboardScoreInfo',
  doc: 'A score, as it was when it was read.',
  members: {
    participant: info.property('Whose it is.', scoreboardIdentity, ({ entry }) => identityFor(entry)),
    score: info.property('Its value.', integer, ({ value }) => value),
  },
});

const { property, method, action } = membersOf<ObjectiveHandle>();

export const ScoreboardObjective = facade<ObjectiveHandle>({
  name: 'ScoreboardObjective',
  doc: 'A score for each participant. It stands for whichever objective has its id.',
  key: ({ objective }) => objective,
  gone: ({ objective }) => (exists(objective) ? undefined : removed(objective)),
  members: {
    id: property('Its name on the board.', string, ({ objective }) => objective),
    displayName: property(
      'Its title, with `§` codes.',
      string,
      ({ objective }) => task('scoreboard.getObjectiveDisplayName', { name: objective }) ?? objective,
    ),
    isValid: lasting(property('False once it has been removed.', boolean, ({ objective }) => exists(objective))),
    getScore: method('Undefined for one who has none.', { participant }, optional(integer), (self, { participant }) =>
      scoreOf(self.objective, entryOf(participant)),
    ),
    hasParticipant: method(
      'Whether the participant has a score here.',
      { participant },
      boolean,
      ({ objective }, { participant }) => scoreOf(objective, entryOf(participant)) !== undefined,
    ),
    getScores: method('All of its scores.', {}, list(instance<ScoreHandle>('ScoreboardScoreInfo')), ({ objective }) =>
      task('scoreboard.getScores', { objective }).map(
        ({ entry, value }): ScoreHandle => ({ facade: 'ScoreboardScoreInfo', entry, value }),
      ),
    ),
    getParticipants: method('All who have a score here.', {}, list(scoreboardIdentity), ({ objective }) =>
      task('scoreboard.getScores', { objective }).map(({ entry }) => identityFor(entry)),
    ),
    setScore: action(
      'Sets a score, a 32-bit integer.',
      { participant, score: integer },
      nothing,
      ({ objective }, { participant, score }) => void setScore(objective, entryOf(participant), score),
    ),
    addScore: action(
      'Adds to a score, or to 0 if there is none, and gives the sum.',
      { participant, scoreToAdd: integer },
      integer,
      ({ objective }, { participant, scoreToAdd }) => {
        const entry = entryOf(participant);
        return setScore(objective, entry, (scoreOf(objective, entry) ?? 0) + scoreToAdd);
      },
    ),
    removeParticipant: action('False if it had no score here.', { participant }, boolean, (self, { participant }) => {
      const score = { objective: self.objective, entry: entryOf(participant) };
      const hadOne = scoreOf(score.objective, score.entry) !== undefined;
      if (hadOne) task('scoreboard.resetScore', score);
      return hadOne;
    }),
  },
});
