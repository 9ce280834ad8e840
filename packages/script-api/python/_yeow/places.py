"""Whose code is whose. The interpreter's disk is in memory, and has a script's files where the server's folder does."""

from pathlib import Path
from types import CodeType

SCRIPTS = "/scripts/"
# It holds this package, and the module `yeow`.
_OURS = f"{Path(__file__).parent.parent}/"


def is_scripts(code: CodeType) -> bool:
    return code.co_filename.startswith(SCRIPTS)


def is_ours(code: CodeType) -> bool:
    return code.co_filename.startswith(_OURS)


def is_library(code: CodeType) -> bool:
    return code.co_filename.startswith(("/lib/", "<frozen "))


def name_of(path: str) -> str:
    """A file's name in messages, which is from the server's folder."""
    return path.removeprefix("/")


def place_of(path: str, line: int | None) -> str:
    return f"{name_of(path)}:{line}"
