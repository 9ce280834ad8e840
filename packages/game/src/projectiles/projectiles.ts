import type { Caller } from '@yeow/catalogue';
import { OVERTAKEN } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import { ENTITY_TYPES, type Figure } from '../figures/index.ts';
import type { Mechanic } from '../mechanic.ts';
import { type BowParts, bowUse } from './bows.ts';
import { Flight, type FlightParts } from './flight.ts';
import { Hands, type HandsParts, type Price } from './hands.ts';
import { align, fieldsOf, shooterOf } from './shots.ts';
import { throwUse } from './throws.ts';

interface Parts extends FlightParts, HandsParts, BowParts {}

/** What is shot or thrown. */
export class Projectiles implements Mechanic {
  readonly #parts: Parts;
  readonly #flight: Flight;

  constructor(parts: Parts) {
    const { figures, uses } = parts;
    this.#parts = parts;
    this.#flight = new Flight(parts);
    const names = [...ENTITY_TYPES.values()].filter(({ isProjectile }) => isProjectile).map(({ name }) => name);
    figures.govern(names, (projectile) => this.#flight.advance(projectile));
    // One that is loaded has the number of an earlier run.
    figures.watch({ added: (figure) => figure.type.isProjectile && this.#credit(figure) });
    const hands = new Hands(parts, (figure, price) => this.launch(figure, undefined, price));
    uses.add(bowUse(parts, hands));
    uses.add(throwUse(parts, hands));
  }

  step(): void {
    this.#flight.reset();
  }

  /** Raises `projectileLaunch` for a figure that is in no world yet, and adds it. False if it did not come. */
  launch(figure: Figure, cause?: Caller, price?: Price): Eventually<boolean> {
    const { figures, events, subjects } = this.#parts;
    if (!figures.offer(figure)) return false;
    this.#flight.impacts.remember(figure, shooterOf(subjects, figure));
    const outcome = events.raise('projectileLaunch', {
      cause,
      fields: () => fieldsOf(subjects, figure),
      settle: ({ cancelled }) => {
        align(figure);
        this.#credit(figure);
        if (!figures.admit(figure, !cancelled && (price?.canPay() ?? true))) return cancelled ? undefined : OVERTAKEN;
        price?.pay();
        return undefined;
      },
    });
    return andThen(outcome, ({ cancelled }) => !cancelled);
  }

  /** A client that is not told whose it is has it bounce off the shooter. */
  #credit(figure: Figure): void {
    figure.memory.shooterEntityId = shooterOf(this.#parts.subjects, figure)?.entityId;
  }
}
