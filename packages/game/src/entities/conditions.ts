import type { Drops } from '../drops/index.ts';
import type { Figure, Figures } from '../figures/index.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Player } from '../players/player.ts';
import type { PlayerRecords } from '../players/records.ts';
import type { Roster } from '../players/roster.ts';
import { sendToAll } from '../players/session.ts';
import { type AnyEntity, audienceOf } from './any-entity.ts';

interface Parts {
  readonly roster: Roster;
  readonly records: PlayerRecords;
  readonly drops: Drops;
  readonly figures: Figures;
}

/** Brings changes of entities' conditions to clients and to the disk. */
export class Conditions implements Mechanic {
  /** At least those that burn or have effects. Whoever counts those down takes out the ones that are done or gone. */
  readonly afflicted = new Set<AnyEntity>();
  readonly #parts: Parts;
  readonly #untold = new Set<AnyEntity>();

  constructor(parts: Parts) {
    this.#parts = parts;
    parts.figures.watch({ added: (figure: Figure) => this.#enlist(figure) });
  }

  /** To be called after a change of its flags or effects, and when it catches fire or stops burning. */
  changed(entity: AnyEntity): void {
    const { records, drops, figures } = this.#parts;
    if (entity.kind === 'player') records.note(entity);
    else if (entity.kind === 'item') drops.touch(entity);
    else figures.touch(entity);
    this.#untold.add(entity);
    this.#enlist(entity);
  }

  setFireTicks(entity: AnyEntity, ticks: number): void {
    const wasBurning = entity.condition.fireTicks > 0;
    entity.condition.fireTicks = Math.max(0, ticks);
    if (wasBurning !== ticks > 0) this.changed(entity);
  }

  /** Sets it on fire for at least so long. */
  ignite(entity: AnyEntity, ticks: number): void {
    if (entity.kind === 'figure' && entity.type.isFireproof) return;
    if (ticks > entity.condition.fireTicks) this.setFireTicks(entity, ticks);
  }

  entered(player: Player): void {
    this.#enlist(player);
  }

  left(player: Player): void {
    this.afflicted.delete(player);
  }

  step(): void {
    for (const { condition } of this.#parts.roster.online) condition.ticksLived++;
  }

  flush(): void {
    for (const entity of this.#untold) sendToAll(audienceOf(entity), { kind: 'conditionChanged', entity });
    this.#untold.clear();
  }

  #enlist(entity: AnyEntity): void {
    if (entity.condition.fireTicks > 0 || entity.condition.effects.size > 0) this.afflicted.add(entity);
  }
}
