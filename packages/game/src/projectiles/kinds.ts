import type { DamageType } from '../combat/index.ts';
import type { Figure } from '../figures/index.ts';

/** How a type of projectile flies and ends. With none of these, it falls as a snowball does, and does nothing. */
export interface Kind {
  /** A client works out each of these in its own order, and the server must agree. */
  readonly flight?: 'arrow' | 'rocket' | 'drift';
  /** To the entity that it hits. */
  readonly blow?: readonly [type: DamageType, amount: number];
  readonly ignites?: boolean;
  readonly blast?: { readonly power: number; readonly setsFire: boolean };
  readonly ending?: 'stick' | 'burst' | 'hatch' | 'teleport' | 'splash' | 'experience';
}

/** Its amount is for each block per tick of its speed. */
const ARROW: Kind = { flight: 'arrow', blow: ['arrow', 2], ending: 'stick' };

const KINDS: Readonly<Record<string, Kind>> = {
  arrow: ARROW,
  spectral_arrow: ARROW,
  trident: { flight: 'arrow', blow: ['trident', 8] },
  snowball: { blow: ['thrown', 0], ending: 'burst' },
  egg: { blow: ['thrown', 0], ending: 'hatch' },
  ender_pearl: { blow: ['thrown', 0], ending: 'teleport' },
  splash_potion: { ending: 'splash' },
  experience_bottle: { ending: 'experience' },
  fireball: { flight: 'rocket', blow: ['fireball', 6], blast: { power: 1, setsFire: true } },
  small_fireball: { flight: 'rocket', blow: ['fireball', 5], ignites: true },
  wither_skull: { flight: 'rocket', blow: ['thrown', 8], blast: { power: 1, setsFire: false } },
  dragon_fireball: { flight: 'rocket' },
  wind_charge: { flight: 'drift' },
  breeze_wind_charge: { flight: 'drift' },
  firework_rocket: { flight: 'drift' },
};
const PLAIN: Kind = {};

export const kindOf = ({ type }: Figure): Kind => KINDS[type.name] ?? PLAIN;
