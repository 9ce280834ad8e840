import { InvalidArgumentError } from '../describe/errors.ts';
import { type Members, membersOf } from '../describe/facade.ts';
import { boolean, either, nothing, number, optional, record } from '../describe/types.ts';
import { type EntityHandle, type Vector3, vector3 } from '../handles.ts';
import { task } from '../run/link.ts';
import { isPlayer } from './presence.ts';

/** The speed, in blocks per tick, of a knockback whose horizontal force is 1, as Bedrock's scripters have measured it. */
const KNOCKBACK_SPEED = 0.4;

const velocityOf = ({ uuid }: EntityHandle): Vector3 => task('entity.getVelocity', { uuid });

function launch({ uuid }: EntityHandle, velocity: Vector3): void {
  task('entity.setVelocity', { uuid, ...velocity });
}

function knockBack(entity: EntityHandle, { x, z }: { x: number; z: number }, y: number, scale = 1): void {
  launch(entity, { x: x * scale * KNOCKBACK_SPEED, y, z: z * scale * KNOCKBACK_SPEED });
}

const { property, method, action } = membersOf<EntityHandle>();

export const motion: Members<EntityHandle> = {
  isOnGround: property('Whether a block bears it.', boolean, ({ uuid }) => task('entity.isOnGround', { uuid })),
  isSneaking: property(
    'Only a player can be.',
    boolean,
    (self) => isPlayer(self) && task('player.isSneaking', { uuid: self.uuid }),
  ),
  isSprinting: property(
    'Only a player can be.',
    boolean,
    (self) => isPlayer(self) && task('player.isSprinting', { uuid: self.uuid }),
  ),
  getVelocity: method("In blocks per tick. A player's is that of their last move.", {}, vector3, velocityOf),
  clearVelocity: action('Stops it.', {}, nothing, (self) => launch(self, { x: 0, y: 0, z: 0 })),
  applyImpulse: action(
    'Adds to its velocity, up to 10 along each axis.',
    { vector: vector3 },
    nothing,
    (self, { vector }) => {
      const { x, y, z } = velocityOf(self);
      launch(self, { x: x + vector.x, y: y + vector.y, z: z + vector.z });
    },
  ),
  applyKnockback: action(
    'Replaces its velocity. It also takes the form of 1.x: directionX, directionZ, horizontal and vertical strength.',
    {
      horizontalForce: either(record('VectorXZ', { x: number, z: number }), number),
      verticalStrength: number,
      oldHorizontal: optional(number),
      oldVertical: optional(number),
    },
    nothing,
    (self, { horizontalForce: first, verticalStrength: second, oldHorizontal, oldVertical }) => {
      if (typeof first !== 'number') return knockBack(self, first, second);
      if (oldHorizontal === undefined || oldVertical === undefined) {
        throw new InvalidArgumentError('applyKnockback takes {x, z} and a number, or four numbers.');
      }
      knockBack(self, { x: first, z: second }, oldVertical, oldHorizontal / (Math.hypot(first, second) || 1));
    },
  ),
};
