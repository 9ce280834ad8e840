import { facade, lasting, type Members, membersOf } from '../describe/facade.ts';
import { boolean, integer, optional, string, words } from '../describe/types.ts';
import { type EntityHandle, entity, type ItemStackHandle, itemStack, itemStackOf } from '../handles.ts';
import { sizeOf } from '../items/addresses.ts';
import { Component, type ComponentHandle, componentId, componentMembers, withNamespace } from '../items/component.ts';
import { addTo, container, containerAt } from '../items/container.ts';
import { task } from '../run/link.ts';
import { EntityComponentTypes } from './component-types.ts';
import { entityGone, isPlayer, isPresent } from './presence.ts';

export interface EntityComponentHandle extends ComponentHandle {
  readonly entity: EntityHandle;
}

const IDS = EntityComponentTypes.members;

/** For each kind of entity: its components' classes by id, and the ids of those that it has only in Bedrock. */
const OF_A_PLAYER = {
  built: {
    [IDS.Inventory]: 'EntityInventoryComponent',
    [IDS.EnderInventory]: 'EntityEnderInventoryComponent',
    [IDS.Equippable]: 'EntityEquippableComponent',
    [IDS.Health]: 'EntityHealthComponent',
    [IDS.Hunger]: 'EntityHungerComponent',
    [IDS.Movement]: 'EntityMovementComponent',
  },
  lacked: words(`breathable can_climb cursor_inventory is_hidden_when_invisible lava_movement player.exhaustion
    player.saturation rideable type_family underwater_movement`).map(withNamespace),
};
const OF_AN_ITEM = { built: { [IDS.Item]: 'EntityItemComponent' }, lacked: [IDS.Health] };

const kindOf = (entity: EntityHandle) => (isPlayer(entity) ? OF_A_PLAYER : OF_AN_ITEM);

export const entityComponents: Members<EntityHandle> = {
  ...componentMembers<EntityHandle>({
    base: 'EntityComponent',
    built: (entity) => Object.entries(kindOf(entity).built).map(([typeId, facade]) => ({ facade, typeId, entity })),
    lacked: (entity) => kindOf(entity).lacked,
  }),
  addItem: membersOf<EntityHandle>().action(
    "Adds to a player's inventory, and returns what did not fit. An item has no room for any.",
    { itemStack },
    optional(itemStack),
    (self, { itemStack }) => (isPlayer(self) ? addTo({ uuid: self.uuid }, itemStack) : { ...itemStack }),
  ),
};

const { property } = membersOf<EntityComponentHandle>();

export const EntityComponent = facade<EntityComponentHandle>({
  name: 'EntityComponent',
  doc: 'One side of an entity. It always shows the entity as it is now.',
  extends: Component,
  gone: (self) => entityGone(self.entity),
  members: {
    isValid: lasting(property('Whether its entity is.', boolean, (self) => isPresent(self.entity))),
    entity: property('Whose it is.', entity, (self) => self.entity),
  },
});

export const EntityInventoryComponent = facade<EntityComponentHandle>({
  name: 'EntityInventoryComponent',
  doc: 'What a player carries.',
  extends: EntityComponent,
  statics: componentId(IDS.Inventory),
  members: {
    container: property('Its slots.', container, ({ entity: { uuid } }) => containerAt({ uuid })),
    inventorySize: property('The size of its container.', integer, ({ entity: { uuid } }) => sizeOf({ uuid })),
    containerType: property("A player's is `inventory`.", string, () => 'inventory'),
  },
  lacks: 'additionalSlotsPerStrength canBeSiphonedFrom private restrictToOwner',
});

export const EntityEnderInventoryComponent = facade<EntityComponentHandle>({
  name: 'EntityEnderInventoryComponent',
  doc: 'What a player finds in any ender chest.',
  extends: EntityComponent,
  statics: componentId(IDS.EnderInventory),
  members: {
    container: property('Its slots.', container, ({ entity: { uuid } }) => containerAt({ uuid, enderChest: true })),
  },
});

export const EntityItemComponent = facade<EntityComponentHandle>({
  name: 'EntityItemComponent',
  doc: 'What a dropped item holds.',
  extends: EntityComponent,
  statics: componentId(IDS.Item),
  members: {
    itemStack: property(
      'A copy.',
      itemStack,
      ({ entity: { uuid } }) => itemStackOf(task('entity.getItem', { uuid })) as ItemStackHandle,
    ),
  },
});
