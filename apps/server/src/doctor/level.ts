import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { GAME_RULES, surveyPacks, surveyPlayers, type WorldSurvey } from '@yeow/engine';
import type { Findings } from './findings.ts';

/** The game rules that the game reads, by their classic names. A test holds this to its source. */
export const RULES_WITH_EFFECT: ReadonlySet<string> = new Set(
  `announceAdvancements blockExplosionDropDecay disablePlayerMovementCheck doDaylightCycle doImmediateRespawn
  doLimitedCrafting doMobLoot doTileDrops doWeatherCycle drowningDamage fallDamage fireDamage
  fireSpreadRadiusAroundPlayer keepInventory lavaSourceConversion logAdminCommands mobExplosionDropDecay mobGriefing
  naturalRegeneration pvp randomTickSpeed reducedDebugInfo sendCommandFeedback showDeathMessages tntExplodes
  tntExplosionDropDecay waterSourceConversion`.split(/\s+/),
);

/** What vanilla keeps in a world's folder, and Yeow never reads. */
const UNREAD = [
  {
    path: 'dimensions',
    message: "The data packs' dimensions in it are not opened.",
    remedy: 'Make a world of each: a new folder with its region/ and entities/, and a copy of level.dat.',
  },
  {
    path: 'data/scoreboard.dat',
    message: 'Its objectives, scores and teams are not imported.',
    remedy: 'Make them again with /scoreboard, or from a plugin.',
  },
];

/** What `level.dat` and the folder's layout say. */
export function examineLevel(findings: Findings, { folder, level, levelProblem }: WorldSurvey): void {
  if (levelProblem !== undefined) {
    const remedy = 'Restore level.dat, or let the next start go on from level.dat_old, which is one save older.';
    findings.add('problem', 'level-dat', `${levelProblem}.`, remedy);
  }
  if (level.terrain.kind === 'foreign') {
    findings.add(
      'warning',
      'terrain-ends',
      "The terrain will not continue: Yeow lacks this world's generator, so a chunk that was never generated is empty.",
      'Generate all that players will see in vanilla or Paper first, and set a world border around it.',
    );
  }
  const idle = GAME_RULES.filter(
    (rule) => !RULES_WITH_EFFECT.has(rule.name) && level.gameRules[rule.name] !== rule.default,
  );
  if (idle.length > 0) {
    const changed = idle.map(({ name }) => `${name}=${level.gameRules[name]}`).join(', ');
    const remedy = 'They may stay. docs/worlds.md lists the rules that have one.';
    findings.add('note', 'game-rules', `These game rules were changed, and have no effect: ${changed}.`, remedy);
  }
  for (const { path, message, remedy } of UNREAD) {
    if (existsSync(join(folder, path)))
      findings.add('warning', 'unread-data', `${join(folder, path)}: ${message}`, remedy);
  }
}

/** Data packs and players' files count only in the main world. */
export async function examineMainWorld(findings: Findings, dir: string, world: WorldSurvey): Promise<void> {
  const packs = await surveyPacks(world, findings.log('advancements', 'Correct it, or remove it.'));
  for (const [pack, kinds] of packs) {
    const counts = [...kinds].map(([name, count]) => ({ name, count })).sort((a, b) => b.count - a.count);
    findings.add(
      'warning',
      'data-pack',
      `${pack}: only advancements are read from a data pack. Its functions never run, and the rest has no effect.`,
      'Write its functions as a script, and register its recipes from a plugin.',
      { count: counts.reduce((sum, { count }) => sum + count, 0), counts },
    );
  }
  const remedy = 'Restore the file, or have its player join on Paper 1.21 once. It counts until they first join Yeow.';
  await findings.attempt('player-file', () => surveyPlayers(dir, world, findings.log('player-file', remedy)), remedy);
}
