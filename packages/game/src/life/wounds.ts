import type { Blow } from '../combat/blow.ts';
import type { AnyEntity, Living } from '../entities/index.ts';

const IMMUNE_TICKS = 10;
/** How long an attacker is credited with a death that something else brings about. */
const CREDIT_TICKS = 100;

interface Stamped<T> {
  readonly value: T;
  readonly untilTick: number;
}

interface Past {
  lastTick: number;
  worst?: Stamped<number>;
  player?: Stamped<AnyEntity>;
  figure?: Stamped<AnyEntity>;
  /** By cause, the tick until which a hazard that was cancelled is not raised again. */
  spared?: Map<string, number>;
}

/** What has lately been done to each of the living. */
export class Wounds {
  readonly #pasts = new Map<Living, Past>();
  #tick = 0;

  step(): void {
    if (++this.#tick % CREDIT_TICKS !== 0) return;
    for (const [victim, { lastTick }] of this.#pasts) if (this.#tick - lastTick >= CREDIT_TICKS) this.forget(victim);
  }

  /** While it is immune after a blow: the damage that another must exceed. */
  immunityOf(victim: Living): number | undefined {
    return this.#fresh(this.#pasts.get(victim)?.worst);
  }

  /** A recent attacker, and a player rather than a mob. */
  attackerOf(victim: Living): AnyEntity | undefined {
    const past = this.#pasts.get(victim);
    return this.#fresh(past?.player) ?? this.#fresh(past?.figure);
  }

  note(victim: Living, { attacker }: Blow, amount: number): void {
    const past = this.#pastOf(victim);
    const untilTick =
      past.worst && this.#tick < past.worst.untilTick ? past.worst.untilTick : this.#tick + IMMUNE_TICKS;
    past.worst = { value: amount, untilTick };
    if (!attacker || attacker === victim || attacker.kind === 'item') return;
    past[attacker.kind] = { value: attacker, untilTick: this.#tick + CREDIT_TICKS };
  }

  spare(victim: Living, cause: string): void {
    const past = this.#pastOf(victim);
    past.spared ??= new Map();
    past.spared.set(cause, this.#tick + IMMUNE_TICKS);
  }

  isSpared(victim: Living, cause: string): boolean {
    return this.#tick < (this.#pasts.get(victim)?.spared?.get(cause) ?? 0);
  }

  forget(victim: Living): void {
    this.#pasts.delete(victim);
  }

  #pastOf(victim: Living): Past {
    const past = this.#pasts.get(victim) ?? { lastTick: 0 };
    past.lastTick = this.#tick;
    this.#pasts.set(victim, past);
    return past;
  }

  #fresh<T>(stamped: Stamped<T> | undefined): T | undefined {
    return stamped && this.#tick < stamped.untilTick ? stamped.value : undefined;
  }
}
