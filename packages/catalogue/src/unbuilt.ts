/** Names in the plugin contract that this version does not serve. Declaring one means removing it here. */

const words = (list: string): string[] => list.split(/\s+/);

export const unbuiltTasks: Readonly<Record<string, readonly string[]>> = {
  entity: words(`isGlowing setGlowing isInvulnerable setInvulnerable isSilent setSilent hasGravity setGravity
    getPassengers getVehicle getHealth setHealth getMaxHealth getFireTicks setFireTicks getTicksLived setTicksLived
    damage setTarget addPotionEffect removePotionEffect clearPotionEffects getActivePotionEffects`),
  world: words(`spawnEntity strikeLightning strikeLightningEffect createExplosion`),
  block: words(`breakNaturally`),
  advancement: words(`grant revoke getProgress awardCriteria revokeCriteria`),
  recipe: words(`add remove getForItem`),
};

export const unbuiltEvents: readonly string[] =
  words(`playerItemConsume playerBucketFill playerBucketEmpty playerAdvancementDone foodLevelChange entityDamage
  entityDeath entitySpawn entityExplode entityRegainHealth entityTarget projectileLaunch projectileHit blockFade
  blockGrow blockSpread blockExplode`);

export function isUnbuiltTask(type: string): boolean {
  return unbuiltTaskNames.has(type);
}

const unbuiltTaskNames = new Set(
  Object.entries(unbuiltTasks).flatMap(([family, names]) => names.map((name) => `${family}.${name}`)),
);
