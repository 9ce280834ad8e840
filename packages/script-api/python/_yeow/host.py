"""The way out of the interpreter. `PythonHost` in `src/python/doorway.ts` is the other half, and explains each call."""

from collections.abc import Callable
from typing import Literal

type Level = Literal["info", "warn", "error"]
type Reply = str | float | bool | None


class Host:
    """Its functions are set as a run starts, since an image of the interpreter cannot hold JavaScript's."""

    call: Callable[[int, int, str], Reply]
    call_at: Callable[[int, int, str, object, object, object], Reply]
    constant: Callable[[str], str]
    pull: Callable[[int], str]
    release: Callable[[str], None]
    keeps: Callable[[int], bool]
    log: Callable[[Level, str], None]

    def connect(self, functions: object) -> None:
        for name in Host.__annotations__:
            setattr(self, name, getattr(functions, name))


host = Host()
