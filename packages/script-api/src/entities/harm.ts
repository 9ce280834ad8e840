import { ArgumentOutOfBoundsError } from '../describe/errors.ts';
import { type Members, membersOf } from '../describe/facade.ts';
import { boolean, number, optional, record } from '../describe/types.ts';
import { type EntityHandle, entity } from '../handles.ts';
import { task } from '../run/link.ts';
import { damageCause, damageTypeOf } from './causes.ts';
import { typeOf } from './entity-type.ts';

const TICKS_PER_SECOND = 20;

export const fireTicksOf = ({ uuid }: EntityHandle): number => task('entity.getFireTicks', { uuid });

const damageOptions = record('EntityApplyDamageOptions', {
  cause: optional(damageCause),
  damagingEntity: optional(entity),
  damagingProjectile: optional(entity),
});

const { action } = membersOf<EntityHandle>();
const useEffects = optional(boolean);

export const harm: Members<EntityHandle> = {
  applyDamage: action(
    'False if it is not living, or is immune, as for 10 ticks to a blow no harder than the last. A cause that never ' +
      'occurs here counts as `none`, which passes armour.',
    { amount: number, options: optional(damageOptions) },
    boolean,
    (self, { amount, options = {} }) => {
      const { damagingEntity, damagingProjectile } = options;
      const cause = options.cause ?? (damagingProjectile && 'projectile');
      if (amount < 0) throw new ArgumentOutOfBoundsError(`amount cannot be negative, as ${amount} is.`);
      if (amount === 0 || !typeOf(self).isLiving) return false;
      // The game tells a player's blow from a mob's.
      const type = cause && !(cause === 'entityAttack' && damagingEntity) ? damageTypeOf(cause) : undefined;
      const blamed = { damager: damagingEntity?.uuid, projectile: damagingProjectile?.uuid };
      return task('entity.damage', { uuid: self.uuid, amount, type, ...blamed });
    },
  ),
  kill: action('What is living dies, and anything else is removed. False if it is dead.', {}, boolean, (self) =>
    typeOf(self).isLiving
      ? task('entity.setHealth', { uuid: self.uuid, value: 0 })
      : task('entity.remove', { uuid: self.uuid }),
  ),
  setOnFire: action(
    'It burns for at least that long, unless something puts it out. False for no time. `useEffects` is ignored.',
    { seconds: number, useEffects },
    boolean,
    (self, { seconds }) => {
      const ticks = Math.min(Math.round(seconds * TICKS_PER_SECOND), 2 ** 31 - 1);
      if (ticks <= 0) return false;
      task('entity.setFireTicks', { uuid: self.uuid, value: Math.max(ticks, fireTicksOf(self)) });
      return fireTicksOf(self) > 0;
    },
  ),
  extinguishFire: action(
    'False if it was not burning. `useEffects` is ignored.',
    { useEffects },
    boolean,
    (self) => fireTicksOf(self) > 0 && task('entity.setFireTicks', { uuid: self.uuid, value: 0 }),
  ),
};
