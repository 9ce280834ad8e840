import { changing, facade, membersOf } from '../describe/facade.ts';
import { boolean, type Handle, integer, type Type, words } from '../describe/types.ts';
import { task, tasks } from '../run/link.ts';
import { loadedWorlds, mainWorld } from './dimension-ids.ts';

const FLAGS = words(`commandBlockOutput commandBlocksEnabled doDayLightCycle doEntityDrops doFireTick doImmediateRespawn
  doInsomnia doLimitedCrafting doMobLoot doMobSpawning doTileDrops doWeatherCycle drowningDamage fallDamage fireDamage
  freezeDamage keepInventory mobGriefing naturalRegeneration projectilesCanBreakBlocks pvp sendCommandFeedback
  showDeathMessages tntExplodes tntExplosionDropDecay`);
const NUMBERS = words('maxCommandChainLength playersSleepingPercentage randomTickSpeed spawnRadius');

function ruleOf<T extends boolean | number>(rule: string, type: Type<T>) {
  const member = membersOf<Handle>().property(
    "Java Edition's rule of that name.",
    type,
    () => task('world.getGameRule', { world: mainWorld(), rule }) as T,
    (_, value) => tasks(...loadedWorlds().map((world) => ['world.setGameRule', { world, rule, value }] as const)),
  );
  return [rule, changing(member)] as const;
}

export const GameRules = facade<Handle>({
  name: 'GameRules',
  doc: "Reading gives the main world's rule, and setting changes that of every loaded world.",
  key: () => '',
  members: Object.fromEntries([
    ...FLAGS.map((rule) => ruleOf(rule, boolean)),
    ...NUMBERS.map((rule) => ruleOf(rule, integer)),
  ]),
  lacks: `functionCommandLimit recipesUnlock respawnBlocksExplode showBorderEffect showCoordinates showDaysPlayed
    showRecipeMessages showTags`,
});
