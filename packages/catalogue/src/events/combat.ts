import type { EventFamily } from '../declare.ts';
import { item } from '../item.ts';
import { bool, choice, int, limited, list, named, nullable, number, string } from '../shapes.ts';
import { key, uuid } from '../values.ts';
import { spot, subject } from './entity.ts';
import { actor } from './player.ts';

const amount = limited(number, { minimum: 0, maximum: 1e9 });

export const remains = { killer: nullable(uuid), projectile: nullable(uuid), drops: list(item), experience: int };
export const remainsMods = {
  drops: limited(list(item), { maxItems: 256 }),
  experience: limited(int, { minimum: 0, maximum: 1_000_000 }),
};

export const combatEvents = {
  playerInteractEntity: {
    doc: 'A player has clicked an entity or another player, and nothing has come of it yet. A left click on the living goes on to an attack. A player has 10 a tick at most.',
    fields: {
      ...actor,
      ...subject,
      action: choice('LEFT_CLICK', 'RIGHT_CLICK'),
      hand: choice('main', 'off'),
      item: nullable(item),
      isSneaking: bool,
      ...spot,
    },
    cancellable: true,
    mods: {},
  },
  entityDamage: {
    doc: 'A living entity or a player is about to be hurt. `damage` is before armour. `attacker` is who is to blame, such as an archer, and `projectile` what they hit with.',
    fields: {
      ...subject,
      damage: number,
      cause: named('DamageCause', string),
      attacker: nullable(uuid),
      attackerType: nullable(key),
      projectile: nullable(uuid),
      ...spot,
    },
    cancellable: true,
    mods: { damage: amount },
  },
  entityRegainHealth: {
    doc: 'A living entity or a player is about to heal.',
    fields: { ...subject, amount: number, reason: named('RegainReason', string) },
    cancellable: true,
    mods: { amount },
  },
  entityDeath: {
    doc: 'A living entity other than a player is about to die, and leave `drops` and `experience`. If cancelled, it keeps its health.',
    fields: { ...subject, entityName: string, deathType: key, ...remains, ...spot },
    cancellable: true,
    mods: remainsMods,
  },
} as const satisfies EventFamily;
