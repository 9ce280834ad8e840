import type { Eventually } from '../actions/eventually.ts';
import { eyeOf } from '../building/body.ts';
import { directionOf } from '../building/faces.ts';
import { Hold } from '../building/hold.ts';
import type { Subjects } from '../entities/index.ts';
import { bounded } from '../entities/velocity.ts';
import type { Figure, Figures } from '../figures/index.ts';
import { watchStay } from '../life/presence.ts';
import type { Player } from '../players/player.ts';
import type { Rations } from '../players/rations.ts';
import type { Roster } from '../players/roster.ts';
import type { Look, Usage } from '../uses/index.ts';

/** Of one player. */
export const MAX_LAUNCHES_PER_TICK = 2;
/** Of the limits on entities, what players can fill. The rest is kept for plugins. */
export const PLAYERS_SHARE = 0.75;
/** The most that a shot strays along each axis, as a share of its speed. */
const SPREAD = 0.0172275;
const BELOW_EYES = 0.1;

/** What a launch costs. It is paid in the very moment at which the projectile comes. */
export interface Price {
  canPay(): boolean;
  pay(): void;
}

export interface HandsParts {
  readonly figures: Figures;
  readonly subjects: Subjects;
  readonly roster: Roster;
  readonly rations: Rations;
  random(): number;
}

type Launch = (figure: Figure, price: Price) => Eventually<boolean>;

/** Launches what players shoot and throw. */
export class Hands {
  readonly #parts: HandsParts;
  readonly #launch: Launch;

  constructor(parts: HandsParts, launch: Launch) {
    this.#parts = parts;
    this.#launch = launch;
  }

  /** A projectile that is yet to be launched. `lift` raises its aim, in degrees, as for a bottle. */
  aim(player: Player, type: string, look: Look, speed: number, lift = 0): Figure {
    const { figures, subjects, random } = this.#parts;
    const eye = eyeOf(player);
    const figure = figures.create(player.world, type, { ...eye, y: eye.y - BELOW_EYES });
    const { x, z } = directionOf(look);
    const { y } = directionOf({ yaw: look.yaw, pitch: look.pitch - lift });
    const length = Math.hypot(x, y, z);
    const along = (part: number): number => (part / length + (random() - random()) * SPREAD) * speed;
    const own = subjects.velocityOf(player);
    const velocity = { x: along(x) + own.x, y: along(y) + (player.isOnGround ? 0 : own.y), z: along(z) + own.z };
    Object.assign(figure.body.velocity, bounded(velocity));
    figure.memory.shooter = player.uuid;
    return figure;
  }

  /** It is overtaken if the player dies, leaves, is teleported, or holds something else. */
  loose({ player, hand }: Usage, figure: Figure, { canPay, pay }: Price): Eventually<boolean> {
    const { figures, rations, roster } = this.#parts;
    if (!rations.take(player, 'launch', MAX_LAUNCHES_PER_TICK)) return false;
    if (!figures.hasRoom(figure.world, figure.body, PLAYERS_SHARE)) return false;
    const hold = new Hold(player, [], hand);
    const isThere = watchStay(player, roster);
    const { teleports } = player;
    return this.#launch(figure, {
      canPay: () => hold.isIntact && isThere() && player.teleports === teleports && canPay(),
      pay,
    });
  }
}
