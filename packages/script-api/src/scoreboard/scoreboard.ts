import { InvalidArgumentError, NotSupportedError } from '../describe/errors.ts';
import { facade, membersOf } from '../describe/facade.ts';
import {
  boolean,
  either,
  enumeration,
  type Handle,
  instance,
  list,
  optional,
  record,
  string,
  type ValueOf,
} from '../describe/types.ts';
import { task } from '../run/link.ts';
import { toMessage } from '../text/messages.ts';
import { identityFor, scoreboardIdentity } from './identity.ts';
import { exists, type ObjectiveHandle, objectiveFor, removed, scoreboardObjective } from './objective.ts';

export const scoreboard = instance<Handle>('Scoreboard');
/** The value of `world.scoreboard`. */
export const MAIN_SCOREBOARD: Handle = { facade: 'Scoreboard' };

export const DisplaySlotId = enumeration('DisplaySlotId', { BelowName: 'BelowName', List: 'List', Sidebar: 'Sidebar' });
export const ObjectiveSortOrder = enumeration('ObjectiveSortOrder', { Ascending: 0, Descending: 1 });

const SLOTS = { BelowName: 'BELOW_NAME', List: 'PLAYER_LIST', Sidebar: 'SIDEBAR' } as const;
type Slot = ValueOf<typeof DisplaySlotId>;

const displayOptions = record('ScoreboardObjectiveDisplayOptions', {
  objective: scoreboardObjective,
  sortOrder: optional(ObjectiveSortOrder),
});

function shownAt(slot: Slot): ObjectiveHandle | undefined {
  const name = task('scoreboard.getSlot', { slot: SLOTS[slot] });
  return name === null ? undefined : objectiveFor(name);
}

/** Gives what the slot showed before. */
function showAt(slot: Slot, objective: string | null): ObjectiveHandle | undefined {
  const before = shownAt(slot);
  if (!task('scoreboard.setSlot', { slot: SLOTS[slot], objective })) throw removed(`${objective}`);
  return before;
}

const { method, action } = membersOf<Handle>();

export const Scoreboard = facade<Handle>({
  name: 'Scoreboard',
  doc: 'The main scoreboard, which all scripts and plugins share. It is saved with the world.',
  key: () => 'main',
  members: {
    addObjective: action(
      'Throws if there is one with that id, as there may be from an earlier run.',
      { objectiveId: string, displayName: optional(string) },
      scoreboardObjective,
      (_, { objectiveId: name, displayName = name }) => {
        if (exists(name)) throw new InvalidArgumentError(`There is an objective "${name}" already. Use getObjective.`);
        task('scoreboard.createObjective', { name, criteria: 'dummy', displayName: toMessage(displayName) });
        return objectiveFor(name);
      },
    ),
    removeObjective: action(
      'Removes it with its scores. False if there is none.',
      { objectiveId: either(scoreboardObjective, string) },
      boolean,
      (_, { objectiveId }) => {
        const name = typeof objectiveId === 'string' ? objectiveId : objectiveId.objective;
        if (!exists(name)) return false;
        task('scoreboard.deleteObjective', { name });
        return true;
      },
    ),
    getObjective: method('Finds one by its id.', { objectiveId: string }, optional(scoreboardObjective), (_, args) =>
      exists(args.objectiveId) ? objectiveFor(args.objectiveId) : undefined,
    ),
    getObjectives: method("All of them, plugins' too.", {}, list(scoreboardObjective), () =>
      task('scoreboard.getObjectives', {}).map(({ name }) => objectiveFor(name)),
    ),
    getParticipants: method('All who have a score in any objective.', {}, list(scoreboardIdentity), () =>
      Array.from(new Set(task('scoreboard.getScores', {}).map(({ entry }) => entry)), identityFor),
    ),
    getObjectiveAtDisplaySlot: method(
      'What a slot shows.',
      { displaySlotId: DisplaySlotId },
      optional(displayOptions),
      (_, { displaySlotId }) => {
        const objective = shownAt(displaySlotId);
        return objective && { objective, sortOrder: ObjectiveSortOrder.members.Descending };
      },
    ),
    setObjectiveAtDisplaySlot: action(
      'Shows an objective, and gives the one that was there. An ascending order throws, since Java clients have none.',
      { displaySlotId: DisplaySlotId, objectiveDisplaySetting: displayOptions },
      optional(scoreboardObjective),
      (_, { displaySlotId, objectiveDisplaySetting: { objective, sortOrder } }) => {
        // Below a name there is one score, and so no order.
        if (sortOrder === ObjectiveSortOrder.members.Ascending && displaySlotId !== 'BelowName') {
          throw new NotSupportedError(
            'ObjectiveSortOrder.Ascending is not supported by Yeow: Java clients cannot sort that way. Leave it out.',
          );
        }
        return showAt(displaySlotId, objective.objective);
      },
    ),
    clearObjectiveAtDisplaySlot: action(
      'Empties a slot, and gives what it showed.',
      { displaySlotId: DisplaySlotId },
      optional(scoreboardObjective),
      (_, { displaySlotId }) => showAt(displaySlotId, null),
    ),
  },
});
