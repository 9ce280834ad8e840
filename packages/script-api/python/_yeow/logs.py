"""Sends `logging` to the server's log, at the same levels."""

import logging
from typing import Any, override

from .host import host
from .places import place_of
from .tracebacks import report, traceback_of

_basic_config = logging.basicConfig


class _Handler(logging.Handler):
    @override
    def emit(self, record: logging.LogRecord) -> None:
        level = "error" if record.levelno >= logging.ERROR else "warn" if record.levelno >= logging.WARNING else "info"
        if error := record.exc_info and record.exc_info[1]:
            record.exc_text = traceback_of(error) or repr(error)
        try:
            host.log(level, self.format(record))
        except Exception as mistake:
            # As with logging's own handlers, a bad format does not stop the caller.
            report(f"Could not log {place_of(record.pathname, record.lineno)}", mistake)


def _configure(**options: Any) -> None:
    """In the place of `basicConfig`, which would do nothing, as there is a handler already."""
    if options.keys().isdisjoint(("stream", "filename", "handlers")):
        options["handlers"] = [_Handler()]
    if options.get("style", "%") == "%":
        options.setdefault("format", "%(message)s")
    options["force"] = True
    _basic_config(**options)


def connect_logging() -> None:
    _configure(level=logging.INFO)
    logging.basicConfig = _configure
