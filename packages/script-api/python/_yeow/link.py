"""Calls to the binding. Values cross as JSON, so a script meets no proxy. `src/python/` has the other side."""

import builtins
import json
from _json import encode_basestring_ascii, make_encoder, make_scanner
from asyncio import CancelledError, Future
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from decimal import Decimal
from numbers import Real
from typing import Any, cast
from weakref import WeakValueDictionary

import yeow

from .host import host
from .loans import code_of, loans
from .loop import loop
from .remote import Remote, dropped, release_dropped

# The only key of a dict that stands for what JSON cannot hold.
_MARK = "\0"

# The rest are released as the unit ends.
_MAX_DROPPED = 256

_NUMBERS = (int, float)
_API = vars(yeow)
_new = object.__new__

# One object stands for a player or a dimension, for as long as the script holds it.
_keyed: WeakValueDictionary[tuple[str, str], Remote] = WeakValueDictionary()
_futures: dict[int, Future[object]] = {}
# Set once the unload has begun to fail the script's waits.
_is_unloading = False


def call(operation: int, subject: Remote | None, args: tuple[object, ...]) -> Any:
    reply = host.call(operation, 0 if subject is None else subject._id, "".join(_encode(args, 0)) if args else "")
    return _result_of(reply, subject) if type(reply) is str else reply


def call_at(operation: int, subject: Remote, place: Any, rest: tuple[object, ...]) -> Any:
    """For a method whose first argument is a place. Its numbers cross faster by themselves than as JSON."""
    kind = place.__class__
    if kind is dict:
        x, y, z = place.get("x"), place.get("y"), place.get("z")
    elif kind is tuple and len(place) == 3:
        x, y, z = place
    else:
        x = y = z = None
    if type(x) not in _NUMBERS or type(y) not in _NUMBERS or type(z) not in _NUMBERS:
        return call(operation, subject, (place, *rest))
    reply = host.call_at(operation, subject._id, "".join(_encode(rest, 0)) if rest else "", x, y, z)
    return _result_of(reply, subject) if type(reply) is str else reply


def _result_of(reply: str, subject: Remote | None) -> Any:
    if not reply:
        return subject
    result = _scan(reply, 0)[0]
    if isinstance(result, Exception):
        if _is_unloading and isinstance(result, yeow.LimitError):
            # A loop that catches `Exception` and waits again would spin until the watchdog came.
            raise CancelledError(*result.args)
        try:
            raise result
        finally:
            # Or the exception and this frame would keep each other, and the script's frames, until a collection.
            del result
    return result


def make(kind: type[Remote], reply: object) -> Any:
    """For an operation whose reply is the id of a new object, if there is one."""
    if type(reply) is not int:
        return reply
    if len(dropped) > _MAX_DROPPED:
        release_dropped()
    made = _new(kind)
    made._id = reply
    return made


def constant(name: str) -> Any:
    return decode(host.constant(name))


def settle(future_id: int, outcome: object) -> None:
    global _is_unloading
    _is_unloading |= isinstance(outcome, yeow.ScriptUnloadedError)
    future = _futures.pop(future_id, None)
    if future is None or future.done():
        return
    if isinstance(outcome, Exception):
        future.set_exception(outcome)
    else:
        future.set_result(outcome)


def decode(text: str) -> Any:
    return _scan(text, 0)[0]


def _refer(value: object) -> object:
    """What is sent in the place of a value that is no JSON."""
    if isinstance(value, Remote):
        return {_MARK: ("object", value._id)}
    if callable(value):
        return {_MARK: ("function", loans.lend(value), code_of(value))}
    if isinstance(value, Iterator):
        return {_MARK: ("generator", loans.lend(cast("Iterator[object]", value)))}
    if isinstance(value, Mapping):
        return dict(cast("Mapping[object, object]", value))
    if isinstance(value, Collection) and not isinstance(value, bytes | bytearray):
        return list(cast("Collection[object]", value))
    if isinstance(value, Real | Decimal):
        return float(value)
    return {_MARK: ("other", f"an object of type {type(value).__name__}")}


def _resolve(fields: dict[str, Any]) -> object:
    """What a dict of a reply stands for."""
    match fields.get("$"):
        case None:
            return fields
        case "object":
            made = make(_API[fields["name"]], fields["id"])
            return _keyed.setdefault((fields["name"], fields["key"]), made) if "key" in fields else made
        case "enum":
            return _API[fields["name"]](fields["value"])
        case "future":
            return _future(fields["id"])
        case "iterator":
            return _values_of(make(Remote, fields["id"]))
        case "json":
            return json.loads(fields["text"])
        case "loan":
            return loans[fields["id"]]
        case _:
            kind = _API.get(fields["name"]) or getattr(builtins, fields["name"])
            error = kind(fields["message"])
            for name, value in fields["fields"].items():
                setattr(error, name, value)
            return error


def _values_of(iterator: Remote) -> Iterator[object]:
    while batch := decode(host.pull(iterator._id)):
        yield from batch


class _Result(Future[object]):
    """Cancelling it frees its slot, so a timer can be restarted as often as a script likes."""

    own: int

    def cancel(self, msg: object = None) -> bool:
        with suppress(KeyError):
            del _futures[self.own]
            host.release(f"[{self.own}]")
        return super().cancel(msg)


def _future(own: int) -> Future[object]:
    future = _futures[own] = _Result(loop=loop)
    future.own = own
    return future


_Result.__name__ = "Future"

# The C cores of `json.loads` and `json.dumps`, whose wrappers would take longer than the call itself.
_scan = make_scanner(cast(Any, json.JSONDecoder(object_hook=_resolve)))
_encode = make_encoder(None, _refer, encode_basestring_ascii, None, ":", ",", False, False, True)
