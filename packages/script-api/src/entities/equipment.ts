import { facade, membersOf } from '../describe/facade.ts';
import { boolean, enumeration, optional, type ValueOf } from '../describe/types.ts';
import { itemStack, itemStackOf } from '../handles.ts';
import { componentId } from '../items/component.ts';
import { containerSlot, itemIn, putIn, type SlotHandle, slotAt } from '../items/container-slot.ts';
import { EntityComponentTypes } from './component-types.ts';
import { EntityComponent, type EntityComponentHandle } from './components.ts';

export const EquipmentSlot = enumeration('EquipmentSlot', {
  Chest: 'Chest',
  Feet: 'Feet',
  Head: 'Head',
  Legs: 'Legs',
  Mainhand: 'Mainhand',
  Offhand: 'Offhand',
});

const SLOTS = { Feet: 36, Legs: 37, Chest: 38, Head: 39, Offhand: 40, Mainhand: 'held' } as const;

function slotOf(
  { entity: { uuid } }: EntityComponentHandle,
  args: { equipmentSlot: ValueOf<typeof EquipmentSlot> },
): SlotHandle {
  return slotAt({ uuid }, SLOTS[args.equipmentSlot]);
}

const { method, action } = membersOf<EntityComponentHandle>();
const place = { equipmentSlot: EquipmentSlot };

export const EntityEquippableComponent = facade<EntityComponentHandle>({
  name: 'EntityEquippableComponent',
  doc: 'What a player wears and holds.',
  extends: EntityComponent,
  statics: componentId(EntityComponentTypes.members.Equippable),
  members: {
    getEquipment: method('A copy of what is there.', place, optional(itemStack), (self, args) =>
      itemStackOf(itemIn(slotOf(self, args))),
    ),
    getEquipmentSlot: method(
      "The slot itself. The main hand's follows the selected slot.",
      place,
      containerSlot,
      slotOf,
    ),
    setEquipment: action(
      'Puts any item there, or with nothing empties it. Always true.',
      { ...place, itemStack: optional(itemStack) },
      boolean,
      (self, args) => {
        putIn(slotOf(self, args), args.itemStack?.item);
        return true;
      },
    ),
  },
  lacks: 'totalArmor totalToughness',
});
