import asyncio

from harness import act, failure, on, overworld, player_named, say, script_events
from yeow import (
    ChatSendAfterEvent,
    ChatSendBeforeEvent,
    PlayerBreakBlockBeforeEvent,
    ScriptEventCommandMessageAfterEvent,
)

before, after = world.before_events, world.after_events


async def before_handlers() -> None:
    def first(event: ChatSendBeforeEvent) -> None:
        say("first", event.sender.name, event.message, event.cancel)
        event.cancel = event.message != "darn"
        event.message = event.message.replace("darn", "d**n")

    def second(event: ChatSendBeforeEvent) -> None:
        say("second", event.message, event.cancel)
        if event.message == "psst":
            event.cancel = False
            event.targets = [event.sender]

    on(before.chat_send, first)
    on(before.chat_send, second)
    on(after.chat_send, lambda event: say("after", event.message, [player.name for player in event.targets]))
    await act()


async def restricted_execution() -> None:
    def break_block(event: PlayerBreakBlockBeforeEvent) -> None:
        block, player = event.block, event.player
        event.cancel = True
        say("refused", failure(lambda: block.set_type("air")), failure(lambda: player.add_tag("miner")))
        say("allowed", failure(lambda: player.send_message("Not that one")), block.type_id)
        system.run(lambda: block.set_type("glass"))

    overworld.set_block_type((2, -60, 0), "gold_block")
    on(before.player_break_block, break_block, block_types=["gold_block"])
    on(after.player_break_block, lambda event: say("broke", event.broken_block_permutation.type.id))
    await act()
    say("deferred", overworld.get_block((2, -60, 0)).type_id)


async def setting_after_an_await() -> None:
    async def chat(event: ChatSendBeforeEvent) -> None:
        event.message = "early"
        await asyncio.sleep(0)
        event.message = "soon"
        await system.wait_ticks(0)
        event.cancel = True
        say("set late")

    on(before.chat_send, chat)
    on(after.chat_send, lambda event: say("after", event.message))
    await act()


async def after_event_groups() -> None:
    async def chat(event: ChatSendAfterEvent) -> None:
        say("chat 1", event.message)
        await system.wait_ticks(0)
        say("continuation", event.message)

    on(after.chat_send, chat)
    on(after.player_toggle_sneak, lambda event: say("sneak", event.sneaking))
    on(after.chat_send, lambda event: say("chat 2", event.message))
    await act()


async def player_who_has_left() -> None:
    def chat(event: ChatSendAfterEvent) -> None:
        say("chat", event.sender.name, event.sender.is_valid, failure(lambda: event.sender.location))

    on(
        before.player_leave,
        lambda event: say("leaving", event.player.name, event.player.is_valid, event.player.location),
    )
    on(after.player_join, lambda event: say("joined", event.player_name, world.get_player(event.player_id)))
    on(after.player_break_block, lambda event: say("broke", event.player_name, event.player))
    on(after.chat_send, chat)
    on(after.player_leave, lambda event: say("left", event.player_name))
    await act()


async def subscribing_twice() -> None:
    def handler(event: ScriptEventCommandMessageAfterEvent) -> None:
        say("heard", event.id)

    first = on(script_events, handler, namespaces=["twice"])
    say("returned", first is handler, on(script_events, handler, namespaces=["twice"]) is handler)
    system.send_script_event("twice:subscribed")
    await system.wait_ticks(1)
    script_events.unsubscribe(handler)
    say("again", failure(lambda: script_events.unsubscribe(handler)))
    system.send_script_event("twice:unsubscribed")
    await system.wait_ticks(1)


async def unsubscribing_while_queued() -> None:
    def victim(event: ScriptEventCommandMessageAfterEvent) -> None:
        say("victim", event.message)

    def once(event: ScriptEventCommandMessageAfterEvent) -> None:
        say("once", event.message)
        script_events.unsubscribe(once)
        script_events.unsubscribe(victim)

    on(script_events, once, namespaces=["queued"])
    on(script_events, victim, namespaces=["queued"])
    on(script_events, lambda event: say("steady", event.message), namespaces=["queued"])
    for message in "ab":
        system.send_script_event("queued:go", message)
    on(script_events, lambda event: say("latecomer", event.message), namespaces=["queued"])
    system.send_script_event("queued:go", "c")
    await system.wait_ticks(1)


async def namespace_filters() -> None:
    on(script_events, lambda event: say("absent", event.id))
    on(script_events, lambda event: say("null", event.id), namespaces=None)
    on(script_events, lambda event: say("empty", event.id), namespaces=[])
    on(script_events, lambda event: say("listed", event.id), namespaces=["arena", "shop"])
    for event_id in ("arena:admin/reset", "arena2:arena"):
        system.send_script_event(event_id)
    say("bad id", failure(lambda: system.send_script_event("No Colon")))
    await system.wait_ticks(1)


async def script_event_fields() -> None:
    alex = player_named("Alex")

    def tell(event: ScriptEventCommandMessageAfterEvent) -> None:
        say(event.id, event.message, event.source_type, event.source_key.replace(alex.id, "<Alex>"), event.position)
        name = event.source_entity and event.source_entity.name_tag
        say(
            "source",
            event.source_entity_id == alex.id,
            name,
            event.source_block,
            event.dimension and event.dimension.id,
        )

    on(script_events, tell, namespaces=["fields"])
    await act()
    system.send_script_event("fields:script", "żółw 🐢")
    await system.wait_ticks(1)
