/** Bedrock's names for why an entity is hurt or healed. */
import { enumeration, type ValueOf, words } from '../describe/types.ts';

/**
 * For each of Bedrock's causes: the game's damage types, in lower case, and the `cause`s of `entityDamage`. The first
 * is the type that `applyDamage` deals. A cause with none never occurs.
 */
const CAUSES = {
  anvil: '',
  blockExplosion: 'explosion BLOCK_EXPLOSION',
  campfire: 'campfire CAMPFIRE',
  charging: '',
  contact: 'cactus sweet_berry_bush CONTACT',
  drowning: 'drown DROWNING',
  entityAttack: 'mob_attack player_attack ENTITY_ATTACK ENTITY_SWEEP_ATTACK',
  entityExplosion: 'player_explosion ENTITY_EXPLOSION',
  fall: 'fall ender_pearl FALL',
  fallingBlock: '',
  fire: 'in_fire FIRE',
  fireTick: 'on_fire FIRE_TICK',
  fireworks: '',
  flyIntoWall: '',
  freezing: '',
  lava: 'lava LAVA',
  lightning: 'lightning_bolt LIGHTNING',
  maceSmash: '',
  magic: 'magic indirect_magic MAGIC POISON',
  magma: 'hot_floor HOT_FLOOR',
  none: 'generic',
  override: '',
  piston: '',
  projectile: 'arrow trident thrown fireball PROJECTILE',
  ramAttack: '',
  selfDestruct: 'generic_kill KILL',
  sonicBoom: '',
  soulCampfire: '',
  stalactite: '',
  stalagmite: '',
  starve: 'starve STARVATION',
  suffocation: 'in_wall SUFFOCATION',
  temperature: '',
  thorns: 'thorns THORNS',
  void: 'out_of_world VOID',
  wither: 'wither WITHER',
};
type Cause = keyof typeof CAUSES;

export const wordsFor = (cause: string): readonly string[] => words(CAUSES[cause as Cause]);

const NAMES = Object.keys(CAUSES) as Cause[];
const BY_WORD = new Map(NAMES.flatMap((cause) => wordsFor(cause).map((word) => [word, cause])));

export const damageCause = enumeration('EntityDamageCause', Object.fromEntries(NAMES.map((cause) => [cause, cause])));

/** Takes a `cause` or a `deathType`. */
export const causeOf = (word: string): Cause => BY_WORD.get(word.replace(/^minecraft:/, '')) ?? 'none';

export const damageTypeOf = (cause: string): string => wordsFor(cause)[0] ?? 'generic';

export const healCause = enumeration('EntityHealCause', {
  Heal: 'Heal',
  Regeneration: 'Regeneration',
  SelfHeal: 'SelfHeal',
  TotemOfUndying: 'TotemOfUndying',
});

export function healCauseOf(reason: string): ValueOf<typeof healCause> {
  if (reason === 'MAGIC_REGEN') return 'Regeneration';
  return reason === 'REGEN' || reason === 'SATIATED' ? 'SelfHeal' : 'Heal';
}
