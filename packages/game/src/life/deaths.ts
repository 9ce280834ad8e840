import { OVERTAKEN } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import { logFailure } from '../actions/failure.ts';
import type { Immediacy } from '../actions/immediacy.ts';
import { cry } from '../combat/cries.ts';
import type { AnyEntity, Conditions, Living } from '../entities/index.ts';
import type { Player } from '../players/player.ts';
import type { PotionEffects } from '../potions/index.ts';
import type { Fate } from './death-messages.ts';
import type { Dying } from './dying.ts';
import { type FigureDeathParts, FigureDeaths } from './figure-deaths.ts';
import type { Levels } from './levels.ts';
import { type PlayerDeathParts, raisePlayerDeath } from './player-deaths.ts';
import { watchLife, watchRecord } from './presence.ts';
import type { Respawns } from './respawns.ts';
import type { Turns } from './turns.ts';
import type { Wounds } from './wounds.ts';

export interface DeathParts extends PlayerDeathParts, FigureDeathParts {
  readonly immediacy: Immediacy;
  readonly conditions: Conditions;
  readonly potionEffects: PotionEffects;
}

interface Parts extends DeathParts {
  readonly levels: Levels;
  readonly respawns: Respawns;
  readonly turns: Turns;
  readonly wounds: Wounds;
}

export type DeathWatcher = (victim: Living, killer: AnyEntity | undefined) => void;

interface Parked {
  thenRespawns: boolean;
  isSettled: boolean;
  /** Of a death that a quit does not overtake. */
  outcome?: Eventually<unknown>;
}

/** An entity has one death at a time. Until its verdict it has the health that it had. */
export class Deaths {
  readonly #parts: Parts;
  readonly #figures: FigureDeaths;
  readonly #parked = new WeakMap<Living, Parked>();
  readonly #watchers: DeathWatcher[] = [];

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#figures = new FigureDeaths(parts);
  }

  /** Tells of each death that has happened. */
  watch(watcher: DeathWatcher): void {
    this.#watchers.push(watcher);
  }

  /** Whether its death awaits a verdict. */
  isDying(victim: Living): boolean {
    return this.#parked.has(victim);
  }

  /**
   * False if the death was cancelled or overtaken, or the victim is dead or dying already. A caller who cannot wait
   * overtakes a parked death, which might yet be cancelled.
   */
  kill(victim: Living, fate: Fate): Eventually<boolean> {
    const { roster, immediacy, wounds, turns } = this.#parts;
    const parked = this.#parked.get(victim);
    // The blow has landed, so leaving is no way out of it.
    const outlastsQuit = victim.kind === 'player' && fate.amount !== undefined;
    const isAlive = outlastsQuit ? watchRecord(victim, roster) : watchLife(victim, roster);
    if (!isAlive() || (parked && (parked.isSettled || !immediacy.isOn))) return false;
    const death: Parked = { thenRespawns: parked?.thenRespawns ?? false, isSettled: false };
    this.#parked.set(victim, death);
    if (victim.kind === 'player') victim.isDying = true;
    const killer = (fate.attacker === victim ? undefined : fate.attacker) ?? wounds.attackerOf(victim);

    const conclude: Dying['conclude'] = (cancelled, die) => {
      if (this.#parked.get(victim) !== death) return OVERTAKEN;
      death.isSettled = true;
      // Only afterwards, so that a listener of what the death sets off cannot start a second one.
      using _ = { [Symbol.dispose]: () => this.callOff(victim) };
      if (!isAlive()) return OVERTAKEN;
      if (cancelled) return undefined;
      die();
      this.#layToRest(victim, killer);
      return undefined;
    };
    return turns.pass(victim, () => {
      const dying = { fate, killer, conclude };
      const outcome: Eventually<{ cancelled: boolean }> =
        victim.kind === 'player' ? raisePlayerDeath(victim, dying, this.#parts) : this.#figures.raise(victim, dying);
      if (outlastsQuit) death.outcome = outcome;
      return andThen(outcome, ({ cancelled }) => {
        if (!cancelled && death.thenRespawns && victim.kind === 'player') this.#respawnUnawaited(victim);
        return !cancelled;
      });
    });
  }

  /** What the quit of a player has to wait for. */
  verdictOn(player: Player): Eventually<unknown> {
    return this.#parked.get(player)?.outcome;
  }

  /** Overtakes its parked death, if it has one. */
  callOff(victim: Living): void {
    this.#parked.delete(victim);
    if (victim.kind === 'player') victim.isDying = false;
  }

  /** Has a respawn follow the player's parked death. False if they have none. */
  bookRespawn(player: Player): boolean {
    const death = this.#parked.get(player);
    if (death) death.thenRespawns = true;
    return death !== undefined;
  }

  step(): void {
    this.#figures.step();
  }

  #layToRest(victim: Living, killer: AnyEntity | undefined): void {
    const { potionEffects, conditions, wounds, displays } = this.#parts;
    cry(victim, 'death');
    wounds.forget(victim);
    potionEffects.clear(victim);
    Object.assign(victim.condition, { fireTicks: 0, absorption: 0, fallDistance: 0 });
    conditions.changed(victim);
    if (killer?.kind === 'player') displays.criteria.countKill(killer, victim);
    for (const watcher of this.#watchers) watcher(victim, killer);
  }

  /** Whoever caused the death does not wait for it: it may be the one that `playerRespawn` waits for. */
  #respawnUnawaited(player: Player): void {
    const { respawns, log } = this.#parts;
    const respawning = respawns.respawn(player);
    if (respawning instanceof Promise) respawning.catch((error) => logFailure(log, `Respawning ${player.name}`, error));
  }
}
