import { facade, lasting, type Members, membersOf } from '../describe/facade.ts';
import { boolean, integer, optional, string, words } from '../describe/types.ts';
import { type EntityHandle, entity, type ItemStackHandle, itemStack, itemStackOf } from '../handles.ts';
import { sizeOf } from '../items/addresses.ts';
import { Component, type ComponentHandle, componentId, componentMembers, withNamespace } from '../items/component.ts';
import { addTo, container, containerAt } from '../items/container.ts';
import { task } from '../run/link.ts';
import { EntityComponentTypes } from './component-types.ts';
import { typeOf } from './entity-type.ts';
import { fireTicksOf } from './harm.ts';
import { entityGone, isPlayer, isPresent } from './presence.ts';

export interface EntityComponentHandle extends ComponentHandle {
  readonly entity: EntityHandle;
}

const IDS = EntityComponentTypes.members;

const isLiving = (entity: EntityHandle): boolean => typeOf(entity).isLiving;
const isItem = ({ type }: EntityHandle): boolean => type === 'minecraft:item';

/** By id: its class, and who has it. */
const BUILT: Readonly<Record<string, readonly [facade: string, has: (entity: EntityHandle) => boolean]>> = {
  [IDS.Inventory]: ['EntityInventoryComponent', isPlayer],
  [IDS.EnderInventory]: ['EntityEnderInventoryComponent', isPlayer],
  [IDS.Equippable]: ['EntityEquippableComponent', isLiving],
  [IDS.Health]: ['EntityHealthComponent', isLiving],
  [IDS.Hunger]: ['EntityHungerComponent', isPlayer],
  [IDS.Movement]: ['EntityMovementComponent', isPlayer],
  [IDS.Item]: ['EntityItemComponent', isItem],
  [IDS.OnFire]: ['EntityOnFireComponent', (entity) => fireTicksOf(entity) > 0],
  [IDS.Projectile]: ['EntityProjectileComponent', (entity) => typeOf(entity).isProjectile],
  [IDS.Rideable]: ['EntityRideableComponent', () => true],
  [IDS.Riding]: ['EntityRidingComponent', ({ uuid }) => task('entity.getVehicle', { uuid }) !== null],
  [IDS.TypeFamily]: ['EntityTypeFamilyComponent', isLiving],
};

/** The ids of those that all of a kind have in Bedrock, and not here. */
const LACKED = {
  player: words(`breathable can_climb cursor_inventory is_hidden_when_invisible lava_movement player.exhaustion
    player.saturation underwater_movement`).map(withNamespace),
  mob: [IDS.Movement],
  item: [IDS.Health],
};

function lackedBy(entity: EntityHandle): readonly string[] {
  if (isPlayer(entity)) return LACKED.player;
  if (isItem(entity)) return LACKED.item;
  return typeOf(entity).isMob ? LACKED.mob : [];
}

export const entityComponents: Members<EntityHandle> = {
  ...componentMembers<EntityHandle>({
    base: 'EntityComponent',
    built: (entity, id) =>
      Object.entries(BUILT)
        .filter(([typeId, [, has]]) => (id ?? typeId) === typeId && has(entity))
        .map(([typeId, [facade]]) => ({ facade, typeId, entity })),
    lacked: lackedBy,
  }),
  addItem: membersOf<EntityHandle>().action(
    "Adds to a player's inventory, and returns what did not fit. Another entity has no room for any.",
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
