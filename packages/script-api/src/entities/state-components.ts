/** The components of fire, flight, riding and families. */
import { byAxis } from '../blocks/box.ts';
import { InvalidStateError } from '../describe/errors.ts';
import { changing, facade, type Members, membersOf } from '../describe/facade.ts';
import { boolean, integer, list, nothing, number, optional, record, string } from '../describe/types.ts';
import { type EntityHandle, entity, vector3 } from '../handles.ts';
import { componentId } from '../items/component.ts';
import { task, tasks } from '../run/link.ts';
import { EntityComponentTypes } from './component-types.ts';
import { EntityComponent, type EntityComponentHandle } from './components.ts';
import { familiesOf } from './entity-type.ts';
import { fireTicksOf } from './harm.ts';
import { findEntity } from './query.ts';

/** How far an `uncertainty` of 1 turns a shot along each axis, as in vanilla. */
const SPREAD = 0.0172;

const IDS = EntityComponentTypes.members;

const component = (name: string, id: string, doc: string, members: Members<EntityComponentHandle>, lacks = '') =>
  facade<EntityComponentHandle>({ name, doc, extends: EntityComponent, statics: componentId(id), members, lacks });

const ridersOf = ({ uuid }: EntityHandle): string[] => task('entity.getPassengers', { uuid });

const { property, method, action } = membersOf<EntityComponentHandle>();

export const stateComponents = [
  component('EntityOnFireComponent', IDS.OnFire, 'An entity has it while it burns.', {
    onFireTicksRemaining: property('0 once it is out.', integer, (self) => Math.max(0, fireTicksOf(self.entity))),
  }),
  component(
    'EntityProjectileComponent',
    IDS.Projectile,
    'What is shot or thrown.',
    {
      owner: changing(
        property(
          'Who is blamed for what it hits.',
          optional(entity),
          ({ entity: { uuid } }) => findEntity(task('entity.getShooter', { uuid })),
          ({ entity: { uuid } }, owner) => task('entity.setShooter', { uuid, shooter: owner?.uuid }),
        ),
      ),
      shoot: action(
        "Gives it that velocity, in blocks per tick. A bow's `uncertainty` is 1.",
        { velocity: vector3, options: optional(record('ProjectileShootOptions', { uncertainty: optional(number) })) },
        nothing,
        ({ entity: { uuid } }, { velocity, options }) => {
          const spread = SPREAD * (options?.uncertainty ?? 0) * Math.hypot(velocity.x, velocity.y, velocity.z);
          task('entity.setVelocity', {
            uuid,
            ...byAxis((axis) => velocity[axis] + spread * (Math.random() - Math.random())),
          });
        },
      ),
    },
    `airInertia catchFireOnHurt critParticlesOnProjectileHurt destroyOnProjectileHurt gravity hitEntitySound
    hitGroundSound hitParticle lightningStrikeOnHit liquidInertia onFireTime shouldBounceOnHit stopOnHit`,
  ),
  component(
    'EntityRideableComponent',
    IDS.Rideable,
    'Any entity can carry others.',
    {
      addRider: action('False if that would make a ring.', { rider: entity }, boolean, (self, { rider }) =>
        task('entity.addPassenger', { uuid: self.entity.uuid, passenger: rider.uuid }),
      ),
      ejectRider: action('Does nothing to one that does not ride it.', { rider: entity }, nothing, (self, { rider }) =>
        task('entity.removePassenger', { uuid: self.entity.uuid, passenger: rider.uuid }),
      ),
      ejectRiders: action('Ejects them all.', {}, nothing, ({ entity: vehicle }) =>
        tasks(
          ...ridersOf(vehicle).map(
            (passenger) => ['entity.removePassenger', { uuid: vehicle.uuid, passenger }] as const,
          ),
        ),
      ),
      getRiders: method('Those who sit on it.', {}, list(entity), (self) =>
        ridersOf(self.entity).flatMap((uuid) => findEntity(uuid) ?? []),
      ),
    },
    `controllingSeat crouchingSkipInteract getFamilyTypes getSeats interactText passengerMaxWidth pullInEntities
    riderCanInteract seatCount`,
  ),
  component('EntityRidingComponent', IDS.Riding, 'An entity has it while it rides another.', {
    entityRidingOn: property('Throws once it has got off.', entity, ({ entity: { uuid, type } }) => {
      const vehicle = findEntity(task('entity.getVehicle', { uuid }));
      if (!vehicle) throw new InvalidStateError(`The ${type} rides nothing any more.`);
      return vehicle;
    }),
  }),
  component('EntityTypeFamilyComponent', IDS.TypeFamily, "The families are its type's name, `mob` and `monster`.", {
    getTypeFamilies: method('All that it is in.', {}, list(string), (self) => familiesOf(self.entity)),
    hasTypeFamily: method('Whether it is in that one.', { typeFamily: string }, boolean, (self, { typeFamily }) =>
      familiesOf(self.entity).includes(typeFamily),
    ),
  }),
];
