import { andThen } from '../actions/eventually.ts';
import type { Damage, DamageType } from '../combat/index.ts';
import { type Conditions, isPresent, type Living } from '../entities/index.ts';
import type { Figure, Figures } from '../figures/index.ts';
import type { Movement } from '../players/movement.ts';
import { FULL_AIR_TICKS, type Player } from '../players/player.ts';
import type { Roster } from '../players/roster.ts';
import { isTicking } from '../potions/index.ts';
import { VOID_DEPTH } from '../world/dimensions.ts';
import { afterHolding, contactAtEyes, DROWNING_AIR_TICKS, isStifled, refilled } from './breath.ts';
import { CONTACT, type Contacts } from './contacts.ts';
import type { Pacing } from './pacing.ts';

const HARMFUL = CONTACT.lava | CONTACT.fire | CONTACT.campfire | CONTACT.cactus;
const LAVA_BURN_TICKS = 300;
const FIRE_BURN_TICKS = 160;
/** A player can run through fire for this long without catching it. */
const KINDLING_TICKS = 20;
/** One may come to nothing only because the player was hurt just before. */
const VOID_BLOWS_SURVIVED = 2;
/** A change of blocks may stir every figure in a world at once. The rest wait for the next tick. */
const LOOKS_PER_TICK = 1024;

export interface HazardParts {
  readonly contacts: Contacts;
  readonly pacing: Pacing;
  readonly damage: Damage;
  readonly conditions: Conditions;
  readonly movement: Movement;
  readonly roster: Roster;
  readonly figures: Figures;
  random(): number;
}

/** What a body has been through in the ticks just past. */
class Exposure {
  /** Of a figure. A player has their own. */
  airTicks = FULL_AIR_TICKS;
  ticksInFire = 0;
  voidBlowsSurvived = 0;
}

const isInVoid = ({ world }: Living, y: number): boolean => y < world.minY - VOID_DEPTH;

/** What hurts a body for being where it is. Of the figures, only those near harm are looked at in each tick. */
export class Hazards {
  readonly #parts: HazardParts;
  readonly #players = new WeakMap<Player, Exposure>();
  readonly #stirred = new Set<Figure>();
  readonly #endangered = new Map<Figure, Exposure>();

