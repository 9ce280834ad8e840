"""A script's files, and its top level."""

import os
import sys
from asyncio import iscoroutine
from pathlib import Path
from types import ModuleType

from .build import build
from .loop import loop
from .places import SCRIPTS
from .tracebacks import report, summary_of


class Program:
    def __init__(self, entry: Path) -> None:
        """Runs none of the script. Raises `BuildError`."""
        shared = Path(SCRIPTS)
        own = [] if entry.parent == shared else [entry.parent, entry.parent / "vendor"]
        self._entry = entry
        self._code = build(entry, [*own, shared])
        self._is_loading = True
        self._failure: str | None = None
        # A script that is one file may be called `random.py`, so its folder comes last.
        sys.path[:] = [*map(str, own), *sys.path, str(shared)]
        os.chdir(entry.parent)

    def load(self) -> None:
        loop.create_task(self._run(), name="the top level", eager_start=True)

    def end_load(self) -> str | None:
        """To be called once all that is ready has run. Returns what the top level raised, if it did."""
        self._is_loading = False
        return self._failure

    async def _run(self) -> None:
        main = sys.modules["__main__"] = ModuleType("__main__")
        # Or `from main import …` would run the script again, and every handler would be there twice.
        sys.modules.setdefault("main", main)
        main.__file__ = str(self._entry)
        try:
            # With an `await` at its top level, the code is that of a coroutine.
            if iscoroutine(rest := eval(self._code, vars(main))):
                await rest
        except BaseException as error:
            if not self._is_loading:
                raise
            self._failure = summary_of(error)
            report("Uncaught in the top level", error)
