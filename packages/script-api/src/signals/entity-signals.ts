/** Entities that appear, are clicked, hunt or fly. */
import type { EventFields } from '@yeow/catalogue';
import { byAxis } from '../blocks/box.ts';
import { directionOf } from '../blocks/direction.ts';
import { blockHitFields } from '../blocks/rays.ts';
import { membersOf } from '../describe/facade.ts';
import { boolean, enumeration, optional, record, string } from '../describe/types.ts';
import * as handles from '../handles.ts';
import {
  actor,
  cancel,
  dimension,
  type EventHandle,
  entityIn,
  type Field,
  field,
  hand,
  heldItem,
  location,
  mod,
  only,
  plain,
  role,
  subject,
} from './fields.ts';
import { on, type Signals } from './signal.ts';

type Launch = EventFields<'projectileLaunch'>;
type Impact = EventFields<'projectileHit'>;

export const initializationCause = enumeration('EntityInitializationCause', {
  Born: 'Born',
  Event: 'Event',
  Loaded: 'Loaded',
  Spawned: 'Spawned',
  Transformed: 'Transformed',
});

const flight: Record<string, Field<Launch>> = {
  projectile: field('The arrow or the like.', handles.entity, (launch) =>
    handles.entityOf(launch.entity, launch.projectileType),
  ),
  source: role('shooter', 'Who shot or threw it, if they were still there.'),
  location,
  dimension,
};

const impact: Record<string, Field<Impact>> = {
  ...flight,
  hitVector: field('The way that it flew, one block long.', handles.vector3, ({ velocity }) =>
    byAxis((axis) => velocity[axis] / (Math.hypot(velocity.x, velocity.y, velocity.z) || 1)),
  ),
};

const { method } = membersOf<EventHandle<Impact>>();

export const entitySignals: Signals = {
  entitySpawn: on(['entitySpawn', 'projectileLaunch']).both(
    'An entity appears. Items and experience that spill do not raise this.',
    {
      entity: field('It is valid in a before handler too.', handles.entity, (spawn) =>
        handles.entityOf(spawn.entity, 'entityType' in spawn ? spawn.entityType : spawn.projectileType),
      ),
      cause: field('Always `Spawned`.', initializationCause, () => 'Spawned' as const),
      location,
      dimension,
      cancel,
    },
  ),
  playerInteractWithEntity: on('playerInteractEntity', { where: { action: ['RIGHT_CLICK'], hand: ['main'] } }).both(
    'A player right-clicks an entity with their main hand.',
    {
      ...actor,
      target: subject('What they click.'),
      itemStack: heldItem,
      beforeItemStack: only('after', heldItem),
      cancel,
    },
  ),
  playerInteractEntity: on('playerInteractEntity').both(
    'A player clicks an entity. Cancelling a left click stops the attack.',
    {
      ...actor,
      target: subject('What they click.'),
      action: plain('action', string, '`LEFT_CLICK` or `RIGHT_CLICK`.'),
      hand,
      isSneaking: plain('isSneaking', boolean, 'As they click.'),
      itemStack: heldItem,
      cancel,
    },
  ),
  entityTarget: on('entityTarget').both('A mob starts or stops hunting.', {
    entity: subject('The mob.'),
    target: mod(
      'Undefined as it stops.',
      optional(handles.entity),
      (fields) => entityIn(fields, fields.target),
      (target) => ({ target: target?.uuid ?? null }),
    ),
    cancel,
  }),
  projectileLaunch: on('projectileLaunch').both(
    'A projectile is shot or thrown. If it is cancelled, nothing is used up.',
    { ...flight, cancel },
  ),
  projectileHit: on('projectileHit').both(
    'A projectile meets an entity or a block. If it is cancelled, it has no effect there.',
    {
      ...impact,
      hitEntity: role('hitEntity', 'Undefined for a block.'),
      hitBlock: field('Undefined for an entity.', optional(handles.block), ({ world, hitBlock }) =>
        hitBlock ? handles.blockOf(world, hitBlock) : undefined,
      ),
      cancel,
    },
  ),
  projectileHitEntity: on('projectileHit', { when: ({ hitEntity }) => hitEntity !== null }).after(
    'A projectile has hit an entity.',
    {
      ...impact,
      getEntityHit: method(
        'What it hit.',
        {},
        record('EntityHitInformation', { entity: optional(handles.entity) }),
        ({ fields }) => ({ entity: entityIn(fields, fields.hitEntity) }),
      ),
    },
  ),
  projectileHitBlock: on('projectileHit', { where: { hitEntity: [null] } }).after('A projectile has hit a block.', {
    ...impact,
    getBlockHit: method('What it hit, and where.', {}, record('BlockHitInformation', blockHitFields), ({ fields }) => {
      const hit = fields.hitBlock as NonNullable<Impact['hitBlock']>;
      // The game's point is a little short of the surface.
      const faceLocation = byAxis((axis) => Math.max(0, Math.min(1, fields[axis] - hit[axis])));
      return { block: handles.blockOf(fields.world, hit), face: directionOf(hit.face), faceLocation };
    }),
  }),
};
