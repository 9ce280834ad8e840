import type { Exports } from '../describe/module.ts';
import { ScoreboardIdentity, ScoreboardIdentityType } from './identity.ts';
import { ScoreboardObjective, ScoreboardScoreInfo } from './objective.ts';
import { DisplaySlotId, ObjectiveSortOrder, Scoreboard } from './scoreboard.ts';

export { identityOf, scoreboardIdentity } from './identity.ts';
export { MAIN_SCOREBOARD, scoreboard } from './scoreboard.ts';

export const scoreboardExports: Exports = {
  facades: [Scoreboard, ScoreboardObjective, ScoreboardIdentity, ScoreboardScoreInfo],
  enums: [DisplaySlotId, ObjectiveSortOrder, ScoreboardIdentityType],
};
