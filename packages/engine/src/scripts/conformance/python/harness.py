import json
from asyncio import Future, iscoroutine
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any, Protocol

from yeow import Player

overworld = world.get_dimension("overworld")
script_events = system.after_events.script_event_receive

_first_tick = 0
_wake: Future[None]
_cleanups = ExitStack()


class Signal[E](Protocol):
    @property
    def subscribe(self) -> Callable[..., Any]: ...
    def unsubscribe(self, callback: Callable[[E], object]) -> None: ...


def say(label: str, *values: object) -> None:
    """Prints a label and compact JSON."""
    print(f"{label} {json.dumps(values, separators=(',', ':'), ensure_ascii=False)[1:-1]}".rstrip())


def stamp(label: str) -> None:
    """Says it with the ticks since the case began."""
    say(f"{label} @{system.current_tick - _first_tick}")


def failure(call: Callable[[], object]) -> str | None:
    """The class name of what a call raises."""
    try:
        call()
    except Exception as error:
        return type(error).__name__
    return None


def present[T](value: T | None) -> T:
    assert value is not None
    return value


def player_named(name: str) -> Player:
    return world.get_players(name=name)[0]


def on[E](signal: Signal[E], handler: Callable[[E], object], **options: object) -> object:
    """Subscribes until the case ends."""
    _cleanups.callback(signal.unsubscribe, handler)
    return signal.subscribe(handler, **options)


def act() -> Future[None]:
    """Lets the test do the case's next act. What that causes has been heard by the time this is done."""
    global _wake
    print("(act)")
    _wake = Future()
    return _wake


def resume() -> None:
    _wake.set_result(None)


async def play(body: Callable[[], object]) -> None:
    global _first_tick
    _first_tick = system.current_tick
    try:
        if iscoroutine(rest := body()):
            await rest
    finally:
        _cleanups.close()
        print("(end)")
