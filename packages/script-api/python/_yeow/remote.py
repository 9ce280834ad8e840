"""The base of the API's classes. Each object stands for one that the binding keeps, until this one is dropped."""

from contextlib import suppress
from functools import cache
from typing import ClassVar, NoReturn, Self

import yeow

from .host import host

# They are released later, since the finalizers of a cycle that is being collected may still use its objects.
dropped: list[int] = []


def release_dropped() -> None:
    ids = dropped.copy()
    del dropped[: len(ids)]
    host.release(str(ids))


class Remote:
    # With no `__dict__`, a misspelt `event.cancelled = True` is an error.
    __slots__ = ("__weakref__", "_id")
    _shown: ClassVar[tuple[str, ...]] = ()
    _id: int

    def __init__(self, *_args: object, **_keywords: object) -> None:
        raise TypeError(f"A script cannot construct {type(self).__name__}.")

    def __del__(self) -> None:
        try:
            dropped.append(self._id)
        except AttributeError:
            # It has no id, as its constructor raised.
            return

    def __repr__(self) -> str:
        parts = [type(self).__name__]
        for name in self._shown:
            # Its player may have left, or its chunk been unloaded.
            with suppress(yeow.ScriptError):
                value: object = getattr(self, name)
                parts.append(f"{name.removeprefix('get_')}={value() if callable(value) else value!r}")
        return f"<{' '.join(parts)}>"

    def __copy__(self) -> Self:
        """What a script cannot construct is the game's, and there is only one of it."""
        if type(self).__init__ is Remote.__init__ or isinstance(self, ValueRemote):
            return self
        if clone := getattr(self, "clone", None):
            return clone()
        raise TypeError(f"{type(self).__name__} cannot be copied. Construct another.")

    def __deepcopy__(self, _memo: object) -> Self:
        return self.__copy__()

    def __reduce__(self) -> NoReturn:
        raise TypeError(f"{type(self).__name__} belongs to the running game, and cannot be pickled.")


class ValueRemote(Remote):
    """Two are equal if they stand for the same thing, such as one place."""

    __slots__ = ("_values",)
    _compared: ClassVar[tuple[str, ...]]
    _values: tuple[object, ...]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> tuple[object, ...]:
        if not hasattr(self, "_values"):
            self._values = tuple(getattr(self, name) for name in self._compared)
        return self._values


class Lacking:
    """A member of Bedrock's that Yeow lacks."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._label = f"{owner.__name__}.{name}"

    def __get__(self, instance: object, _owner: type) -> Self:
        if instance is None:
            return self
        raise self._refusal()

    def __set__(self, _instance: object, _value: object) -> NoReturn:
        raise self._refusal()

    def _refusal(self) -> Exception:
        return _lack_type()(f"{self._label} is not supported by Yeow.")


@cache
def _lack_type() -> type[Exception]:
    """It is an `AttributeError` too, so that `hasattr` tells what there is."""
    return type("NotSupportedError", (yeow.NotSupportedError, AttributeError), {"__module__": "yeow"})
