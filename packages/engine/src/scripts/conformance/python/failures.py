from collections.abc import Awaitable, Callable, Iterator
from typing import Any, NoReturn, cast

import yeow
from harness import act, failure, on, overworld, player_named, present, say, script_events
from yeow import ActionFormData, ChatSendBeforeEvent, ItemStack, ScriptError

FAMILIES = (ScriptError, yeow.InvalidArgumentError, yeow.ArgumentOutOfBoundsError, yeow.InvalidStateError)


def _boom(where: str) -> NoReturn:
    raise TypeError(f"boom in {where}")


def _idle() -> Iterator[None]:
    yield


def error_hierarchy() -> None:
    calls: list[Callable[[], object]] = [
        lambda: system.run_timeout(lambda: None, -1),
        lambda: overworld.get_block((0, 320, 0)),
        lambda: overworld.get_block((-5000, 0, 0)),
        lambda: present(ItemStack("bow").get_component("enchantable")).add_enchantment({"type": "power", "level": 9}),
        lambda: present(player_named("Sam").get_component("inventory")).container.get_slot(20).amount,
        lambda: overworld.run_command("nonsense"),
        lambda: cast("Any", player_named("Sam")).camera,
        lambda: system.run(cast("Any", "x")),
    ]
    for call in calls:
        try:
            call()
        except Exception as error:
            say(type(error).__name__, *(family.__name__ for family in FAMILIES if isinstance(error, family)))


async def slot_limit() -> None:
    ids: list[int] = []

    def fill() -> None:
        for _ in range(1000):
            ids.append(system.run_timeout(lambda: say("ran"), 1000))

    refusal = failure(fill)
    say("full", len(ids), refusal)
    say("others", failure(lambda: system.wait_ticks(1)), failure(lambda: system.run_job(_idle())))
    await act()
    for run_id in ids:
        system.clear_run(run_id)
    await system.wait_ticks(1)
    await act()


async def diagnostics() -> None:
    interval = system.run_interval(lambda: None, 1000)
    waiting = system.wait_ticks(10)
    system.run_job(_idle())
    on(world.after_events.chat_send, lambda _: None)
    await act()
    system.clear_run(interval)
    await waiting


async def throwing_callbacks() -> None:
    calls = 0

    def job() -> Iterator[None]:
        yield
        _boom("a job")

    def point() -> None:
        nonlocal calls
        calls += 1
        if calls == 1:
            _boom("an interval")
        say("next point")

    system.run_job(job())
    system.run(lambda: _boom("a task"))
    system.run(lambda: say("next task"))
    interval = system.run_interval(point, 1)
    on(script_events, lambda _: _boom("a handler"), namespaces=["throw"])
    on(script_events, lambda _: say("next handler"), namespaces=["throw"])
    system.send_script_event("throw:now")
    await system.wait_ticks(3)
    system.clear_run(interval)
    await act()


async def throwing_before_handler() -> None:
    def chat(event: ChatSendBeforeEvent) -> None:
        event.cancel = True
        _boom("a before handler")

    on(world.before_events.chat_send, chat)
    on(world.before_events.chat_send, lambda event: say("next handler", event.cancel))
    await act()


async def unloading() -> None:
    async def outstanding(label: str, result: Awaitable[object]) -> None:
        try:
            await result
            say(label, "resolved")
        except Exception as error:
            say(label, type(error).__name__, isinstance(error, ScriptError))

    async def forever() -> None:
        while True:
            await system.wait_ticks(1_000_000)

    def unload(_: object) -> None:
        overworld.set_block_type((7, -60, 7), "stone")
        say("unload 1", failure(lambda: system.run(lambda: say("scheduled"))))

    on(system.before_events.script_unload, unload)
    on(system.before_events.script_unload, lambda _: say("unload 2"))
    system.run(lambda: outstanding("wait", system.wait_ticks(1_000_000)))
    system.run(lambda: outstanding("form", ActionFormData().button("Yes").show(player_named("Alex"))))
    system.run(forever)
    await act()
