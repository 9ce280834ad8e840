import type { Verdict } from '@yeow/catalogue';
import { type Events, OVERTAKEN } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import type { Mechanic } from '../mechanic.ts';
import { sendToAll } from '../players/session.ts';
import { blockOf } from '../world/dimensions.ts';
import type { Blast } from './blast.ts';
import { Crater, type CraterParts } from './crater.ts';
import { type FuseParts, Fuses } from './fuses.ts';
import { type LighterParts, lighterUse } from './lighters.ts';
import { Lightning, type LightningParts } from './lightning.ts';
import { distanceBetween } from './nearest.ts';
import { Priming, type PrimingParts } from './priming.ts';
import { Rays } from './rays.ts';
import { type ShockParts, shock } from './shock.ts';

/** Bounds a tick's work on the world's own explosions: 16 TNT in the air, or about 4 in the ground or 2 in a crowd. */
const BLAST_BUDGET = 2048;
const COSTS = { power: 32, block: 8, ray: 4 };
/** With this many awaiting a verdict, the others wait for their turn. */
export const MAX_PARKED_BLASTS = 16;
/** Of those that are given to `explode`. Any more fizzle out. */
const MAX_WAITING = 1024;
/** In blocks. */
const SEEN_WITHIN = 64;

type Needs = CraterParts & FuseParts & LighterParts & LightningParts & PrimingParts & ShockParts;

interface Parts extends Omit<Needs, 'rays' | 'priming'> {
  readonly events: Events;
}

/** Explosions, TNT and lightning. */
export class Explosions implements Mechanic {
  readonly lightning: Lightning;
  readonly #parts: Needs;
  readonly #fuses: Fuses;
  readonly #waiting: Blast[] = [];
  #parked = 0;
  /** The work that has been done and that no tick's budget has covered yet. */
  #debt = 0;

  constructor(parts: Parts) {
    this.#parts = { ...parts, rays: new Rays(parts.materials, parts.random), priming: new Priming(parts) };
    this.#fuses = new Fuses(parts);
    this.lightning = new Lightning(parts);
    parts.uses.add(lighterUse(this.#parts));
  }

  /** For what the world does by itself. It goes off in the first step that has time for it. */
  explode(blast: Blast): void {
    if (this.#waiting.length < MAX_WAITING) this.#waiting.push(blast);
  }

  /** For a task, whose time is budgeted already. False if it was cancelled or overtaken. */
  detonate(blast: Blast): Eventually<boolean> {
    return this.#raise(blast, () => {});
  }

  step(): void {
    this.lightning.step();
    this.#fuses.step();
    this.#debt = Math.max(0, this.#debt - BLAST_BUDGET);
    while (this.#debt < BLAST_BUDGET && this.#parked < MAX_PARKED_BLASTS) {
      const blast = this.#waiting.shift() ?? this.#fuses.next();
      if (!blast) return;
      this.#parked++;
      const outcome = this.#raise(blast, (cost) => {
        this.#debt += cost;
      });
      andThen(outcome, () => this.#parked--);
    }
  }

  #raise(blast: Blast, charge: (cost: number) => void): Eventually<boolean> {
    const { events, materials } = this.#parts;
    const { world, at, power, entity, source, caller: cause } = blast;
    const crater = new Crater(this.#parts, blast);
    charge(COSTS.power * power + COSTS.block * crater.blocks.length);

    const shared = () => ({
      world: world.name,
      source: source ?? null,
      power,
      blockCount: crater.blocks.length,
      blocks: crater.blocks.map(({ position, type }) => ({ ...position, type: type.key })),
    });
    const settle = ({ cancelled, mods }: Verdict<'blockExplode'>) => {
      if (blast.commit?.() === false || !world.isOpen) return OVERTAKEN;
      charge(COSTS.ray * shock(this.#parts, blast, cancelled));
      if (!cancelled) show(blast, crater.dig(mods.blocks));
      return undefined;
    };
    const ofBlock = () => {
      const position = blockOf(at);
      const state = world.stateAt(position) ?? materials.stateOf('void_air');
      return { block: materials.typeOf(state).key, ...position, ...shared() };
    };
    const point = { x: at.x, y: at.y, z: at.z };
    const ofEntity = entity && (() => ({ entity: entity.uuid, entityType: entity.typeKey, ...point, ...shared() }));
    const outcome = ofEntity
      ? events.raise('entityExplode', { cause, settle, fields: ofEntity })
      : events.raise('blockExplode', { cause, settle, fields: ofBlock });
    return andThen(outcome, ({ cancelled }) => !cancelled);
  }
}

function show({ world, at, power }: Blast, blockCount: number): void {
  const near = world.players.values().filter(({ location }) => distanceBetween(location, at) < SEEN_WITHIN);
  sendToAll(
    near.map(({ session }) => session),
    { kind: 'explosion', at, power, blockCount },
  );
}
