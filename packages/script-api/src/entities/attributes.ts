import { ArgumentOutOfBoundsError } from '../describe/errors.ts';
import { facade, membersOf } from '../describe/facade.ts';
import { boolean, nothing, number } from '../describe/types.ts';
import { componentId } from '../items/component.ts';
import { task } from '../run/link.ts';
import { EntityComponentTypes } from './component-types.ts';
import { EntityComponent, type EntityComponentHandle } from './components.ts';

interface Attribute {
  readonly name: string;
  readonly doc: string;
  /** Without it, the maximum. */
  readonly usual?: number;
  max(uuid: string): number;
  get(uuid: string): number;
  set(uuid: string, value: number): boolean;
}

const IDS = EntityComponentTypes.members;

const ATTRIBUTES: Readonly<Record<string, Attribute>> = {
  [IDS.Health]: {
    name: 'EntityHealthComponent',
    doc: 'The health of what is living. At 0 it dies, and only a respawn brings a player back.',
    max: (uuid) => task('entity.getMaxHealth', { uuid }),
    get: (uuid) => task('entity.getHealth', { uuid }),
    set: (uuid, value) => task('entity.setHealth', { uuid, value }),
  },
  [IDS.Hunger]: {
    name: 'EntityHungerComponent',
    doc: "A player's food bar, in whole points.",
    max: () => 20,
    get: (uuid) => task('player.getFood', { uuid }),
    set: (uuid, value) => task('player.setFood', { uuid, value }),
  },
  // The tasks' speeds are twice the attribute.
  [IDS.Movement]: {
    name: 'EntityMovementComponent',
    doc: 'How fast a player walks.',
    usual: 0.1,
    max: () => 0.5,
    get: (uuid) => task('player.getWalkSpeed', { uuid }) / 2,
    set: (uuid, value) => task('player.setWalkSpeed', { uuid, value: value * 2 }),
  },
};

const attributeOf = ({ typeId }: EntityComponentHandle) => ATTRIBUTES[typeId] as Attribute;

const maxOf = (self: EntityComponentHandle): number => attributeOf(self).max(self.entity.uuid);
const usualOf = (self: EntityComponentHandle): number => attributeOf(self).usual ?? maxOf(self);

function setValue(self: EntityComponentHandle, value: number): boolean {
  const max = maxOf(self);
  if (value < 0 || value > max)
    throw new ArgumentOutOfBoundsError(`${self.typeId} must be from 0 to ${max}, not ${value}.`);
  return attributeOf(self).set(self.entity.uuid, value);
}

const { property, action } = membersOf<EntityComponentHandle>();

const EntityAttributeComponent = facade<EntityComponentHandle>({
  name: 'EntityAttributeComponent',
  doc: 'A number of an entity, within bounds.',
  extends: EntityComponent,
  members: {
    currentValue: property('As it is now.', number, (self) => attributeOf(self).get(self.entity.uuid)),
    defaultValue: property('What it starts with.', number, usualOf),
    effectiveMin: property('The least that can be set.', number, () => 0),
    effectiveMax: property('The most that can be set.', number, maxOf),
    setCurrentValue: action(
      'Throws outside the bounds. False for the health of the dead.',
      { value: number },
      boolean,
      (self, { value }) => setValue(self, value),
    ),
    resetToDefaultValue: action('Sets `defaultValue`.', {}, nothing, (self) => setValue(self, usualOf(self))),
    resetToMinValue: action('Sets `effectiveMin`.', {}, nothing, (self) => setValue(self, 0)),
    resetToMaxValue: action('Sets `effectiveMax`.', {}, nothing, (self) => setValue(self, maxOf(self))),
  },
});

export const attributeFacades = [
  EntityAttributeComponent,
  ...Object.entries(ATTRIBUTES).map(([id, { name, doc }]) =>
    facade<EntityComponentHandle>({
      name,
      doc,
      extends: EntityAttributeComponent,
      statics: componentId(id),
      members: {},
    }),
  ),
];
