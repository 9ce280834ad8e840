"""Exceptions as the log shows them: with the script's own files and lines, and no others."""

from traceback import StackSummary, TracebackException, walk_tb
from typing import cast

import yeow

from .host import host
from .places import SCRIPTS, is_scripts, name_of, place_of
from .watchdog import Interrupted

# The innermost of them. The log would cut a longer traceback short, ahead of its message.
_MAX_FRAMES = 20


def _is_expected(error: BaseException) -> bool:
    """The watchdog has a line of its own, and every loop over `wait_ticks` ends with the unload."""
    if isinstance(error, BaseExceptionGroup):
        return all(map(_is_expected, cast("BaseExceptionGroup[BaseException]", error).exceptions))
    return isinstance(error, Interrupted | yeow.ScriptUnloadedError)


def report(headline: str, error: BaseException | None) -> None:
    if error is None:
        host.log("error", headline)
    elif text := traceback_of(error):
        host.log("error", f"{headline}: {text}")


def traceback_of(error: BaseException) -> str:
    """Empty if it is not worth a line."""
    try:
        return "" if _is_expected(error) else _format(error)
    except Interrupted:
        # Describing it can run the script's code.
        return ""


def _format(error: BaseException) -> str:
    described = TracebackException.from_exception(error, lookup_lines=False, compact=True)
    parts = [described]
    while parts:
        part = parts.pop()
        own = [frame for frame in part.stack if frame.filename.startswith(SCRIPTS)]
        part.stack = StackSummary.from_list(own[-_MAX_FRAMES:])
        parts += filter(None, (part.__cause__, part.__context__, *(part.exceptions or ())))
    text = "".join(described.format()).rstrip().replace(f'File "{SCRIPTS}', f'File "{name_of(SCRIPTS)}')
    return text + _advice_on(error)


def summary_of(error: BaseException) -> str:
    """One line, with the innermost place in the script."""
    own = [(frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__) if is_scripts(frame.f_code)]
    described = next(TracebackException(type(error), error, None).format_exception_only()).strip()
    if isinstance(error, SyntaxError) and error.filename:
        own.append((error.filename, error.lineno or 1))
        described = f"{type(error).__name__}: {error.msg}"
    return described.partition("\n")[0] + (f" (at {place_of(*own[-1])})" if own else "")


def _advice_on(error: BaseException) -> str:
    if isinstance(error, PermissionError):
        return "\nA script's files are read-only. Keep its data in dynamic properties."
    if isinstance(error, ModuleNotFoundError) and str(error).startswith("No module"):
        return "\nA script finds modules in its own folder, its vendor/, and the folders of scripts/ that begin with _."
    if isinstance(error, ImportError) and "no known parent package" in str(error):
        return "\nA script's folder is no package. Import its modules without the dot."
    if isinstance(error, MemoryError):
        return "\nThe limit is script-memory-mb."
    return ""
