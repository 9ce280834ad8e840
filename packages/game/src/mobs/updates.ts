import type { Figure } from '../figures/index.ts';
import type { ItemType } from '../materials/materials.ts';

export type MobUpdate =
  | { kind: 'mobSwung'; figure: Figure }
  /** The client makes the splinters of a snowball or an egg. */
  | { kind: 'projectileBurst'; figure: Figure }
  /** The client's own player cannot use items of this type for so long. */
  | { kind: 'cooldown'; item: ItemType; ticks: number };
