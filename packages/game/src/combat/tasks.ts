import type { GameTasks } from '@yeow/catalogue';
import { gearOf, type Subjects } from '../entities/index.ts';
import type { Items } from '../items/index.ts';
import type { Life } from '../life/index.ts';
import { blowBy } from './blows.ts';
import type { Damage } from './damage.ts';
import { damageType } from './damage-types.ts';

interface Parts {
  readonly subjects: Subjects;
  readonly items: Items;
  readonly life: Life;
  readonly damage: Damage;
}

export const healthTasks = ({ subjects, items, life, damage }: Parts) =>
  ({
    'entity.getHealth': ({ uuid }) => subjects.living(uuid).health,
    'entity.getMaxHealth': ({ uuid }) => subjects.living(uuid).maxHealth,
    'entity.setHealth': ({ uuid, value }, caller) => life.setHealth(subjects.living(uuid), value, caller),
    'entity.damage': ({ uuid, amount, damager, type, projectile }, caller) => {
      const [attacker, shot] = [damager, projectile].map((one) => (one ? subjects.findEntity(one) : undefined));
      return damage.hurt(subjects.living(uuid), {
        ...blowBy(attacker, amount),
        ...(type && { type: damageType(type) }),
        projectile: shot?.kind === 'figure' ? shot : undefined,
        caller,
      });
    },
    'entity.getEquipment': ({ uuid }) => {
      const gear = gearOf(subjects.living(uuid));
      const at = (place: number) => items.toPlugin(gear[place]);
      return { mainHand: at(0), offHand: at(1), feet: at(2), legs: at(3), chest: at(4), head: at(5) };
    },
  }) satisfies Partial<GameTasks>;
