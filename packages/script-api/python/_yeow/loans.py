"""The script's functions and generators that the binding may call, by the ids that it knows them by."""

from annotationlib import Format
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from inspect import signature
from itertools import count
from typing import Any

from .host import host


class Loans:
    def __init__(self) -> None:
        self._by_id: dict[int, tuple[Any, Hashable]] = {}
        self._ids: dict[Hashable, int] = {}
        self._next_ids = count(1)
        self._doubtful: set[int] = set()

    def __getitem__(self, loan: int) -> Any:
        return self._by_id[loan][0]

    def lend(self, thing: object) -> int:
        """Equal things get one id. So `unsubscribe` finds a bound method, which is a new object each time."""
        key: Hashable = (thing,)
        try:
            loan = self._ids.get(key)
        except TypeError:
            key = id(thing)
            loan = self._ids.get(key)
        if loan is None:
            loan = self._ids[key] = next(self._next_ids)
            self._by_id[loan] = (thing, key)
            # The call that it is for may fail, or not keep it.
            self._doubtful.add(loan)
        return loan

    def review(self, unused: Iterable[int]) -> bool:
        """Drops what the binding no longer needs, which runs a generator's `finally`. Returns whether there was any."""
        self._doubtful.update(unused)
        has_dropped = False
        while self._doubtful:
            loan = self._doubtful.pop()
            if loan in self._by_id and not host.keeps(loan):
                del self._ids[self._by_id.pop(loan)[1]]
                has_dropped = True
        return has_dropped


def code_of(function: object) -> str:
    """Equal for all closures of one piece of code, so that the scheduler can predict one by the others."""
    while isinstance(function, partial):
        function = function.func
    code = getattr(function, "__code__", None)
    return f"{code.co_filename}:{code.co_firstlineno}:{code.co_name}" if code else type(function).__qualname__


def require_handler(handler: Callable[..., object]) -> None:
    """Otherwise the mistake would show only as the event comes, which for `script_unload` is too late."""
    try:
        # Evaluating the annotations could fail, as a name in them may be imported for type checkers alone.
        shape = signature(handler, follow_wrapped=False, annotation_format=Format.STRING)
    except TypeError, ValueError:
        # It is no function, which the binding says, or a built-in one that does not tell.
        return
    try:
        shape.bind(None)
    except TypeError:
        name = getattr(handler, "__qualname__", repr(handler))
        raise TypeError(f"A handler takes the event as its one argument, and {name} does not.") from None


loans = Loans()
