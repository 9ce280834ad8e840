import type { TaskFamily } from '../declare.ts';
import { equipment } from '../entity-values.ts';
import { bool, limited, number, optional } from '../shapes.ts';
import { key, uuid } from '../values.ts';

const amount = limited(number, { minimum: 0 });

export const healthTasks = {
  'entity.getHealth': {
    doc: 'This and the tasks down to `entity.getActivePotionEffects` fail for an entity that is not living.',
    params: { uuid },
    result: number,
  },
  'entity.setHealth': {
    doc: 'From 0 to its maximum. 0 raises `entityDeath` or `playerDeath`. False if that was cancelled, or it is dead.',
    params: { uuid, value: amount },
    result: bool,
  },
  'entity.getMaxHealth': { doc: '20 for a player without Health Boost.', params: { uuid }, result: number },
  'entity.damage': {
    doc: 'Raises `entityDamage`, as a blow of `damager` if that is found. `type` is a damage type such as `arrow` or `lava`; with neither, armour does not count. False if it was cancelled, or the entity is immune: for 10 ticks to a blow no harder than the last, and a player in a peaceful world to mobs and explosions.',
    params: { uuid, amount, damager: optional(uuid), type: optional(key), projectile: optional(uuid) },
    result: bool,
  },
  'entity.getEquipment': {
    doc: 'What it holds and wears. An empty slot is null.',
    params: { uuid },
    result: equipment,
  },
} as const satisfies TaskFamily<'entity'>;
