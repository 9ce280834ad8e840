/** Names in the plugin contract that this version does not serve. Declaring one means removing it here. */

const words = (list: string): string[] => list.split(/\s+/);

export const unbuiltTasks: Readonly<Record<string, readonly string[]>> = {
  player: words(`getPing getGamemode setGamemode getHealth setHealth getFood setFood getSaturation getExp setExp
    getLevel setLevel getTotalExperience giveExp getAllowFlight setAllowFlight isFlying setFlying
    isSneaking isSprinting getWalkSpeed setWalkSpeed getFlySpeed setFlySpeed getWorld getBedLocation
    getDisplayName setDisplayName setPlayerListName sendActionBar sendTitle sendTabHeader
    sendResourcePack sendBlockChange playSound stopSound stopAllSounds performCommand
    getItemInMainHand getItemInOffHand setItemInMainHand setItemInOffHand`),
  entity: words(`get getType getName getCustomName setCustomName setCustomNameVisible getWorld getLocation teleport
    isGlowing setGlowing isInvulnerable setInvulnerable isSilent setSilent hasGravity setGravity
    getPassengers getVehicle getBoundingBox getHealth setHealth getMaxHealth isDead remove getVelocity
    setVelocity getFireTicks setFireTicks getTicksLived setTicksLived isOnGround damage setTarget
    addPotionEffect removePotionEffect clearPotionEffects getActivePotionEffects snap`),
  world: words(`getEntities getNearbyEntities dropItem spawnItem spawnEntity strikeLightning strikeLightningEffect
    createExplosion`),
  block: words(`breakNaturally`),
  inventory: words(`create destroy open close closePlayer getViewers getSize getType getContents setContents getItem
    setItem setItems fill clear addItem removeItem`),
  bossbar: words(`create destroy setTitle setProgress setColor setStyle setVisible addPlayer removePlayer removeAll
    addFlag removeFlag`),
  scoreboard: words(`createBoard deleteBoard setPlayerBoard createObjective deleteObjective getObjectives
    setObjectiveDisplay getScore setScore resetScore createTeam deleteTeam getTeam getTeams
    setTeamDisplayName setTeamPrefix setTeamSuffix setTeamColor setTeamFriendlyFire
    setTeamSeeInvisible setTeamOption teamAddEntry teamRemoveEntry teamGetEntries`),
  advancement: words(`grant revoke getProgress awardCriteria revokeCriteria`),
  recipe: words(`add remove getForItem`),
};

export const unbuiltEvents: readonly string[] =
  words(`playerInteract playerDeath playerRespawn playerItemConsume playerDropItem playerPickupItem
  playerBucketFill playerBucketEmpty playerExpChange playerLevelChange playerGameModeChange
  playerAdvancementDone playerToggleSneak playerToggleFlight playerResourcePackStatus
  foodLevelChange entityDamage entityDeath entitySpawn entityExplode entityRegainHealth entityTarget
  projectileLaunch projectileHit blockFade blockGrow blockSpread blockExplode inventoryOpen
  inventoryClose inventoryClick`);

export function isUnbuiltTask(type: string): boolean {
  return unbuiltTaskNames.has(type);
}

const unbuiltTaskNames = new Set(
  Object.entries(unbuiltTasks).flatMap(([family, names]) => names.map((name) => `${family}.${name}`)),
);
