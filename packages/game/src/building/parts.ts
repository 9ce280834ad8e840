import type { Events } from '../actions/events.ts';
import type { BlockContainers } from '../containers/index.ts';
import type { Drops } from '../drops/index.ts';
import type { Windows } from '../inventories/index.ts';
import type { Items } from '../items/index.ts';
import type { Life } from '../life/index.ts';
import type { Materials } from '../materials/materials.ts';
import type { Mining } from '../mining/index.ts';
import type { Rations } from '../players/rations.ts';
import type { Ledger } from '../saving/ledger.ts';
import type { Signs } from '../signs/index.ts';
import type { Charges, ItemUses } from '../uses/index.ts';
import type { MayBuild } from './protection.ts';

/** The features that a click can reach. */
export interface Parts {
  readonly materials: Materials;
  readonly items: Items;
  readonly events: Events;
  readonly mayBuild: MayBuild;
  readonly ledger: Ledger;
  readonly containers: BlockContainers;
  readonly windows: Windows;
  readonly drops: Drops;
  readonly life: Life;
  readonly signs: Signs;
  readonly rations: Rations;
  readonly uses: ItemUses;
  readonly charges: Charges;
  readonly mining: Mining;
}
