import type { Verdict } from '@yeow/catalogue';
import type { AnyEntity } from '../entities/index.ts';
import type { Fate } from './death-messages.ts';

/** One death, as `Deaths` hands it to the rules for its kind of victim. */
export interface Dying {
  readonly fate: Fate;
  readonly killer: AnyEntity | undefined;
  /** Calls `die` unless the death is cancelled or overtaken, and gives what `settle` should. */
  conclude(cancelled: boolean, die: () => void): Verdict<'entityDeath'> | undefined;
}
