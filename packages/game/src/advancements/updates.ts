import type { Advancement, MetCriteria } from './advancement.ts';
import type { Branch } from './tree.ts';

export interface AdvancementUpdate {
  readonly kind: 'advancements';
  /** The client first forgets all that it had. */
  readonly resets: boolean;
  readonly removed: readonly string[];
  /** Parents come first. */
  readonly added: readonly Branch[];
  readonly progress: readonly (readonly [Advancement, MetCriteria])[];
  /** Whether those of `progress` that are done are news. */
  readonly toasts: boolean;
}
