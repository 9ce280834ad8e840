import type { Caller } from '@yeow/catalogue';
import { andThen, type Eventually } from '../actions/eventually.ts';
import type { Drops } from '../drops/index.ts';
import type { Figures } from '../figures/index.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Movement } from '../players/movement.ts';
import type { Player } from '../players/player.ts';
import { sendToAll } from '../players/session.ts';
import type { Point } from '../world/dimensions.ts';
import type { World } from '../world/world.ts';
import type { Worlds } from '../worlds/worlds.ts';
import { type AnyEntity, audienceOf, isPresent } from './any-entity.ts';
import type { Subjects } from './subjects.ts';

/** From farther, a rider is teleported to the vehicle. A player whose vehicle jumps farther is left behind. */
const SEAT_REACH = 16;
/** Of one vehicle, and in one stack of riders. */
const MAX_PASSENGERS = 64;

interface Parts {
  readonly worlds: Worlds;
  readonly figures: Figures;
  readonly drops: Drops;
  readonly movement: Movement;
  readonly subjects: Subjects;
}

/** Who rides what. A rider goes where the vehicle does, and does not steer it. */
export class Rides implements Mechanic {
  readonly #parts: Parts;
  /** By the world that each was in when it was mounted. A world that is closed keeps its riders seated. */
  readonly #vehicles = new WeakMap<World, Set<AnyEntity>>();

  constructor(parts: Parts) {
    this.#parts = parts;
    const part = (entity: AnyEntity): void => this.#part(entity);
    parts.figures.watch({ leaving: (figure) => this.dismount(figure), added: part, removed: part });
    parts.movement.beforeLeaving(part);
  }

  /** Figures come back from the disk with their riders. */
  async furnish(world: World): Promise<void> {
    for (const [rider, uuid] of await this.#parts.figures.load(world)) {
      const vehicle = uuid && world.figures.find(uuid);
      if (vehicle && canSeat(rider, vehicle)) this.#link(rider, vehicle);
    }
  }

  mount(rider: AnyEntity, vehicle: AnyEntity, cause: Caller): Eventually<boolean> {
    if (rider.condition.vehicle === vehicle) return true;
    if (!canSeat(rider, vehicle)) return false;
    const arrives = isNear(rider, vehicle) || this.#parts.subjects.of(rider).teleport(vehicle.location, cause);
    return andThen(arrives, () => {
      if (!isNear(rider, vehicle) || !canSeat(rider, vehicle)) return false;
      this.#unlink(rider);
      this.#link(rider, vehicle);
      this.#save(rider);
      this.#carry(vehicle);
      return true;
    });
  }

  /** False if it rides nothing. */
  dismount(rider: AnyEntity): boolean {
    const { vehicle } = rider.condition;
    if (!vehicle) return false;
    this.#unlink(rider);
    this.#save(rider);
    if (rider.kind === 'player' && rider.isOnline) this.#parts.movement.putBack(rider);
    return true;
  }

  left(player: Player): void {
    this.#part(player);
  }

  step(): void {
    for (const world of this.#parts.worlds.all) {
      const vehicles = this.#vehicles.get(world);
      if (!vehicles) continue;
      for (const vehicle of vehicles) {
        if (vehicle.condition.passengers.length === 0) vehicles.delete(vehicle);
        else if (!isAble(vehicle)) this.#part(vehicle);
        else if (!vehicle.condition.vehicle) this.#carry(vehicle);
      }
    }
  }

  #carry(vehicle: AnyEntity): void {
    const { figures, movement } = this.#parts;
    const seat = seatOf(vehicle);
    for (const rider of vehicle.condition.passengers) {
      const getsOff = rider.kind === 'player' && (rider.isSneaking || !isNear(rider, vehicle));
      if (getsOff || !isAble(rider) || rider.world !== vehicle.world) {
        this.dismount(rider);
        continue;
      }
      rider.condition.fallDistance = 0;
      if (rider.kind === 'player') movement.carry(rider, seat);
      else if (rider.body.x !== seat.x || rider.body.y !== seat.y || rider.body.z !== seat.z) {
        Object.assign(rider.body, seat, { isOnGround: false });
        if (rider.kind === 'figure') figures.moved(rider);
        else rider.world.drops.follow(rider);
      }
      this.#carry(rider);
    }
    const [first] = vehicle.condition.passengers;
    if (first?.kind === 'player' && isBoat(vehicle)) first.session.send({ kind: 'boatHeld', boat: vehicle });
  }

  /** From its vehicle and from its passengers. */
  #part(entity: AnyEntity): void {
    this.#unlink(entity);
    for (const rider of entity.condition.passengers) this.dismount(rider);
  }

  #link(rider: AnyEntity, vehicle: AnyEntity): void {
    rider.condition.vehicle = vehicle;
    this.#vehicles.set(vehicle.world, (this.#vehicles.get(vehicle.world) ?? new Set<AnyEntity>()).add(vehicle));
    this.#seat(vehicle, [...vehicle.condition.passengers, rider]);
  }

  #unlink(rider: AnyEntity): void {
    const { vehicle } = rider.condition;
    if (!vehicle) return;
    rider.condition.vehicle = undefined;
    this.#seat(
      vehicle,
      vehicle.condition.passengers.filter((other) => other !== rider),
    );
  }

  #seat(vehicle: AnyEntity, passengers: readonly AnyEntity[]): void {
    vehicle.condition.passengers = passengers;
    sendToAll(audienceOf(vehicle), { kind: 'passengersChanged', entity: vehicle });
  }

  #save(rider: AnyEntity): void {
    if (rider.kind === 'figure') this.#parts.figures.touch(rider);
    else if (rider.kind === 'item') this.#parts.drops.touch(rider);
  }
}

const isAble = (entity: AnyEntity): boolean => isPresent(entity) && (entity.kind === 'item' || !entity.isDead);

const isBoat = (entity: AnyEntity): boolean => entity.kind === 'figure' && entity.type.fields.includes('paddle_left');

const seatOf = ({ location: { x, y, z }, box }: AnyEntity): Point => ({ x, y: y + 0.75 * (box[4] - box[1]), z });

function isNear(rider: AnyEntity, vehicle: AnyEntity): boolean {
  const [a, b] = [rider.location, seatOf(vehicle)];
  return rider.world === vehicle.world && Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z) <= SEAT_REACH;
}

const heightOf = ({ condition }: AnyEntity): number => 1 + Math.max(0, ...condition.passengers.map(heightOf));

function canSeat(rider: AnyEntity, vehicle: AnyEntity): boolean {
  // No client knows of a marker, so none could show a rider on it.
  if (vehicle.typeKey === 'minecraft:marker') return false;
  let height = heightOf(rider);
  for (let below: AnyEntity | undefined = vehicle; below; below = below.condition.vehicle) {
    if (below === rider || ++height > MAX_PASSENGERS) return false;
  }
  return isAble(rider) && isAble(vehicle) && vehicle.condition.passengers.length < MAX_PASSENGERS;
}
