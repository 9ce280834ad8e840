import { TaskError } from '@yeow/catalogue';
import { type Events, OVERTAKEN } from '../actions/events.ts';
import type { Eventually } from '../actions/eventually.ts';
import type { Abilities } from './abilities.ts';
import type { Player } from './player.ts';
import type { Rations } from './rations.ts';
import type { PlayerRecords } from './records.ts';
import { sendToAll } from './session.ts';

interface Parts {
  readonly events: Events;
  readonly records: PlayerRecords;
  readonly rations: Rations;
}

/** How players get about: sneaking, sprinting, flying, and how fast. A spectator always flies. */
export class Stances {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** The client has done it already, and cannot be made to stop. */
  toggleSneak(player: Player, sneaking: boolean): Eventually<unknown> {
    if (player.isDead || sneaking === player.isSneaking) return undefined;
    const { deaths } = player;
    return this.#parts.events.raise('playerToggleSneak', {
      fields: () => ({ ...player.asActor, sneaking }),
      settle: ({ cancelled }) => {
        if (!player.isOnline || player.deaths !== deaths) return OVERTAKEN;
        if (!cancelled) this.#pose(player, 'isSneaking', sneaking);
        return undefined;
      },
    });
  }

  toggleSprint(player: Player, sprinting: boolean): void {
    if (!player.isDead) this.#pose(player, 'isSprinting', sprinting);
  }

  /** The client has done it already, and is put right if refused. */
  toggleFlight(player: Player, flying: boolean): Eventually<unknown> {
    if (flying === player.isFlying) return undefined;
    const { abilities, deaths, world, looks } = player;
    const mayToggle = (): boolean => player.canAct && player.mayFly && player.deaths === deaths;
    if (!mayToggle()) return player.session.send({ kind: 'abilities', player });
    return this.#parts.events.raise('playerToggleFlight', {
      fields: () => ({ ...player.asActor, flying }),
      settle: ({ cancelled }) => {
        const isOvertaken = !mayToggle();
        if (!isOvertaken && !cancelled) this.#pose(player, 'isFlying', flying);
        // Each of these has sent the client its abilities, which has undone the toggle there.
        const isUndone = player.abilities !== abilities || player.world !== world || player.looks.skin !== looks.skin;
        if (isOvertaken || cancelled || isUndone) player.session.send({ kind: 'abilities', player });
        return isOvertaken ? OVERTAKEN : undefined;
      },
    });
  }

  /** False for a spectator who would be grounded. */
  setFlying(player: Player, flying: boolean): boolean {
    if (flying && !player.mayFly) throw new TaskError('The player may not fly. Call setAllowFlight first');
    if (!flying && player.gameMode === 'spectator') return false;
    this.#pose(player, 'isFlying', flying);
    this.#change(player, {});
    return true;
  }

  /** False for a spectator who would be grounded. */
  allowFlight(player: Player, mayFly: boolean): boolean {
    if (!mayFly && player.gameMode === 'spectator') return false;
    if (!mayFly) this.#pose(player, 'isFlying', false);
    this.#change(player, { mayFly });
    return true;
  }

  setWalkSpeed(player: Player, walkSpeed: number): void {
    this.#change(player, { walkSpeed });
    player.session.send({ kind: 'attributes', player });
  }

  setFlySpeed(player: Player, flySpeed: number): void {
    this.#change(player, { flySpeed });
  }

  #change(player: Player, changes: Partial<Abilities>): void {
    player.abilities = { ...player.abilities, ...changes };
    player.session.send({ kind: 'abilities', player });
    this.#parts.records.note(player);
  }

  #pose(player: Player, flag: 'isSneaking' | 'isSprinting' | 'isFlying', value: boolean): void {
    if (player[flag] === value) return;
    player[flag] = value;
    this.#parts.rations.tell(player, 'pose', () => sendToAll(player.watchers, { kind: 'posed', player }));
  }
}
