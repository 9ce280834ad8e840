import type { Caller } from '@yeow/catalogue';
import { pluginOf } from '../data/parts.ts';
import type { Player } from './player.ts';
import type { Roster } from './roster.ts';
import type { Sight } from './sight.ts';

interface Parts {
  readonly roster: Roster;
  readonly sight: Sight;
}

/** What one worker of a plugin hides: for each viewer, the others. */
interface Veil {
  readonly caller: Caller;
  readonly pairs: Map<Player, Set<Player>>;
}

/** Keeps each player's `hidden` true: it holds those whom any plugin hides from them. */
export class Hiding {
  readonly #parts: Parts;
  /** By the caller's name. */
  readonly #veils = new Map<string, Veil>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  hide(viewer: Player, other: Player, caller: Caller): void {
    if (viewer === other || !viewer.isOnline || !other.isOnline) return;
    // A reloaded plugin must not add to what goes with its earlier self.
    this.flush();
    const veil = this.#veils.get(caller.name) ?? { caller, pairs: new Map() };
    this.#veils.set(caller.name, veil);
    veil.pairs.set(viewer, (veil.pairs.get(viewer) ?? new Set()).add(other));
    this.#apply(viewer, other);
  }

  show(viewer: Player, other: Player, caller: Caller): void {
    for (const veil of this.#veils.values()) {
      if (pluginOf(veil.caller) === pluginOf(caller)) veil.pairs.get(viewer)?.delete(other);
    }
    this.#apply(viewer, other);
  }

  left(player: Player): void {
    for (const { pairs } of this.#veils.values()) {
      pairs.delete(player);
      for (const others of pairs.values()) others.delete(player);
    }
    player.hidden.clear();
    for (const viewer of this.#parts.roster.online) viewer.hidden.delete(player);
  }

  /** Lifts the veils of those who are gone. */
  flush(): void {
    for (const [name, { caller, pairs }] of this.#veils) {
      if (!caller.isGone) continue;
      this.#veils.delete(name);
      for (const [viewer, others] of pairs) for (const other of others) this.#apply(viewer, other);
    }
  }

  #apply(viewer: Player, other: Player): void {
    const isHidden = this.#veils.values().some(({ pairs }) => pairs.get(viewer)?.has(other));
    if (isHidden === viewer.hidden.has(other)) return;
    if (isHidden) viewer.hidden.add(other);
    else viewer.hidden.delete(other);
    if (viewer.isArriving || other.isArriving) return;
    // A client makes a body only for a player on its list.
    viewer.session.send(isHidden ? { kind: 'unlisted', player: other } : { kind: 'listed', players: [other] });
    this.#parts.sight.bodies.reconsider(viewer, other);
  }
}
