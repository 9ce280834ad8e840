import asyncio

from harness import act, player_named, say
from yeow import (
    ActionFormData,
    ActionFormResponse,
    FormRejectError,
    FormRejectReason,
    MessageFormData,
    MessageFormResponse,
)


def _shop() -> ActionFormData:
    return ActionFormData().title("Shop").button("Sword").button("Apple")


def _tell(label: str, response: ActionFormResponse | MessageFormResponse) -> None:
    say(label, response.canceled, response.selection, response.cancelation_reason)


async def answered() -> None:
    alex = player_named("Alex")
    choice = _shop().show(alex)
    await act()
    _tell("action", await choice)
    sure = MessageFormData().title("Sure?").body("Really?").button1("No").button2("Yes").show(alex)
    await act()
    _tell("message", await sure)


async def closed() -> None:
    alex = player_named("Alex")
    first = _shop().show(alex)
    _tell("second", await _shop().show(alex))
    await act()
    _tell("first", await first)


async def player_quits() -> None:
    await act()
    try:
        await asyncio.gather(_shop().show(player_named("Quitter")), act())
    except FormRejectError as error:
        say("rejected", type(error).__name__, error.reason, error.reason is FormRejectReason.PLAYER_QUIT)
