import { andThen, type Eventually } from '../actions/eventually.ts';
import type { Blow, Damage } from '../combat/index.ts';
import { USUAL_KNOCKBACK } from '../combat/knockback.ts';
import { playSound } from '../effects/sounds.ts';
import { audienceOf, bodiesIn, type Conditions, isLiving, type Living, type Subjects } from '../entities/index.ts';
import type { Explosions } from '../explosions/index.ts';
import type { Figure } from '../figures/index.ts';
import { watchStay } from '../life/presence.ts';
import type { Orbs } from '../orbs/index.ts';
import type { Movement } from '../players/movement.ts';
import type { Player } from '../players/player.ts';
import type { Roster } from '../players/roster.ts';
import { sendToAll } from '../players/session.ts';
import { effectsOfPotion, type PotionEffects, plainEffect } from '../potions/index.ts';
import type { Point } from '../world/dimensions.ts';
import { PLAYERS_SHARE } from './hands.ts';
import { kindOf } from './kinds.ts';
import { type LandingParts, landingOf } from './landing.ts';
import { stick } from './lodging.ts';
import { around, scaled, shooterOf } from './shots.ts';
import type { Hit } from './sweep.ts';

const BURN_TICKS = 100;
const GLOW_TICKS = 200;
const PEARL_DAMAGE = 5;
const HATCH_CHANCE = 1 / 8;
/** In blocks. */
const SPLASH_RANGE = 4;

export interface ImpactParts extends LandingParts {
  readonly subjects: Subjects;
  readonly conditions: Conditions;
  readonly roster: Roster;
  readonly damage: Damage;
  readonly explosions: Explosions;
  readonly movement: Movement;
  readonly orbs: Orbs;
  readonly potionEffects: PotionEffects;
  random(): number;
}

/** What projectiles do to what they hit. */
export class Impacts {
  readonly #parts: ImpactParts;
  /** By pearl: its thrower, unless they have since died, left or changed worlds. */
  readonly #throwers = new WeakMap<Figure, () => Player | undefined>();

  constructor(parts: ImpactParts) {
    this.#parts = parts;
  }

