"""Closes the ordinary routes out of the interpreter, and those that would hold up the tick, each with a clear error."""

import asyncio
import errno
import os
import socket
import sys
import time
from collections.abc import Callable
from typing import NoReturn

import yeow

from .loop import loop, refuse_wait

_BRIDGES = frozenset({"js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core", "micropip"})


class _Gatekeeper:
    """Goes first among the finders of modules."""

    @staticmethod
    def find_spec(name: str, *_where: object) -> None:
        if name in _BRIDGES:
            raise ModuleNotFoundError(f"Scripts have no {name}. They reach the server through yeow.", name=name)


def _refusing(what: str) -> Callable[..., NoReturn]:
    def refuse(*_args: object, **_keywords: object) -> NoReturn:
        raise OSError(errno.ENOTSUP, f"Scripts have no {what}. That is work for a plugin")

    return refuse


def _sleep(_seconds: float, /) -> NoReturn:
    refuse_wait("time.sleep")


def _exit(*_status: int) -> NoReturn:
    raise yeow.NotSupportedError("A script cannot end its process. An operator can stop it with /qs unload.")


def seclude() -> None:
    for name in [name for name in sys.modules if name.partition(".")[0] in _BRIDGES]:
        del sys.modules[name]
    sys.meta_path[:] = [_Gatekeeper, *(it for it in sys.meta_path if "_pyodide" not in it.__module__)]
    replacements: list[tuple[object, str, object]] = [
        (time, "sleep", _sleep),
        (asyncio, "run", loop.run_until_complete),
        (asyncio, "new_event_loop", loop.run_until_complete),
        (os, "system", _refusing("processes")),
        (os, "_exit", _exit),
        (os, "abort", _exit),
        (socket.socket, "__init__", _refusing("network")),
        (socket, "getaddrinfo", _refusing("network")),
    ]
    for owner, name, replacement in replacements:
        setattr(owner, name, replacement)
    # It has the path of the server's program.
    os.environ.pop("_", None)
