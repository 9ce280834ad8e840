import { type Events, OVERTAKEN } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import { isLiving } from '../entities/index.ts';
import type { Hand } from '../inventories/index.ts';
import type { Items } from '../items/index.ts';
import { watchStay } from '../life/presence.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Actor } from '../players/actor.ts';
import type { Player } from '../players/player.ts';
import type { Roster } from '../players/roster.ts';
import { type AttackParts, attack } from './attack.ts';
import { Stamina } from './stamina.ts';
import { mayClick, type Target, targetOf } from './targets.ts';

/** Of one player. Any more are ignored. */
export const MAX_CLICKS_PER_TICK = 10;

export interface MeleeControls {
  attack(entityId: number): void;
  /** For a right click a client sends one packet with the exact spot, one without, or both in that order. */
  useOnEntity(entityId: number, hand: Hand, hasSpot?: boolean): void;
}

interface Parts extends AttackParts {
  readonly events: Events;
  readonly roster: Roster;
  readonly items: Items;
}

/** A client's last packet about an entity. Those of one press arrive in one tick or the next. */
interface Click {
  readonly entityId: number;
  readonly tick: number;
  /** Undefined for an attack. */
  readonly hand: Hand | undefined;
  readonly hasSpot: boolean;
  /** How many there have been in this tick. */
  readonly count: number;
  isSwung: boolean;
}

/** Players' clicks on entities. */
export class Melee implements Mechanic {
  readonly #parts: Parts;
  readonly #stamina = new Stamina();
  readonly #latest = new WeakMap<Player, Click>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  entered(player: Player): void {
    this.#stamina.entered(player);
  }

  left(player: Player): void {
    this.#stamina.left(player);
  }

  step(): void {
    this.#stamina.step();
  }

  flush(): void {
    this.#stamina.flush();
  }

  /** To be called as a swing arrives. True if it is the end of a click on an entity. */
  noteSwing(player: Player): boolean {
    this.#stamina.spend(player);
    const click = this.#recent(player);
    if (!click || click.isSwung) return false;
    click.isSwung = true;
    return true;
  }

  controlsOf({ player, submit }: Actor): MeleeControls {
    return {
      attack: (entityId) => {
        if (!this.#note(player, entityId, undefined, false)) return;
        // On arrival, since an action may wait long for its turn.
        const restedTicks = this.#stamina.spend(player);
        submit(() => {
          const strength = this.#stamina.strengthAfter(player, restedTicks);
          return this.#click(player, entityId, 'main', (target) =>
            isLiving(target) ? attack(player, target, strength, this.#parts) : undefined,
          );
        });
      },
      useOnEntity: (entityId, hand, hasSpot = false) => {
        const before = this.#recent(player);
        const isSamePress = before?.entityId === entityId;
        if (!this.#note(player, entityId, hand, hasSpot)) return;
        if (isSamePress && before.hand === hand && before.hasSpot && !hasSpot) return;
        // An empty off hand would only tell plugins of the main hand's click again.
        const isEcho = () => hand === 'off' && isSamePress && !player.inventory.inHand('off');
        submit(() => isEcho() || this.#click(player, entityId, hand));
      },
    };
  }

  #recent(player: Player): Click | undefined {
    const click = this.#latest.get(player);
    return click && this.#stamina.tick - click.tick <= 1 ? click : undefined;
  }

  /** False past the limit. */
  #note(player: Player, entityId: number, hand: Hand | undefined, hasSpot: boolean): boolean {
    const { tick } = this.#stamina;
    const before = this.#latest.get(player);
    const count = before?.tick === tick ? before.count + 1 : 1;
    this.#latest.set(player, { entityId, tick, hand, hasSpot, count, isSwung: false });
    return count <= MAX_CLICKS_PER_TICK;
  }

  /** A left click has a `strike`, which follows if the click counts. */
  #click(player: Player, entityId: number, hand: Hand, strike?: (target: Target) => unknown): Eventually<unknown> {
    const { events, items, roster } = this.#parts;
    const target = targetOf(player, entityId);
    if (!target) return undefined;
    const { inventory } = player;
    const stack = inventory.inHand(hand);
    const stays = [watchStay(player, roster), watchStay(target, roster)];
    const isAsBefore = () =>
      stays.every((isThere) => isThere()) && mayClick(player, target) && inventory.inHand(hand)?.type === stack?.type;
    const outcome = events.raise('playerInteractEntity', {
      fields: () => {
        const { world, x, y, z } = target.location;
        return {
          ...player.asActor,
          ...{ entity: target.uuid, entityType: target.typeKey, world, x, y, z },
          action: `${strike ? 'LEFT' : 'RIGHT'}_CLICK` as const,
          hand,
          item: items.toPlugin(stack),
          isSneaking: player.isSneaking,
        };
      },
      settle: () => (isAsBefore() ? undefined : OVERTAKEN),
    });
    return andThen(outcome, ({ cancelled }) => cancelled || strike?.(target));
  }
}
