/** Hitting, hurting, healing and dying. */
import type { EventFields } from '@yeow/catalogue';
import { boolean, integer, list, number, optional, record, string } from '../describe/types.ts';
import { causeOf, damageCause, healCause, healCauseOf } from '../entities/causes.ts';
import { entity, itemStack, itemStackOf } from '../handles.ts';
import {
  actor,
  cancel,
  dimension,
  entityIn,
  type Field,
  field,
  location,
  mod,
  plain,
  plainMod,
  subject,
  subjectOf,
  textMod,
} from './fields.ts';
import { byEntity, byHeal, byHitter, byHurt, hitterIn } from './filters.ts';
import { on, type Signals } from './signal.ts';

type Death = EventFields<'playerDeath'> | EventFields<'entityDeath'>;

const damageSource = record('EntityDamageSource', {
  cause: damageCause,
  damagingEntity: optional(entity),
  damagingProjectile: optional(entity),
});

const deathSource: Field<Death> = field(
  '`selfDestruct` is `/kill`. `damagingEntity` may be an attacker of the last 5 seconds.',
  damageSource,
  (death) => ({
    cause: causeOf(death.deathType),
    damagingEntity: entityIn(death, death.killer),
    damagingProjectile: entityIn(death, death.projectile),
  }),
);

const remains: Record<string, Field<Death>> = {
  deathType: plain('deathType', string, 'Such as `minecraft:generic_kill`.'),
  damageSource: deathSource,
  drops: mod(
    'What is left behind. It is a copy: assign a list to change it.',
    list(itemStack),
    ({ drops }) => drops.flatMap((item) => itemStackOf(item) ?? []),
    (stacks) => ({ drops: stacks.map(({ item }) => item) }),
  ),
  experience: plainMod('experience', integer, 'The points that are left behind as orbs.'),
};

export const combatSignals: Signals = {
  entityHitEntity: on(['playerInteractEntity', 'entityDamage'], {
    // Each of the two events lacks one of these fields.
    where: { action: ['LEFT_CLICK', null], cause: ['ENTITY_ATTACK', null] },
    when: (hit) => 'player' in hit || (hit.attacker !== null && hit.attackerType !== 'minecraft:player'),
  }).after(
    "A player has struck an entity, to any effect or none, or a mob's blow has landed.",
    {
      damagingEntity: field('Who struck.', entity, (hit) => subjectOf(hitterIn(hit))),
      hitEntity: subject('Who was struck.'),
    },
    { filter: byHitter },
  ),
  entityHurt: on('entityDamage').both(
    'A player or another living entity is hurt.',
    {
      hurtEntity: subject('Who is hurt.'),
      damage: plainMod('damage', number, 'Before armour, afterwards too.'),
      damageSource: field('`damagingEntity` is who is to blame, such as an archer.', damageSource, (blow) => ({
        cause: causeOf(blow.cause),
        damagingEntity: entityIn(blow, blow.attacker, blow.attackerType),
        damagingProjectile: entityIn(blow, blow.projectile),
      })),
      cancel,
    },
    { filter: byHurt },
  ),
  entityHeal: on('entityRegainHealth').both(
    'A player or another living entity heals. Setting its health does not count.',
    {
      healedEntity: subject('Who heals.'),
      healing: mod(
        'Even if less is missing.',
        number,
        ({ amount }) => amount,
        (amount) => ({ amount }),
      ),
      healSource: field('Why.', record('EntityHealSource', { cause: healCause }), ({ reason }) => ({
        cause: healCauseOf(reason),
      })),
      cancel,
    },
    { filter: byHeal },
  ),
  playerDeath: on('playerDeath').both('A player dies. If it is cancelled, they keep their health.', {
    ...actor,
    ...remains,
    deathMessage: textMod('deathMessage', 'What everyone is told. An empty one announces nothing.'),
    keepInventory: plainMod('keepInventory', boolean, 'Whether they keep their items and experience.'),
    cancel,
  }),
  entityDeath: on('entityDeath').both(
    'A living entity other than a player dies. If it is cancelled, it keeps its health.',
    { entity: subject('Who dies.'), location, dimension, ...remains, cancel },
    { filter: byEntity },
  ),
  entityDie: on(['playerDeath', 'entityDeath']).after(
    'A player or another living entity has died. A mob is valid for a second more.',
    { deadEntity: subject('Who died.'), damageSource: deathSource },
    { filter: byEntity },
  ),
};
