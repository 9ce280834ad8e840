import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import {
  checkPlan,
  checkTerrain,
  type DimensionSurvey,
  type Surveyor,
  surveyorOf,
  surveyWorld,
  type WorldPlan,
  type WorldSurvey,
} from '@yeow/engine';
import { mainWorldPlan } from '../worlds/main-world.ts';
import { readWorldPlans } from '../worlds/worlds-file.ts';
import type { Examination } from './examination.ts';
import type { Findings } from './findings.ts';
import { examineLevel, examineMainWorld } from './level.ts';
import { plural } from './plural.ts';
import { kindOfBlock, reportSightings } from './sightings.ts';
import { requireWritable } from './writable.ts';

/** Those that a start opens or makes, in its order, and then any others that a plugin could load. */
export async function examineWorlds(examination: Examination): Promise<void> {
  const { begin, dir, entries, settings } = examination;
  const main = settings['level-name'];
  const listing = begin('worlds.yml');
  const plans = entries.includes('worlds.yml') ? await listing.attempt('worlds-file', () => readWorldPlans(dir)) : [];
  if (plans) listing.summary = plural(plans.length, 'further world');

  const paperNames = [`${main}_nether`, `${main}_the_end`].map((name) => name.toLowerCase());
  const candidates = [
    [main, 'main'] as const,
    ...(plans ?? []).map((plan) => [plan.name, plan] as const),
    ...entries.filter((name) => paperNames.includes(name.toLowerCase())).map((name) => [name, 'paper'] as const),
    ...entries.filter((name) => existsSync(join(dir, name, 'level.dat'))).map((name) => [name, 'unlisted'] as const),
  ];
  await using surveyor = surveyorOf(kindOfBlock);
  const seen = new Set<string>();
  for (const [name, role] of candidates) {
    if (seen.has(name.toLowerCase())) continue;
    seen.add(name.toLowerCase());
    await examineWorld(examination, surveyor, name, role);
  }
}

/** Why a world is looked at: the plan is its entry in `worlds.yml`, and `paper` is Paper's Nether or End. */
type Role = 'main' | WorldPlan | 'paper' | 'unlisted';

async function examineWorld(examination: Examination, surveyor: Surveyor, name: string, role: Role): Promise<void> {
  const { begin, dir, settings } = examination;
  const isOpened = role !== 'unlisted';
  const findings = begin(`World ${name}`, isOpened);
  if (!isOpened) {
    const remedy = 'Add it to worlds.yml, unless a plugin loads it or it is a backup.';
    findings.add('note', 'world-not-listed', 'A start does not load this world.', remedy);
  }

  const open = async (): Promise<WorldSurvey | undefined> => {
    const world = await surveyWorld(dir, name);
    if (world) checkTerrain(world.level);
    else if (role === 'main' || typeof role === 'object') {
      const log = findings.log('terrain', 'Copy a world there, or set level-type to flat, void or noise.');
      checkPlan(role === 'main' ? { ...mainWorldPlan(settings, false, log), name } : role);
      findings.summary = 'the next start makes it';
    }
    return world;
  };
  const world = await findings.attempt('world', open, isOpened ? undefined : 'It cannot be loaded until then.');
  if (!world) return;

  const scan = async (into: Findings, dimension: DimensionSurvey): Promise<void> => {
    const { x, y, z } = world.level.spawn;
    const onProgress = (done: number, all: number): void =>
      examination.onProgress(`${relative(dir, dimension.folder)}, file ${done + 1} of ${all}`);
    const survey = await into.attempt('world', () => surveyor.survey(dimension, [x, y, z], onProgress));
    if (survey) reportSightings(into, survey);
  };

  examineLevel(findings, world);
  await requireWritable(findings, [world.folder], [join(world.dimension.folder, 'region')]);
  if (role === 'main') await examineMainWorld(findings, dir, world);
  await scan(findings, world.dimension);

  for (const dimension of world.otherDimensions) {
    const inner = relative(world.folder, dimension.folder) || 'region';
    const own = world.name + (dimension.suffix || '_overworld');
    const beside = begin(`World ${name}, ${inner}`, false);
    beside.add(
      'warning',
      'dimension-not-opened',
      'A folder opens as one dimension, so this one is left as it is.',
      `To have it, move it into a new folder ${own}/, with a copy of level.dat` +
        (role === 'main' && dimension.suffix ? '.' : ', and add that to worlds.yml.'),
    );
    await scan(beside, dimension);
  }
}
