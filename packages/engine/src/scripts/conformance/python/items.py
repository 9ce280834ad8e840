from harness import act, failure, overworld, player_named, present, say
from yeow import EnchantmentType, EquipmentSlot, ItemStack


def _shown(stack: ItemStack | None) -> str | None:
    return stack and f"{stack.amount} {stack.type_id}"


def stacks() -> None:
    pearls = ItemStack("ender_pearl", 200)
    named = pearls.clone()
    named.name_tag = "§6Warp ✨"
    named.amount = 2
    named.set_lore(["one", "", "two"])
    say("original", _shown(pearls), pearls.name_tag, pearls.get_lore())
    say("clone", _shown(named), named.name_tag, named.get_lore(), named.is_stackable_with(pearls))
    named.name_tag = None
    named.set_lore()
    say("cleared", named.name_tag, named.is_stackable_with(pearls))
    say("refused", failure(lambda: ItemStack("stone", 0)), failure(lambda: ItemStack("water")))


def components() -> None:
    sword = ItemStack("iron_sword")
    wear = present(sword.get_component("durability"))
    wear.damage = 10
    say("item", [part.type_id for part in sword.get_components()], ItemStack("bread").get_component("durability"))
    say("wear", present(sword.get_component("minecraft:durability")).damage, wear.max_durability)
    sam = player_named("Sam")
    health = present(sam.get_component("health"))
    say("health", health.set_current_value(5.5), health.current_value, failure(lambda: health.set_current_value(21)))
    health.reset_to_max_value()
    worn = present(sam.get_component("equippable"))
    worn.set_equipment(EquipmentSlot.OFFHAND, sword)
    say("worn", _shown(worn.get_equipment("Offhand")), _shown(worn.get_equipment(EquipmentSlot.HEAD)))


def enchantments() -> None:
    spells = present(ItemStack("iron_sword").get_component("enchantable"))

    def listed() -> list[str]:
        return sorted(f"{spell['type'].id} {spell['level']}" for spell in spells.get_enchantments())

    spells.add_enchantments([{"type": EnchantmentType("sharpness"), "level": 5}, {"type": "unbreaking", "level": 1}])
    say("added", listed(), spells.can_add_enchantment({"type": "protection", "level": 1}))
    say("too high", failure(lambda: spells.add_enchantment({"type": "looting", "level": 4})))
    say("clashing", failure(lambda: spells.add_enchantment({"type": "smite", "level": 1})))
    say("unknown", failure(lambda: spells.has_enchantment("sharp")))
    spells.remove_enchantment("sharpness")
    say("removed", listed(), spells.get_enchantment("sharpness"))


async def containers() -> None:
    pockets = present(player_named("Alex").get_component("inventory")).container
    block = overworld.get_block((3, -60, 3))
    block.set_type("hopper")
    hopper = present(present(block.get_component("inventory")).container)
    for slot in range(hopper.size):
        hopper.set_item(slot, ItemStack("dirt" if slot < 4 else "bread", 60))
    say("added", _shown(pockets.add_item(ItemStack("bread", 10))), pockets.empty_slots_count, pockets.first_item())
    say("transferred", _shown(pockets.transfer_item(0, hopper)), _shown(hopper.get_item(4)), hopper.first_empty_slot())
    pockets.swap_items(0, 1, hopper)
    present(pockets.get_item(0)).amount = 1
    say("a stack is a copy", _shown(pockets.get_item(0)))
    pockets.get_slot(0).amount = 2
    say("a slot is live", _shown(pockets.get_item(0)))
    say("refused", failure(lambda: pockets.get_item(36)), failure(lambda: pockets.get_slot(1).type_id))
    block.set_type("air")
    say("gone", hopper.is_valid, failure(lambda: hopper.size))
    await act()
