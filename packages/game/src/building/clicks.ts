import { andThen } from '../actions/eventually.ts';
import type { Melee } from '../combat/index.ts';
import type { Hand, Windows } from '../inventories/index.ts';
import type { ItemStack } from '../items/index.ts';
import type { Actor } from '../players/actor.ts';
import type { Rations } from '../players/rations.ts';
import { sendToAll } from '../players/session.ts';
import { MAX_TYPED_LENGTH, SIGN_LINES } from '../signs/index.ts';
import type { Charges } from '../uses/index.ts';
import type { BlockPosition } from '../world/dimensions.ts';
import { isSamePlace } from './blocks.ts';
import type { Building, ClickOutcome } from './building.ts';
import type { BuildingControls } from './controls.ts';
import { isSwungInUse } from './held-item.ts';

/** What a client has last sent that more packets of the same press may follow. */
interface Press {
  readonly tick: number;
  /** Whether a swing that follows is part of it. */
  readonly endsInSwing: boolean;
  /** The block that the main hand has clicked. */
  readonly clicked?: BlockPosition | undefined;
  /** A click on a block that a use of the item may follow. */
  readonly unused?: Unused | undefined;
}

interface Unused {
  readonly hand: Hand;
  readonly stack: ItemStack | undefined;
  readonly outcome: ClickOutcome;
}

interface Rules {
  readonly building: Building;
  readonly windows: Windows;
  readonly rations: Rations;
  readonly charges: Charges;
  readonly melee: Melee;
}

/**
 * One press of a button is several packets: a dig and a swing, or for each hand a click on the block, a use of the item
 * and a swing. They are sent together, so they arrive in one tick or the next. Here they become one click again.
 */
export function buildingControls(
  { player, submit, check }: Actor,
  { building, windows, rations, charges, melee }: Rules,
): BuildingControls {
  const { inventory } = player;
  let latest: Press | undefined;

  /** Notes the tick on arrival, since an action may wait long for its turn. */
  const inTurn = (action: (tick: number, begun: Press | undefined) => unknown): void => {
    const tick = player.world.level.day.ageTicks;
    submit(() => {
      const begun = latest && Math.abs(tick - latest.tick) <= 1 ? latest : undefined;
      latest = undefined;
      return action(tick, begun);
    });
  };

  return {
    swing: (hand) => {
      const followsClick = melee.noteSwing(player);
      if (!rations.take(player, 'swing')) return;
      sendToAll(player.watchers, { kind: 'swung', player, hand });
      inTurn((_, begun) => hand === 'main' && !followsClick && !begun?.endsInSwing && building.strike(player));
    },
    dig: (stage, position, sequence, face) => {
      const arrival = building.moment();
      inTurn((tick) => {
        latest = { tick, endsInSwing: stage !== 'abort' };
        return building.dig(player, stage, position, sequence, face, arrival);
      });
    },
    useOnBlock: (click, sequence) =>
      inTurn((tick, begun) => {
        const { hand, position } = click;
        const stack = inventory.inHand(hand);
        // An empty off hand can do nothing, and would only tell plugins of the main hand's click again.
        if (hand === 'off' && !stack && isSamePlace(begun?.clicked, position)) {
          return player.session.send({ kind: 'settled', sequence });
        }
        return andThen(building.useOnBlock(player, click, sequence), (outcome) => {
          latest = {
            tick,
            endsInSwing: true,
            clicked: hand === 'main' ? position : undefined,
            unused: outcome === 'used' ? undefined : { hand, stack, outcome },
          };
        });
      }),
    useItem: (sequence, hand = 'main', look) =>
      inTurn((tick, begun) => {
        const stack = inventory.inHand(hand);
        const unused = begun?.unused?.hand === hand ? begun.unused : undefined;
        // Leave to use an item is for the one that the event named.
        const earlier = unused?.outcome === 'passed' && unused.stack !== stack ? undefined : unused?.outcome;
        latest = { tick, endsInSwing: isSwungInUse(stack), clicked: earlier && begun?.clicked };
        return building.useItem(player, hand, sequence, earlier, look);
      }),
    releaseItem: () => submit(() => charges.release(player)),
    writeSign: (position, side, lines) => {
      const fits = lines.length === SIGN_LINES && lines.every(({ length }) => length <= MAX_TYPED_LENGTH);
      if (!check(fits, `A sign takes ${SIGN_LINES} lines of up to ${MAX_TYPED_LENGTH} characters`)) return;
      submit(() => building.writeSign(player, position, side, lines));
    },
    pickBlock: (position) =>
      submit(() => {
        const type = building.itemAt(player, position);
        if (type) windows.pick(player, { type, count: 1 });
      }),
  };
}
