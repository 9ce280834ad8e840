import { OVERTAKEN } from '../actions/events.ts';
import { andThen } from '../actions/eventually.ts';
import { change } from '../building/change.ts';
import { Hold } from '../building/hold.ts';
import { type PlacingParts, rework } from '../building/placing.ts';
import { playSound } from '../effects/sounds.ts';
import { sendToAll } from '../players/session.ts';
import type { ItemUse, ItemUses } from '../uses/index.ts';
import { ageOf, RIPE_AT } from './plants.ts';
import { changeFields } from './proposals.ts';

const TILLED: Readonly<Record<string, string>> = {
  grass_block: 'farmland',
  dirt: 'farmland',
  dirt_path: 'farmland',
  coarse_dirt: 'dirt',
  rooted_dirt: 'dirt',
};

export interface FarmingParts extends PlacingParts {
  readonly uses: ItemUses;
  random(): number;
}

export const hoeing = (parts: FarmingParts): ItemUse => ({
  suits: ({ type }) => type.name.endsWith('_hoe'),
  onBlock({ player, hand, block, click, answer }) {
    const tilled = TILLED[block.name];
    if (!tilled || click.face === 'down' || !block.beside('up')?.type.isAir) return false;
    return rework(parts, player, block.asType(tilled), click, answer, () => {
      playSound(block.world, block.center, 'item.hoe.till', { except: player });
      parts.uses.wear(player, player.inventory.slotOf(hand), 1);
    });
  },
});

export const boneMeal = ({ events, ledger, mayBuild, uses, random }: FarmingParts): ItemUse => ({
  suits: ({ type }) => type.name === 'bone_meal',
  onBlock({ player, hand, block, answer }) {
    const { name, position } = block;
    const ripeAge = name === 'nether_wart' ? undefined : RIPE_AT[name];
    if (ripeAge === undefined || ageOf(block) >= ripeAge) return false;
    if (player.gameMode === 'adventure' || !mayBuild(player, position)) return false;
    const claim = block.world.claims.on(position.x, position.y, position.z);
    if (claim) return claim;

    const stages = ripeAge === 7 ? 2 + Math.floor(random() * 4) : 1;
    const grown = block.with({ age: Math.min(ripeAge, ageOf(block) + stages) });
    const hold = new Hold(player, [position], hand);
    const outcome = events.raise('blockGrow', {
      fields: () => changeFields(block, grown),
      settle: ({ cancelled }) => {
        if (!hold.release()) return OVERTAKEN;
        if (cancelled) return undefined;
        uses.spend(player, player.inventory.slotOf(hand));
        change([grown], ledger, answer);
        sendToAll([player.session, ...player.watchers], { kind: 'fertilized', position });
        return undefined;
      },
    });
    return andThen(outcome, ({ cancelled }) => !cancelled);
  },
});
