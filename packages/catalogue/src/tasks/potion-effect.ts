import type { TaskFamily } from '../declare.ts';
import { bool, done, int, limited, list, named, object, withDefault } from '../shapes.ts';
import { key, uuid } from '../values.ts';

const activeEffect = named(
  'PotionEffect',
  object({ type: key, duration: int, amplifier: int, ambient: bool, particles: bool, icon: bool }),
);

export const potionEffectTasks = {
  'entity.addPotionEffect': {
    doc: '`duration` is in ticks, and -1 is for ever. `amplifier` is brought within 0, which is level I, to 255. A stronger effect of that type stays in force while it lasts. It does nothing to the dead or the immune.',
    params: {
      uuid,
      type: key,
      duration: withDefault(limited(int, { minimum: -1, maximum: 2 ** 31 - 1 }), 200),
      amplifier: withDefault(int, 0),
      ambient: withDefault(bool, true),
      particles: withDefault(bool, true),
      icon: withDefault(bool, true),
    },
    result: done,
  },
  'entity.removePotionEffect': { doc: 'An unknown type is no error.', params: { uuid, type: key }, result: done },
  'entity.clearPotionEffects': { doc: 'Ends them all.', params: { uuid }, result: done },
  'entity.getActivePotionEffects': {
    doc: 'Each as `{type, duration, amplifier, ambient, particles, icon}`, with the ticks that are left.',
    params: { uuid },
    result: list(activeEffect),
  },
} as const satisfies TaskFamily<'entity'>;
