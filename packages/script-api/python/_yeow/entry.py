"""What the worker calls. `Entry` in script-host's `worker/python/pyodide.ts` is the other half."""

import asyncio
import builtins
import gc
import random
import sys
from collections.abc import AsyncGenerator
from pathlib import Path
from types import GeneratorType
from typing import Any

import yeow

from . import link
from .build import BuildError
from .host import host
from .loans import loans
from .logs import connect_logging
from .loop import loop
from .program import Program
from .remote import dropped, release_dropped
from .seclusion import seclude
from .tracebacks import report, traceback_of
from .watchdog import watchdog

_END = object()

calm = watchdog.calm
collect = gc.collect
_program: Program


def _close_later(generator: AsyncGenerator[Any, Any]) -> None:
    loop.create_task(generator.aclose())


def connect(functions: object, seed: str | None = None) -> str:
    """Makes a run of an interpreter that has come from the image. Returns the watchdog's two signals, as JSON."""
    host.connect(functions)
    vars(yeow)["_connect"]()
    for name in ("world", "system"):
        setattr(builtins, name, getattr(yeow, name))
    # Every run starts with the image's state.
    random.seed(seed)
    seclude()
    asyncio._set_running_loop(loop)
    sys.set_asyncgen_hooks(finalizer=_close_later)
    sys.unraisablehook = lambda failure: report("Uncaught while cleaning up", failure.exc_value)
    sys.path[:] = [folder for folder in sys.path if folder.startswith("/lib/")]
    sys.path_importer_cache.clear()
    sys.pycache_prefix = "/tmp/.compiled"
    connect_logging()
    return str(list(watchdog.install()))


def prepare(entry: str) -> str | None:
    """Returns the script's mistake, if it cannot be compiled."""
    global _program
    try:
        _program = Program(Path(entry))
    except BuildError as error:
        return str(error)
    return None


def load() -> None:
    _program.load()


def end_load() -> str | None:
    return _program.end_load()


def invoke(loan: int, args: str) -> str | None:
    try:
        result = loans[loan](*link.decode(args)) if args else loans[loan]()
        if result is None:
            return None
        if isinstance(result, GeneratorType):
            raise TypeError(
                f"{result.__qualname__} has a yield, so it did not run. Give its generator to system.run_job."
            )
        if asyncio.iscoroutine(result):
            # At once, up to its first wait, so that an async before handler can cancel.
            loop.create_task(result, eager_start=True)
    except BaseException as error:
        return traceback_of(error)
    return None


def step(loan: int) -> bool | str:
    try:
        yielded = next(loans[loan], _END)
        if yielded is not None and asyncio.isfuture(yielded):
            raise TypeError("A job cannot wait for what it yields. Use await, in an async function.")
        return yielded is not _END
    except BaseException as error:
        return traceback_of(error)


def wind(news: str) -> bool:
    """Does what a unit has led to. Returns whether any of the script ran, which may have led to more."""
    settled, unused = link.decode(news) if news else ((), ())
    for future, outcome in settled:
        link.settle(future, outcome)
    has_run = loop.drain() | loans.review(unused) or loop.report_failures()
    if dropped:
        release_dropped()
    return has_run
