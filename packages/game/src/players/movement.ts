import { type Caller, type Location, type LocationPatch, MAX_COORDINATE } from '@yeow/catalogue';
import { type Events, OVERTAKEN } from '../actions/events.ts';
import { andThen, type Eventually } from '../actions/eventually.ts';
import { MIN_Y } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import type { Move } from './controls.ts';
import type { Player } from './player.ts';
import type { Sight } from './sight.ts';

/** Nothing hurts a player, so one who falls this far out of the world is brought back rather than left falling. */
const VOID_Y = MIN_Y - 64;

/** Whether a move holds only numbers that the world has room for. */
export function isPossible({ position, look }: Move): boolean {
  const within = (coordinate: number): boolean => Math.abs(coordinate) <= MAX_COORDINATE;
  return (
    (!position || (within(position.x) && within(position.y) && within(position.z))) &&
    (!look || (Number.isFinite(look.yaw) && Number.isFinite(look.pitch)))
  );
}

export class Movement {
  readonly #world: World;
  readonly #sight: Sight;
  readonly #events: Events;
  /** Put where their client has no chunk yet. It falls through the ground meanwhile, so its moves do not count. */
  readonly #groundless = new Set<Player>();

  constructor(world: World, sight: Sight, events: Events) {
    this.#world = world;
    this.#sight = sight;
    this.#events = events;
  }

  /** A move that the client has made already, and is taken back from if refused. */
  move(player: Player, { position, look, onGround }: Move): Eventually<unknown> {
    if (this.#groundless.has(player)) return undefined;
    const { location: from, placements } = player;
    const to = patched(from, { ...from, ...position, ...look });
    player.isOnGround = onGround;
    if (isSamePlace(from, to)) return undefined;

    const outcome = this.#events.raise('playerMove', {
      fields: () => ({ ...player.asActor, from, to }),
      settle: ({ cancelled, mods }) => {
        if (!player.isOnline || player.placements !== placements) return OVERTAKEN;
        const diverted = this.#diverted(to, mods.to);
        if (cancelled) this.#place(player, from);
        else if (diverted && !isSamePlace(diverted, to)) this.#place(player, diverted);
        else this.#arrive(player, to);
        return undefined;
      },
    });
    if (to.y >= VOID_Y) return outcome;
    return andThen(outcome, () => player.location.y < VOID_Y && this.teleport(player, this.#world.spawn, 'UNKNOWN'));
  }

  /** False if the teleport was cancelled or overtaken, or the player has left. */
  teleport(player: Player, target: LocationPatch, cause: string, caller?: Caller): Eventually<boolean> {
    if (!player.isOnline) return false;
    const { location: from, teleports } = player;
    const to = patched(from, target);
    const outcome = this.#events.raise('playerTeleport', {
      cause: caller,
      fields: () => ({ ...player.asActor, from, to, cause }),
      settle: ({ cancelled, mods }) => {
        if (!player.isOnline || player.teleports !== teleports) return OVERTAKEN;
        if (cancelled) return undefined;
        player.teleports++;
        this.#place(player, this.#diverted(to, mods.to) ?? to);
        return undefined;
      },
    });
    return andThen(outcome, ({ cancelled }) => !cancelled);
  }

  /** Puts the players whose ground has now been sent back on it. */
  flush(): void {
    for (const player of this.#groundless) {
      if (!player.isOnline) this.#groundless.delete(player);
      else if (this.#sight.hasGround(player)) this.#place(player, player.location);
    }
  }

  #diverted(to: Location, patch: LocationPatch | undefined): Location | undefined {
    return patch && this.#world.isNamed(patch.world ?? to.world) ? patched(to, patch) : undefined;
  }

  #place(player: Player, location: Location): void {
    player.placements++;
    player.session.send({ kind: 'placed', location });
    this.#arrive(player, location);
    if (this.#sight.hasGround(player)) this.#groundless.delete(player);
    else this.#groundless.add(player);
  }

  #arrive(player: Player, location: Location): void {
    player.location = location;
    this.#sight.follow(player);
  }
}

function patched(base: Location, { x, y, z, yaw, pitch }: LocationPatch): Location {
  return {
    x,
    y,
    z,
    yaw: (yaw ?? base.yaw) % 360,
    pitch: Math.max(-90, Math.min(90, pitch ?? base.pitch)),
    world: base.world,
  };
}

/** Clients keep angles in single precision, so their echo of a teleport must not count as a turn. */
function isSamePlace(a: Location, b: Location): boolean {
  const { fround } = Math;
  return (
    a.x === b.x && a.y === b.y && a.z === b.z && fround(a.yaw) === fround(b.yaw) && fround(a.pitch) === fround(b.pitch)
  );
}
