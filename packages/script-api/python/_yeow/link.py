"""Calls to the binding. Values cross as JSON, so a script meets no proxy. `src/python/` has the other side."""

import builtins
import json
from asyncio import Future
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
from .remote import Remote

# The only key of a dict that stands for what JSON cannot hold.
_MARK = "\0"

# One object stands for a player or a dimension, for as long as the script holds it.
_keyed: WeakValueDictionary[tuple[str, str], Remote] = WeakValueDictionary()
_futures: dict[int, Future[object]] = {}


def call(operation: int, subject: Remote | None, args: tuple[object, ...]) -> Any:
    reply = host.call(operation, 0 if subject is None else subject._id, _encode(args) if args else "")
    if not reply:
        return subject
    result = decode(reply)
    if isinstance(result, Exception):
        try:
            raise result
        finally:
            # Or the exception and this frame would keep each other, and the script's frames, until a collection.
            del result
    return result


def constant(name: str) -> Any:
    return decode(host.constant(name))


def settle(future_id: int, outcome: object) -> None:
    future = _futures.pop(future_id, None)
    if future is None or future.done():
        return
    if isinstance(outcome, Exception):
        future.set_exception(outcome)
    else:
        future.set_result(outcome)


def decode(text: str) -> Any:
    return _decoder.raw_decode(text)[0]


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
            return _object(fields["name"], fields["id"], fields.get("key"))
        case "enum":
            return getattr(yeow, fields["name"])(fields["value"])
        case "future":
            return _future(fields["id"])
        case "iterator":
            return _values_of(_object_of(Remote, fields["id"]))
        case "loan":
            return loans[fields["id"]]
        case _:
            kind = getattr(yeow, fields["name"], None) or getattr(builtins, fields["name"])
            error = kind(fields["message"])
            for name, value in fields["fields"].items():
                setattr(error, name, value)
            return error


def _object_of(kind: type[Remote], own: int) -> Remote:
    made = object.__new__(kind)
    made._id = own
    return made


def _object(name: str, own: int, key: str | None) -> Remote:
    made = _object_of(getattr(yeow, name), own)
    return made if key is None else _keyed.setdefault((name, key), made)


def _values_of(iterator: Remote) -> Iterator[object]:
    while batch := decode(host.pull(iterator._id)):
        yield from batch


class _Result(Future[object]):
    """Cancelling it frees its slot, so a timer can be restarted as often as a script likes."""

    own: int

    def cancel(self, msg: object = None) -> bool:
        with suppress(KeyError):
            del _futures[self.own]
            host.release(self.own)
        return super().cancel(msg)


def _future(own: int) -> Future[object]:
    future = _futures[own] = _Result(loop=loop)
    future.own = own
    return future


_Result.__name__ = "Future"
_decoder = json.JSONDecoder(object_hook=_resolve)
_encode = json.JSONEncoder(default=_refer, separators=(",", ":")).encode
