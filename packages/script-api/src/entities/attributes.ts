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
  readonly usual: number;
  readonly max: number;
  get(uuid: string): number;
  set(uuid: string, value: number): boolean;
}

const IDS = EntityComponentTypes.members;

const ATTRIBUTES: Readonly<Record<string, Attribute>> = {
  [IDS.Health]: {
    name: 'EntityHealthComponent',
    doc: "A player's health. At 0 they die, and only a respawn brings them back.",
    usual: 20,
    max: 20,
    get: (uuid) => task('player.getHealth', { uuid }),
    set: (uuid, value) => task('player.setHealth', { uuid, value }),
  },
  [IDS.Hunger]: {
    name: 'EntityHungerComponent',
    doc: "A player's food bar, in whole points.",
    usual: 20,
    max: 20,
    get: (uuid) => task('player.getFood', { uuid }),
    set: (uuid, value) => task('player.setFood', { uuid, value }),
  },
  // The tasks' speeds are twice the attribute.
  [IDS.Movement]: {
    name: 'EntityMovementComponent',
    doc: 'How fast a player walks.',
    usual: 0.1,
    max: 0.5,
    get: (uuid) => task('player.getWalkSpeed', { uuid }) / 2,
    set: (uuid, value) => task('player.setWalkSpeed', { uuid, value: value * 2 }),
  },
};

const attributeOf = ({ typeId }: EntityComponentHandle) => ATTRIBUTES[typeId] as Attribute;

function setValue(self: EntityComponentHandle, value: number): boolean {
  const { max, set } = attributeOf(self);
  if (value < 0 || value > max)
    throw new ArgumentOutOfBoundsError(`${self.typeId} must be from 0 to ${max}, not ${value}.`);
  return set(self.entity.uuid, value);
}

const { property, action } = membersOf<EntityComponentHandle>();

const EntityAttributeComponent = facade<EntityComponentHandle>({
  name: 'EntityAttributeComponent',
  doc: 'A number of an entity, within bounds.',
  extends: EntityComponent,
  members: {
    currentValue: property('As it is now.', number, (self) => attributeOf(self).get(self.entity.uuid)),
    defaultValue: property("A new player's.", number, (self) => attributeOf(self).usual),
    effectiveMin: property('The least that can be set.', number, () => 0),
    effectiveMax: property('The most that can be set.', number, (self) => attributeOf(self).max),
    setCurrentValue: action(
      "Throws outside the bounds. False for a dead player's health.",
      { value: number },
      boolean,
      (self, { value }) => setValue(self, value),
    ),
    resetToDefaultValue: action('Sets `defaultValue`.', {}, nothing, (self) => setValue(self, attributeOf(self).usual)),
    resetToMinValue: action('Sets `effectiveMin`.', {}, nothing, (self) => setValue(self, 0)),
    resetToMaxValue: action('Sets `effectiveMax`.', {}, nothing, (self) => setValue(self, attributeOf(self).max)),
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
