"""The base of the API's classes. Each object stands for one that the binding keeps, until this one is dropped."""

from contextlib import suppress
from typing import ClassVar, NoReturn, Self

import yeow

from .host import host


class Remote:
    # With no `__dict__`, a misspelt `event.cancelled = True` is an error.
    __slots__ = ("__weakref__", "_id")
    _shown: ClassVar[tuple[str, ...]] = ()
    _id: int

    def __init__(self, *_args: object, **_keywords: object) -> None:
        raise TypeError(f"A script cannot construct {type(self).__name__}.")

    def __del__(self) -> None:
        try:
            host.release(self._id)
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
        """An item is data. All else is the game's, and there is only one of it."""
        return getattr(self, "clone", lambda: self)()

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
        return yeow.NotSupportedError(f"{self._label} is not supported by Yeow.")
