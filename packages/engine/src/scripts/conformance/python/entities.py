from collections.abc import Iterable

from harness import act, failure, on, overworld, player_named, present, say
from yeow import (
    BlockExplodeAfterEvent,
    Effect,
    EffectTypes,
    Entity,
    EntityDamageCause,
    EntityDeathBeforeEvent,
    EntityDieAfterEvent,
    EntityHurtBeforeEvent,
    EntityTypes,
    EquipmentSlot,
    ExplosionBeforeEvent,
    ItemStack,
    Player,
)


def _types(things: Iterable[Entity | Effect]) -> list[str]:
    return [thing.type_id for thing in things]


async def spawning() -> None:
    on(world.after_events.entity_spawn, lambda it: say("spawned", it.entity.type_id, it.entity.is_valid, it.cause))
    zombie = overworld.spawn_entity("zombie", (8.5, -60, 8.5), max_health=30, initial_rotation=90)
    cow = overworld.spawn_entity(present(EntityTypes.get("cow")), (8.5, -60, 11.5))
    zombie.is_glowing = True
    gear = present(zombie.get_component("equippable"))
    gear.set_equipment(EquipmentSlot.HEAD, ItemStack("iron_helmet"))
    helmet = present(gear.get_equipment(EquipmentSlot.HEAD))
    health = present(zombie.get_component("health"))
    say("made", health.effective_max, zombie.get_rotation()["y"], zombie.is_glowing, helmet.type_id)
    say("families", _types(overworld.get_entities(families=["mob"], exclude_families=["monster"])))
    hits = overworld.get_entities_from_ray((8.5, -59.5, 5), (0, 0, 1))
    say("ray", *([hit["entity"].type_id, f"{hit['distance']:.2f}"] for hit in hits))
    is_seated = present(cow.get_component("rideable")).add_rider(zombie)
    say("riding", is_seated, present(zombie.get_component("riding")).entity_riding_on is cow)
    say(
        "refused",
        failure(lambda: overworld.spawn_entity("cheese", (0, -60, 0))),
        failure(lambda: cow.configure(text="Moo")),
    )
    zombie.configure(equipment={"main_hand": ItemStack("bow"), "head": None})
    arrow = overworld.spawn_entity("arrow", (8.5, -50, 8.5), shooter=cow, velocity=(0, 2, 0))
    bow = present(gear.get_equipment(EquipmentSlot.MAINHAND))
    say("wears", bow.type_id, not gear.get_equipment(EquipmentSlot.HEAD))
    say("shot", present(arrow.get_component("projectile")).owner is cow, arrow.get_velocity()["y"])
    say("sent", cow.set_target((0, -60, 0), speed=2))
    arrow.remove()
    zombie.remove()
    cow.remove()
    await system.wait_ticks(1)


def effects() -> None:
    alex = player_named("Alex")
    speed = present(alex.add_effect(present(EffectTypes.get("speed")), 100, amplifier=1))
    say("added", speed.type_id, speed.amplifier, speed.duration, _types(alex.get_effects()))
    say("removed", alex.remove_effect("speed"), alex.remove_effect("speed"), speed.is_valid, alex.get_effect("speed"))


async def fighting() -> None:
    pig = overworld.spawn_entity("pig", (1.5, -60, 0.5))
    pig.add_tag("victim")

    def sharpen(event: EntityHurtBeforeEvent) -> None:
        event.damage = 50

    def enrich(event: EntityDeathBeforeEvent) -> None:
        event.drops = [ItemStack("diamond", 2)]
        event.experience = 0

    def mourn(event: EntityDieAfterEvent) -> None:
        killer = event.damage_source.get("damaging_entity")
        assert isinstance(killer, Player)
        say("died", event.dead_entity is pig, event.damage_source["cause"], killer.name)

    on(world.before_events.entity_hurt, sharpen)
    on(world.before_events.entity_death, enrich)
    on(
        world.after_events.entity_hurt,
        lambda event: say("hurt", event.damage, event.damage_source["cause"]),
        entity_types=["pig"],
    )
    on(world.after_events.entity_die, mourn)
    has_landed = pig.apply_damage(3, cause=EntityDamageCause.LAVA)
    say("applied", has_landed, present(pig.get_component("health")).current_value)
    await act()
    loot = overworld.get_entities(type="item", location=pig.location, max_distance=2)[0]
    say("loot", present(loot.get_component("item")).item_stack.type_id)
    loot.remove()
    pig.remove()


async def explosions() -> None:
    spared, broken = (24, -60, 24), (25, -60, 25)
    for place in (spared, broken):
        overworld.set_block_type(place, "glass")

    def narrow(event: ExplosionBeforeEvent) -> None:
        event.set_impacted_blocks([block for block in event.get_impacted_blocks() if (block.x, block.y) == (25, -60)])

    def tell(event: BlockExplodeAfterEvent) -> None:
        source = present(event.source)
        say("broke", event.block.location, event.exploded_block_permutation.type.id, source.type_id, source.is_valid)

    on(world.before_events.explosion, narrow)
    on(world.after_events.block_explode, tell)
    overworld.spawn_entity("tnt", (24.5, -60, 25.5), fuse=1)
    await system.wait_ticks(4)
    say("left", *(present(overworld.get_block(place)).type_id for place in (spared, broken)))
    for item in overworld.get_entities(type="item"):
        item.remove()


async def named_tasks() -> None:
    alex = player_named("Alex")
    system.call_task("player.setItemInOffHand", {"uuid": alex, "item": ItemStack("bread", 2)})
    say("read", system.call_task("player.getItemInOffHand", {"uuid": alex})["amount"], system.call_task("world.getAll"))
    system.call_task("player.setItemInOffHand", {"uuid": alex, "item": None})
    near = {"x": 0, "y": 0, "z": 0, "radius": 1}
    say("nested", system.call_task("entity.query", {"world": overworld, "tags": (), "near": near}))
    await system.call_task_async("store.set", {"key": "$", "value": "kept"})
    say("awaited", (await system.call_task_async("store.list", {"prefix": "$"}))["entries"])
    say(
        "refused",
        failure(lambda: system.call_task("store.get", {"key": "$"})),
        failure(lambda: system.call_task("event.subscribe")),
        failure(lambda: system.call_task("entity.get", {"uuid": world})),
    )
