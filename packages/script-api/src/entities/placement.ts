import { castRay, raycastHit, raycastOptions } from '../blocks/rays.ts';
import { InvalidArgumentError, InvalidStateError } from '../describe/errors.ts';
import { type Members, membersOf } from '../describe/facade.ts';
import { boolean, nothing, optional, record, type ValueOf } from '../describe/types.ts';
import { dimension, dimensionOf, type EntityHandle, type Vector3, vector2, vector3 } from '../handles.ts';
import { type Call, task, tasks } from '../run/link.ts';
import { type Facing, facing, headingOf, wrapped } from './angles.ts';
import { isPlayer } from './presence.ts';
import { entitiesAlong, entityRayHits, entityRayOptions } from './rays.ts';

const EYE_HEIGHTS = { standing: 1.62, sneaking: 1.27 };
/** Of the height of any entity but a player. */
const EYE_SHARE = 0.85;
/** A body that stands on a block does not meet it. */
const CLEARANCE = 0.001;

const teleportOptions = record(
  'TeleportOptions',
  {
    dimension: optional(dimension),
    rotation: optional(vector2),
    facingLocation: optional(vector3),
    checkForBlocks: optional(boolean),
    keepVelocity: optional(boolean),
  },
  'forceProvidedPositionOnDimensionChange',
);
type TeleportOptions = ValueOf<typeof teleportOptions>;

const locationOf = ({ uuid }: EntityHandle) => task('entity.getLocation', { uuid });

function headOver(entity: EntityHandle, { x, y, z }: Vector3): Vector3 {
  if (!isPlayer(entity)) {
    const { minY, maxY } = task('entity.getBoundingBox', { uuid: entity.uuid });
    return { x, y: y + EYE_SHARE * (maxY - minY), z };
  }
  return { x, y: y + EYE_HEIGHTS[task('player.isSneaking', { uuid: entity.uuid }) ? 'sneaking' : 'standing'], z };
}

/** Looks up the middle and the four edges of the body. */
function hasRoom({ uuid }: EntityHandle, world: string, { x, y, z }: Vector3): boolean {
  if (!task('world.isChunkLoaded', { world, x: Math.floor(x / 16), z: Math.floor(z / 16) })) return false;
  const { minX, maxX, minY, maxY } = task('entity.getBoundingBox', { uuid });
  const half = (maxX - minX) / 2 - CLEARANCE;
  const maxDistance = Math.max(0, maxY - minY - 2 * CLEARANCE);
  const ray = { world, y: y + CLEARANCE, dx: 0, dy: 1, dz: 0, maxDistance };
  const columns = [{ x, z }, ...[-half, half].flatMap((dx) => [-half, half].map((dz) => ({ x: x + dx, z: z + dz })))];
  return columns.every((column) => !task('world.raycast', { ...ray, ...column }));
}

function facingOf(
  entity: EntityHandle,
  at: Vector3,
  { rotation, facingLocation }: TeleportOptions,
): Facing | undefined {
  if (rotation && facingLocation)
    throw new InvalidArgumentError('A teleport takes rotation or facingLocation, not both.');
  if (facingLocation) return facing(headOver(entity, at), facingLocation);
  return rotation && { yaw: rotation.y, pitch: rotation.x };
}

/** Gives the reason, if it stayed where it was. */
function move(entity: EntityHandle, to: Vector3, options: TeleportOptions = {}): string | undefined {
  const { uuid } = entity;
  const world = options.dimension?.world ?? task('entity.getWorld', { uuid });
  const calls: Call[] = [['entity.teleport', { uuid, ...to, world, ...facingOf(entity, to, options) }]];
  if (options.checkForBlocks && !hasRoom(entity, world, to))
    return 'blocks are in the way, or their chunk is not loaded';
  if (options.keepVelocity) calls.push(['entity.setVelocity', { uuid, ...task('entity.getVelocity', { uuid }) }]);
  return tasks(...calls)[0] ? undefined : 'the player is dead, or leaving';
}

function teleport(entity: EntityHandle, to: Vector3, options?: TeleportOptions): void {
  const reason = move(entity, to, options);
  if (reason) throw new InvalidStateError(`Cannot teleport to ${to.x}, ${to.y}, ${to.z}: ${reason}.`);
}

function turn(entity: EntityHandle, options: TeleportOptions): void {
  const { x, y, z } = locationOf(entity);
  if (entity.type !== 'minecraft:item') teleport(entity, { x, y, z }, { ...options, keepVelocity: !isPlayer(entity) });
}

const { property, method, action } = membersOf<EntityHandle>();
const trip = { location: vector3, teleportOptions: optional(teleportOptions) };

/** Where an entity is, and which way it faces. */
export const placement: Members<EntityHandle> = {
  location: property('The middle of its underside.', vector3, locationOf),
  dimension: property('Where it is.', dimension, ({ uuid }) => dimensionOf(task('entity.getWorld', { uuid }))),
  getHeadLocation: method('Where it sees from.', {}, vector3, (self) => headOver(self, locationOf(self))),
  getRotation: method("`x` is the pitch, and `y` the yaw. An item's are always 0.", {}, vector2, (self) => {
    const { yaw, pitch } = locationOf(self);
    return { x: pitch, y: wrapped(yaw) };
  }),
  getViewDirection: method('One block long.', {}, vector3, (self) => headingOf(locationOf(self))),
  getAABB: method(
    'The space that its body takes. `extent` is from the centre to a corner.',
    {},
    record('AABB', { center: vector3, extent: vector3 }),
    ({ uuid }) => {
      const { minX, minY, minZ, maxX, maxY, maxZ } = task('entity.getBoundingBox', { uuid });
      const extent = { x: (maxX - minX) / 2, y: (maxY - minY) / 2, z: (maxZ - minZ) / 2 };
      return { center: { x: minX + extent.x, y: minY + extent.y, z: minZ + extent.z }, extent };
    },
  ),
  getBlockFromViewDirection: method(
    'The first block that it looks at.',
    { options: optional(raycastOptions) },
    optional(raycastHit),
    (self, { options }) => {
      const location = locationOf(self);
      return castRay(location.world, headOver(self, location), headingOf(location), options);
    },
  ),
  getEntitiesFromViewDirection: method(
    'The others that it looks at before a block, the nearest first.',
    { options: optional(entityRayOptions) },
    entityRayHits,
    (self, { options }) => {
      const location = locationOf(self);
      const hits = entitiesAlong(location.world, headOver(self, location), headingOf(location), options);
      return hits.filter(({ entity }) => entity.uuid !== self.uuid);
    },
  ),
  teleport: action('Moves it. Throws where `tryTeleport` would return false.', trip, nothing, (self, args) =>
    teleport(self, args.location, args.teleportOptions),
  ),
  tryTeleport: action(
    'False for a dead player, or with `checkForBlocks` where a block is in the way or the chunk is not loaded.',
    trip,
    boolean,
    (self, args) => !move(self, args.location, args.teleportOptions),
  ),
  setRotation: action(
    'Turns it by a teleport on the spot, so a rider gets off.',
    { rotation: vector2 },
    nothing,
    (self, { rotation }) => turn(self, { rotation }),
  ),
  lookAt: action('Turns it as `setRotation` does.', { targetLocation: vector3 }, nothing, (self, args) =>
    turn(self, { facingLocation: args.targetLocation }),
  ),
};
