import type { Log } from '@yeow/catalogue';
import type { Eventually } from '../actions/eventually.ts';
import { logFailure } from '../actions/failure.ts';
import type { Blow, Damage } from '../combat/index.ts';
import type { Living } from '../entities/index.ts';

/** As long as a hurt body is immune. */
const REST_TICKS = 10;

export interface PacingParts {
  readonly damage: Damage;
  readonly log: Log;
}

/**
 * What the world does to a body again and again. Of each kind, one at a time awaits its verdict, and one that came to
 * nothing is not tried again at once.
 */
export class Pacing {
  readonly #parts: PacingParts;
  readonly #readyAt = new WeakMap<Living, Map<string, number>>();
  #ticks = 0;

  constructor(parts: PacingParts) {
    this.#parts = parts;
  }

  step(): void {
    this.#ticks++;
  }

  hurt(entity: Living, blow: Blow): void {
    this.attempt(entity, blow.cause ?? blow.type, () => this.#parts.damage.hurt(entity, blow));
  }

  heal(entity: Living, amount: number, reason: string): void {
    if (entity.health >= entity.maxHealth) return;
    this.attempt(entity, reason, () => this.#parts.damage.heal(entity, amount, reason), 0);
  }

  /** Does nothing if it is too early. `restTicks` follow an action that gives true. */
  attempt(entity: Living, kind: string, action: () => Eventually<boolean>, restTicks = REST_TICKS): void {
    const readyAt = this.#readyAt.get(entity) ?? new Map<string, number>();
    if ((readyAt.get(kind) ?? 0) > this.#ticks) return;
    this.#readyAt.set(entity, readyAt.set(kind, Infinity));
    const rest = (hadEffect: boolean) => readyAt.set(kind, this.#ticks + (hadEffect ? restTicks : REST_TICKS));
    const result = action();
    if (!(result instanceof Promise)) rest(result);
    else this.detach(result.finally(() => rest(false)).then(rest));
  }

  /** For what nobody waits for. */
  detach(result: Eventually<unknown>): void {
    if (result instanceof Promise) result.catch((error) => logFailure(this.#parts.log, 'A survival rule', error));
  }
}
