export { type DatabaseSurvey, surveyDatabase } from './database.ts';
export { type RegionSurvey, Surveyor, type SurveyProgress } from './surveyor.ts';
export type { Place, Sighting, Tally } from './tally.ts';
export { type DimensionSurvey, surveyPacks, surveyPlayers, surveyWorld, type WorldSurvey } from './world.ts';
