import type { GameTasks } from '@yeow/catalogue';
import type { Subjects } from '../entities/index.ts';
import { MAX_LEVEL } from '../items/registries.ts';
import { keyOf } from '../materials/materials.ts';
import { effectType } from './kinds.ts';
import type { PotionEffects } from './potion-effects.ts';

interface Parts {
  readonly subjects: Subjects;
  readonly potionEffects: PotionEffects;
}

export const potionEffectTasks = ({ subjects, potionEffects }: Parts) =>
  ({
    'entity.addPotionEffect': ({ uuid, type, duration, amplifier: wanted, ambient, particles, icon }) => {
      const amplifier = Math.max(0, Math.min(wanted, MAX_LEVEL));
      const looks = { isAmbient: ambient, showsParticles: particles, showsIcon: icon };
      potionEffects.add(subjects.living(uuid), { type: effectType(type), amplifier, ticksLeft: duration, ...looks });
    },
    'entity.removePotionEffect': ({ uuid, type }) => void potionEffects.remove(subjects.living(uuid), keyOf(type)),
    'entity.clearPotionEffects': ({ uuid }) => void potionEffects.clear(subjects.living(uuid)),
    'entity.getActivePotionEffects': ({ uuid }) =>
      Array.from(subjects.living(uuid).condition.effects.values(), (effect) => ({
        type: effect.type,
        duration: effect.ticksLeft,
        amplifier: effect.amplifier,
        ambient: effect.isAmbient,
        particles: effect.showsParticles,
        icon: effect.showsIcon,
      })),
  }) satisfies Partial<GameTasks>;