  /** To be called as it is launched. */
  remember(projectile: Figure, shooter: Living | undefined): void {
    if (shooter?.kind !== 'player' || kindOf(projectile).ending !== 'teleport') return;
    const isThere = watchStay(shooter, this.#parts.roster);
    this.#throwers.set(projectile, () => (isThere() && shooter.world === projectile.world ? shooter : undefined));
  }

  /** Ends its flight at a block, with no effect. */
  stop(projectile: Figure): void {
    if (kindOf(projectile).ending === 'stick') stick(this.#parts, projectile);
    else this.#parts.figures.remove(projectile);
  }

  /** It stays until its damage is decided, so that the handlers of that can find it. */
  land(projectile: Figure, hit: Hit): Eventually<unknown> {
    const { figures, subjects, damage } = this.#parts;
    const { victim } = hit;
    const shooter = shooterOf(subjects, projectile);
    const blow = victim && this.#blowOf(projectile, victim, shooter);
    return andThen(victim && blow ? damage.hurt(victim, blow) : false, (hasLanded) => {
      if (victim && hasLanded && !victim.isDead) this.#afflict(projectile, victim, shooter);
      if (projectile.isRemoved || !projectile.world.isOpen) return;
      if (kindOf(projectile).ending !== 'stick') this.#end(projectile, hit, shooter);
      else if (!victim) stick(this.#parts, projectile);
      else if (hasLanded) figures.remove(projectile);
      else figures.push(projectile, scaled(projectile.body.velocity, -0.1));
    });
  }

  #blowOf(projectile: Figure, victim: Living, attacker: Living | undefined): Blow | undefined {
    const { memory, body, looks } = projectile;
    const { blow, ending } = kindOf(projectile);
    if (!blow && memory.attackDamage === undefined) return undefined;
    const [type, own] = blow ?? ['thrown', 0];
    const { x, y, z } = body.velocity;
    let amount = ending === 'burst' && victim.typeKey === 'minecraft:blaze' ? 3 : own;
    if (ending === 'stick') amount = Math.ceil(Math.hypot(x, y, z) * (own + Number(memory.extraDamage ?? 0)));
    if (looks.isCritical) amount += Math.floor(this.#parts.random() * (Math.floor(amount / 2) + 2));
    const at = victim.location;
    const from = { x: at.x - x, y: at.y, z: at.z - z };
    const knockback = { from, strength: USUAL_KNOCKBACK + Number(memory.extraKnockback ?? 0) };
    return { type, amount: memory.attackDamage ?? amount, attacker, projectile, knockback };
  }

  #afflict(projectile: Figure, victim: Living, attacker: Living | undefined): void {
    const { conditions, potionEffects } = this.#parts;
    const { condition, type, looks } = projectile;
    const { ignites, ending } = kindOf(projectile);
    if (ignites || condition.fireTicks > 0) conditions.ignite(victim, BURN_TICKS);
    if (ending !== 'stick') return;
    if (type.name === 'spectral_arrow') potionEffects.add(victim, plainEffect('glowing', GLOW_TICKS));
    if (looks.item) potionEffects.administer(victim, effectsOfPotion(looks.item), { attacker, projectile });
    if (attacker?.kind === 'player' && victim.kind === 'player' && attacker !== victim) {
      const sound = { key: 'minecraft:entity.arrow.hit_player', at: attacker.location, volume: 0.18, pitch: 0.45 };
      attacker.session.send({ kind: 'sound', sound });
    }
  }

  #end(projectile: Figure, hit: Hit, shooter: Living | undefined): void {
    const { figures, explosions, orbs, random } = this.#parts;
    const { world, location: at } = projectile;
    const { ending, blast } = kindOf(projectile);
    if (ending === 'burst' || ending === 'hatch') {
      sendToAll(audienceOf(projectile), { kind: 'projectileBurst', figure: projectile });
    }
    figures.remove(projectile);
    if (blast) explosions.explode({ world, at, ...blast, entity: projectile, source: projectile.memory.shooter });
    if (ending === 'splash' || ending === 'experience') playSound(world, at, 'entity.splash_potion.break');
    if (ending === 'experience') orbs.scatter(world, at, 3 + Math.floor(random() * 5) + Math.floor(random() * 5));
    else if (ending === 'splash') this.#splash(projectile, hit.victim, shooter);
    else if (ending === 'teleport') this.#teleport(projectile, hit);
    else if (ending === 'hatch' && random() < HATCH_CHANCE && figures.hasRoom(world, at, PLAYERS_SHARE)) {
      const chick = figures.create(world, 'chicken', at);
      chick.looks = { isBaby: true };
      figures.spawn(chick);
    }
  }

  #splash(projectile: Figure, victim: Living | undefined, attacker: Living | undefined): void {
    const { world, body, looks } = projectile;
    const effects = looks.item ? effectsOfPotion(looks.item) : [];
    for (const one of effects.length > 0 ? bodiesIn(world, around(body, SPLASH_RANGE)) : []) {
      const { x, y, z } = one.location;
      const share = one === victim ? 1 : 1 - Math.hypot(x - body.x, y - body.y, z - body.z) / SPLASH_RANGE;
      const isOpen = one.kind === 'player' ? one.canAct : isLiving(one) && !one.isDead;
      if (share > 0 && isOpen) this.#parts.potionEffects.administer(one, effects, { share, attacker, projectile });
    }
  }

  #teleport(pearl: Figure, hit: Hit): void {
    const { movement, damage } = this.#parts;
    const thrower = this.#throwers.get(pearl)?.();
    const spot = thrower && landingOf(this.#parts, pearl, hit);
    if (!thrower || !spot) return;
    const isOutside = ({ x, z }: Point): boolean => pearl.world.level.border.beyond(x, z) > 0;
    if (isOutside(spot) && !isOutside(thrower.location)) return;
    andThen(movement.teleport(thrower, { ...thrower.location, ...spot }, 'ENDER_PEARL'), (hasMoved) => {
      if (!hasMoved) return;
      thrower.condition.fallDistance = 0;
      playSound(thrower.world, thrower.location, 'entity.player.teleport');
      damage.hurt(thrower, { type: 'ender_pearl', amount: PEARL_DAMAGE });
    });
  }
}
