import math
from typing import Any

from harness import failure, player_named, present, say
from yeow import DisplaySlotId, ItemStack, Vector3


def dynamic_properties() -> None:
    home = Vector3(x=1, y=2.5, z=3)
    values = {"no": False, "zero": 0, "half": -0.5, "big": 2**53 - 1, "empty": "", "home_base": home}
    holders = {"world": world, "player": player_named("Alex"), "item": ItemStack("iron_sword")}
    for label, holder in holders.items():
        holder.set_dynamic_properties({**values, "dropped": 1})
        holder.set_dynamic_property("dropped")
        say(label, *map(holder.get_dynamic_property, [*values, "dropped"]))
        ids = sorted(holder.get_dynamic_property_ids())
        holder.clear_dynamic_properties()
        say("ids", ids, holder.get_dynamic_property_ids())


def text_in_properties() -> None:
    for key, text in (("żółw", "日本語 é"), ("🐢", "👩‍🚀🎉"), ("$", '"\\\n\0'), ("camelCase", '{"$":"object"}')):
        world.set_dynamic_properties({key: text})
        size = world.get_dynamic_property_total_byte_count()
        say("text", world.get_dynamic_property_ids(), world.get_dynamic_property(key), size)
        world.clear_dynamic_properties()


def refused_properties() -> None:
    def refusal(bad: Any) -> str | None:
        return failure(lambda: world.set_dynamic_properties({"good": 1, "bad": bad}))

    say("refused", refusal("x" * 32_768), refusal(math.nan), refusal(math.inf), refusal({"x": 1}))
    say("nothing set", world.get_dynamic_property_ids())


def scoreboard() -> None:
    board = world.scoreboard
    alex = player_named("Alex")
    coins = board.add_objective("coins", "§6Coins")
    say("new", coins.id, coins.display_name, coins.get_score(alex), board.get_objective("coins") is coins)
    coins.set_score(alex, 0)
    say(
        "sums",
        coins.get_score(alex),
        coins.add_score(present(alex.scoreboard_identity), 3),
        coins.add_score("Bank", -9),
    )
    say("scores", [(row.participant.display_name, row.participant.type, row.score) for row in coins.get_scores()])
    rich = world.get_players(score_options=[{"objective": "coins", "min_score": 3}])
    say("query", [player.name for player in rich])
    board.set_objective_at_display_slot(DisplaySlotId.SIDEBAR, objective=coins)
    sidebar = present(board.get_objective_at_display_slot("Sidebar"))
    say("shown", sidebar["objective"] is coins, board.get_objective_at_display_slot("List"))
    say("refused", failure(lambda: board.add_objective("coins")), failure(lambda: coins.add_score(alex, 2**31)))
    say("removed", board.remove_objective(coins), coins.is_valid, failure(lambda: coins.get_score(alex)))
