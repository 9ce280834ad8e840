from collections.abc import Sequence

from harness import act, failure, on, overworld, player_named, present, say
from yeow import BlockPermutation, BlockTypes, CommandError, Entity, GameMode, ItemStack, Player


def _names(entities: Sequence[Entity]) -> list[str]:
    return [entity.name_tag for entity in entities]


def tags() -> None:
    alex = player_named("Alex")
    say("added", alex.add_tag("red"), alex.add_tag("red"), alex.has_tag("red"), alex.get_tags())
    say("removed", alex.remove_tag("red"), alex.remove_tag("red"), alex.has_tag("red"), alex.get_tags())


def queries() -> None:
    location = (12, -60, 0)
    loaf = overworld.spawn_item(ItemStack("bread"), location)
    sam = player_named("Sam")
    loaf.name_tag = "Loaf"
    for entity in (sam, loaf):
        entity.add_tag("blue")
    say("all", _names(world.get_all_players()), _names(overworld.get_entities()))
    say("tags", _names(world.get_players(tags=["blue"])), _names(overworld.get_entities(exclude_tags=["blue"])))
    say("type", _names(overworld.get_entities(type="item")), _names(world.get_players(exclude_names=["Sam"])))
    nearest = overworld.get_entities(location=location, closest=1)
    say("near", _names(nearest), _names(world.get_players(location=location, max_distance=0)))
    say("matches", sam.matches(game_mode=GameMode.CREATIVE), sam.matches(min_level=1))
    say("refused", failure(lambda: overworld.get_entities(closest=1)))
    sam.remove_tag("blue")
    loaf.remove()
    say("gone", loaf.is_valid, loaf.type_id, failure(lambda: loaf.location))


async def teleporting() -> None:
    sam = player_named("Sam")
    on(world.before_events.player_teleport, lambda _: say("before"))
    on(world.after_events.player_teleport, lambda event: say("after", event.player.name, event.to_location))
    sam.teleport((5.5, -60, 6.5), rotation=(10, 270))
    say("moved", sam.location, sam.get_rotation())
    say("blocked", sam.try_teleport((5.5, -61, 5.5), check_for_blocks=True))
    await system.wait_ticks(1)
    await act()


async def game_modes() -> None:
    sam = player_named("Sam")
    on(
        world.after_events.player_game_mode_change,
        lambda event: say("changed", event.from_game_mode, event.to_game_mode),
    )
    sam.set_game_mode(GameMode.SURVIVAL)
    say("set", sam.get_game_mode() is GameMode.SURVIVAL, _names(world.get_players(game_mode="survival")))
    sam.set_game_mode("creative")
    say("refused", failure(lambda: sam.set_game_mode("hard")))
    await system.wait_ticks(1)


async def messages() -> None:
    alex = player_named("Alex")
    alex.send_message("§aCześć 👋")
    alex.send_message(["a", {"rawtext": [{"text": "b"}, {"translate": "%s-%s", "with_": ["c", "d"]}]}])
    world.send_message("all")
    await act()


async def commands() -> None:
    alex = player_named("Alex")
    result = overworld.run_command("setblock 6 -60 1 stone")
    say("dimension", result["success_count"], overworld.get_block((6, -60, 1)).type_id)
    say("player", alex.run_command("tag @s add commanded")["success_count"], alex.remove_tag("commanded"))
    say("refused", failure(lambda: overworld.run_command("nonsense")))
    say("async", (await alex.run_command_async("tag @s add later"))["success_count"], alex.remove_tag("later"))
    try:
        await overworld.run_command_async("nonsense")
    except CommandError as error:
        say("rejected", type(error).__name__)


async def identity() -> None:
    alex = player_named("Alex")
    visits = {alex: "kept"}
    say("player", world.get_player(alex.id) is alex, world.get_entity(alex.id) is alex, player_named("Sam") == alex)
    say("classes", *(isinstance(one, kind) for one, kind in ((alex, Player), (alex, Entity), (overworld, Entity))))
    say("others", alex.dimension is overworld, present(alex.get_component("health")).entity is alex)
    stone = BlockPermutation.resolve("stone")
    say("interned", stone is BlockPermutation.resolve("minecraft:stone"), stone.type is BlockTypes.get("stone"))
    alex.location["x"] = 99
    say("records are copies", alex.location["x"])
    on(world.before_events.chat_send, lambda event: say("before", event.sender is alex))
    on(world.after_events.chat_send, lambda event: say("after", visits.get(event.sender)))
    await act()
