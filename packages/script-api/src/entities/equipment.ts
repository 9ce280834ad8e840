import { NotSupportedError } from '../describe/errors.ts';
import { facade, membersOf } from '../describe/facade.ts';
import { boolean, enumeration, optional, type ValueOf } from '../describe/types.ts';
import { itemStack, itemStackOf } from '../handles.ts';
import { componentId } from '../items/component.ts';
import { containerSlot, putIn, type SlotHandle, slotAt } from '../items/container-slot.ts';
import { task } from '../run/link.ts';
import { EntityComponentTypes } from './component-types.ts';
import { EntityComponent, type EntityComponentHandle } from './components.ts';
import { isPlayer } from './presence.ts';

export const EquipmentSlot = enumeration('EquipmentSlot', {
  Chest: 'Chest',
  Feet: 'Feet',
  Head: 'Head',
  Legs: 'Legs',
  Mainhand: 'Mainhand',
  Offhand: 'Offhand',
});

const SLOTS = { Feet: 36, Legs: 37, Chest: 38, Head: 39, Offhand: 40, Mainhand: 'held' } as const;

const GEAR = {
  Feet: 'feet',
  Legs: 'legs',
  Chest: 'chest',
  Head: 'head',
  Offhand: 'offHand',
  Mainhand: 'mainHand',
} as const;

function slotOf({ entity }: EntityComponentHandle, args: { equipmentSlot: ValueOf<typeof EquipmentSlot> }): SlotHandle {
  if (isPlayer(entity)) return slotAt({ uuid: entity.uuid }, SLOTS[args.equipmentSlot]);
  throw new NotSupportedError(`getEquipmentSlot is not supported by Yeow for a ${entity.type}, only for a player.`);
}

const { method, action } = membersOf<EntityComponentHandle>();
const place = { equipmentSlot: EquipmentSlot };

export const EntityEquippableComponent = facade<EntityComponentHandle>({
  name: 'EntityEquippableComponent',
  doc: 'What a living entity wears and holds.',
  extends: EntityComponent,
  statics: componentId(EntityComponentTypes.members.Equippable),
  members: {
    getEquipment: method('A copy of what is there.', place, optional(itemStack), (self, args) =>
      itemStackOf(task('entity.getEquipment', { uuid: self.entity.uuid })[GEAR[args.equipmentSlot]]),
    ),
    getEquipmentSlot: method(
      "A player's slot itself. The main hand's follows the selected slot.",
      place,
      containerSlot,
      slotOf,
    ),
    setEquipment: action(
      'Puts any item there, or with nothing empties it. Always true.',
      { ...place, itemStack: optional(itemStack) },
      boolean,
      (self, args) => {
        const item = args.itemStack?.item;
        if (isPlayer(self.entity)) putIn(slotOf(self, args), item);
        else
          task('entity.configure', { uuid: self.entity.uuid, equipment: { [GEAR[args.equipmentSlot]]: item ?? null } });
        return true;
      },
    ),
  },
  lacks: 'totalArmor totalToughness',
});
