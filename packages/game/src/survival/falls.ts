import type { Damage } from '../combat/index.ts';
import { playSound } from '../effects/sounds.ts';
import type { Living } from '../entities/index.ts';
import type { Figures } from '../figures/index.ts';
import { CHEST_SLOT } from '../inventories/inventory.ts';
import type { Movement } from '../players/movement.ts';
import type { Player } from '../players/player.ts';
import type { Footstep } from '../players/trail.ts';
import type { Point } from '../world/dimensions.ts';
import { CONTACT, type Contacts } from './contacts.ts';
import type { Pacing } from './pacing.ts';

const SAFE_BLOCKS = 3;
/** A sum of many small drops comes out a little short. */
const ROUNDING = 1e-6;
/** How far up from its end a step is searched for what breaks a fall. An honest one covers under 4 blocks. */
const SWEEP_BLOCKS = 8;
/** A glider who sinks more slowly than this, in blocks per tick, is not falling. */
const GLIDING_SINK = 0.5;
const SURE_FOOTED =
  /^(allay|armor_stand|bat|bee|blaze|breeze|cat|chicken|magma_cube|ocelot|parrot|phantom|shulker|wither)$|golem$|ghast$/;

export interface FallParts {
  readonly contacts: Contacts;
  readonly pacing: Pacing;
  readonly damage: Damage;
  readonly movement: Movement;
  readonly figures: Figures;
}

/** Measures players' falls from their moves, and hurts whoever lands too hard. */
export class Falls {
  readonly #parts: FallParts;

  constructor(parts: FallParts) {
    this.#parts = parts;
    parts.movement.afterFootstep((player, step) => this.#follow(player, step));
    parts.figures.watch({
      landed: (figure, blocks) => {
        if (blocks <= SAFE_BLOCKS || !figure.type.isLiving || SURE_FOOTED.test(figure.type.name)) return;
        const isHeld = parts.contacts.within(figure.world, figure.box) & (CONTACT.holding | CONTACT.water);
        if (!isHeld) this.#land(figure, figure.body, blocks);
      },
    });
  }

  #follow(player: Player, { from, to, isOnGround }: Footstep): void {
    const { condition, inventory } = player;
    const drop = from.y - to.y;
    if (drop === 0 && condition.fallDistance === 0) return;
    const met = drop < 0 || player.mayFly ? CONTACT.holding : this.#metOn(player, to, drop);
    const glides = drop < GLIDING_SINK && inventory.slots[CHEST_SLOT]?.type.name === 'elytra';
    if (met & (CONTACT.holding | CONTACT.water) || (glides && !isOnGround)) condition.fallDistance = 0;
    else condition.fallDistance = (condition.fallDistance + drop) * (met & CONTACT.lava ? 0.5 : 1);
    if (floats(player)) condition.fallDistance = 0;
    if (!isOnGround) return;
    const blocks = condition.fallDistance;
    condition.fallDistance = 0;
    if (blocks > SAFE_BLOCKS) this.#land(player, to, blocks);
  }

  #metOn({ world, box }: Player, { x, y, z }: Point, drop: number): number {
    const half = (box[3] - box[0]) / 2;
    const top = y + Math.max(box[4] - box[1], Math.min(drop, SWEEP_BLOCKS));
    return this.#parts.contacts.within(world, [x - half, y, z - half, x + half, top, z + half]);
  }

  #land(entity: Living, at: Point, blocks: number): void {
    const { pacing, damage } = this.#parts;
    const floor = this.#floorUnder(entity, at);
    const share = floor === 'slime_block' ? 0 : floor === 'hay_block' || floor === 'honey_block' ? 0.2 : 1;
    const excess = blocks * (floor.endsWith('_bed') ? 0.5 : 1) - SAFE_BLOCKS - entity.condition.levelOf('jump_boost');
    const amount = Math.floor((excess + ROUNDING) * share);
    if (amount <= 0 || floats(entity) || !entity.world.level.rules.isOn('fallDamage')) return;
    const [kind, except] = entity.kind === 'player' ? ['player', entity] : ['generic'];
    if (!entity.condition.isSilent) {
      playSound(entity.world, at, `entity.${kind}.${amount > 4 ? 'big' : 'small'}_fall`, { except });
    }
    pacing.detach(damage.hurt(entity, { type: 'fall', amount }));
  }

  /** The block under its middle, or else the one whose edge it stands on. */
  #floorUnder({ world, box }: Living, { x, y, z }: Point): string {
    const half = (box[3] - box[0]) / 2;
    for (const dx of [0, -half, half]) {
      for (const dz of [0, -half, half]) {
        const { isAir, name } = this.#parts.contacts.typeAt(world, x + dx, y - 0.2, z + dz);
        if (!isAir) return name;
      }
    }
    return 'air';
  }
}

const floats = ({ condition }: Living): boolean =>
  condition.levelOf('slow_falling') > 0 || condition.levelOf('levitation') > 0;
