/** Reading a server's folder without running it, for `yeow doctor`. */
export { checkPlan, checkTerrain, MAX_WORLD_FIGURES, surveyorOf } from '@yeow/game';
export { reviewScripts } from '@yeow/script-host';
export {
  type DimensionSurvey,
  GAME_RULES,
  type Place,
  type RegionSurvey,
  type Surveyor,
  surveyDatabase,
  surveyPacks,
  surveyPlayers,
  surveyWorld,
  type Tally,
  type WorldSurvey,
} from '@yeow/storage';