  constructor(parts: HazardParts) {
    this.#parts = parts;
    const stirred = (figure: Figure) => void (figure.type.isLiving && this.#stirred.add(figure));
    parts.figures.watch({
      added: stirred,
      stirred,
      removed: (figure) => void this.#endangered.delete(figure),
    });
  }

  step(): void {
    for (const player of this.#parts.roster.online) {
      if (player.isMortal) this.#expose(player, this.#exposureOf(player));
      else this.#setAir(player, FULL_AIR_TICKS);
    }
    let looks = 0;
    for (const figure of this.#stirred) {
      if (++looks > LOOKS_PER_TICK) break;
      this.#stirred.delete(figure);
      if (!this.#isNearHarm(figure)) this.#endangered.delete(figure);
      else if (!this.#endangered.has(figure)) this.#endangered.set(figure, new Exposure());
    }
    for (const [figure, exposure] of this.#endangered) {
      // One whose chunk is loaded again is stirred.
      const isThere = isPresent(figure) && !figure.isDead && isTicking(figure);
      if (isThere) this.#expose(figure, exposure);
      else this.#endangered.delete(figure);
    }
  }

  #exposureOf(player: Player): Exposure {
    const exposure = this.#players.get(player) ?? new Exposure();
    this.#players.set(player, exposure);
    return exposure;
  }

  /** A figure is stirred only when its middle comes into another block, so this covers all that it can touch before. */
  #isNearHarm(figure: Figure): boolean {
    const { contacts } = this.#parts;
    const { world, body, type } = figure;
    if (isInVoid(figure, body.y)) return true;
    if (!type.isMob && type.name !== 'mannequin') return false;
    const [x, y, z] = [Math.floor(body.x), Math.floor(body.y), Math.floor(body.z)];
    const { halfWidth: half, height } = body;
    const atEyes = contactAtEyes(figure, contacts);
    if (atEyes & CONTACT.wall || isStifled(figure, atEyes) || contacts.at(world, x, y - 1, z) & CONTACT.magma)
      return true;
    return (
      (contacts.within(world, [x - half, y, z - half, x + 1 + half, body.y + height, z + 1 + half]) & HARMFUL) !== 0
    );
  }

  #expose(entity: Living, exposure: Exposure): void {
    const { contacts, conditions } = this.#parts;
    const { world } = entity;
    const player = entity.kind === 'player' ? entity : undefined;
    const { x, y, z } = entity.kind === 'player' ? entity.location : entity.body;
    if (isInVoid(entity, y)) this.#swallow(entity, exposure);
    else exposure.voidBlowsSurvived = 0;

    const met = contacts.within(world, entity.box);
    const heat = met & CONTACT.soul ? 2 : 1;
    const isOnGround = entity.kind === 'player' ? entity.isOnGround && !entity.isSneaking : entity.body.isOnGround;
    exposure.ticksInFire = met & CONTACT.fire ? exposure.ticksInFire + 1 : 0;
    if (met & CONTACT.lava) conditions.ignite(entity, LAVA_BURN_TICKS);
    else if (exposure.ticksInFire > (player ? KINDLING_TICKS : 0)) conditions.ignite(entity, FIRE_BURN_TICKS);
    if (met & CONTACT.lava) this.#hurt(entity, 'lava', 4);
    else if (met & CONTACT.fire) this.#hurt(entity, 'in_fire', heat);
    else if (met & CONTACT.campfire) this.#hurt(entity, 'campfire', heat);
    else if (met & CONTACT.cactus) this.#hurt(entity, 'cactus', 1);
    else if (isOnGround && contacts.at(world, x, y - 0.2, z) & CONTACT.magma) this.#hurt(entity, 'hot_floor', 1);

    const atEyes = contactAtEyes(entity, contacts);
    if (atEyes & CONTACT.wall) this.#hurt(entity, 'in_wall', 1);
    this.#breathe(entity, exposure, isStifled(entity, atEyes));
    if (player) this.#confine(player);
  }

  #breathe(entity: Living, exposure: Exposure, isUnder: boolean): void {
    const before = entity.kind === 'player' ? entity.airTicks : exposure.airTicks;
    const left = isUnder ? afterHolding(entity, before, this.#parts.random) : refilled(before);
    const drowns = left <= DROWNING_AIR_TICKS;
    if (entity.kind === 'player') this.#setAir(entity, drowns ? 0 : left);
    else exposure.airTicks = drowns ? 0 : left;
    if (drowns) this.#hurt(entity, 'drown', 2);
  }

  #setAir(player: Player, airTicks: number): void {
    if (player.airTicks === airTicks) return;
    player.airTicks = airTicks;
    player.session.send({ kind: 'air', player });
  }

  #confine(player: Player): void {
    const { border } = player.world.level;
    const { damageAmount, damageBuffer } = border.state;
    const blocks = border.beyond(player.location.x, player.location.z) - damageBuffer;
    if (blocks > 0 && damageAmount > 0)
      this.#hurt(player, 'outside_border', Math.max(1, Math.floor(blocks * damageAmount)));
  }

  /** A player whom the void cannot hurt would fall for ever, and goes to the spawn. */
  #swallow(entity: Living, exposure: Exposure): void {
    const { pacing, damage, movement } = this.#parts;
    pacing.attempt(entity, 'void', () =>
      andThen(damage.hurt(entity, { type: 'out_of_world', amount: 4 }), (isHurt) => {
        exposure.voidBlowsSurvived = isHurt ? 0 : exposure.voidBlowsSurvived + 1;
        const isSpared = exposure.voidBlowsSurvived >= VOID_BLOWS_SURVIVED && isInVoid(entity, entity.location.y);
        return isSpared && entity.kind === 'player' && !entity.isDying ? movement.rescue(entity) : isHurt;
      }),
    );
  }

  #hurt(entity: Living, type: DamageType, amount: number): void {
    this.#parts.pacing.hurt(entity, { type, amount });
  }
}
