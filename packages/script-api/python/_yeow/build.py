"""
Does the slow part of a script's imports before its first turn, so that the tick does not pay for it. It compiles the
script's own modules and imports the standard library's, as far as `import` statements name them. It runs none of
the script.
"""

import ast
import py_compile
import sys
import warnings
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from importlib.util import decode_source, resolve_name
from pathlib import Path
from types import CodeType

from .places import name_of

# Importing these has an effect.
_LOUD = frozenset({"this", "antigravity"})


class BuildError(Exception):
    """Its message begins with the file's name."""


def build(entry: Path, roots: list[Path]) -> CodeType:
    """Returns the entry's code. Raises `BuildError` for a mistake that the script is sure to meet as it loads."""
    # A script that is one file may have a module's name, which then means that module.
    modules = {name: path for name, path in _modules_in(roots).items() if path != entry and name != "__main__"}
    with _faults_of(entry):
        tree = _parse(entry)
        code = compile(tree, str(entry), "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
    sure: list[str] = []
    unsure: list[str] = []

    def want(imports: Iterable[tuple[str, bool]]) -> None:
        for name, is_sure in imports:
            (sure if is_sure else unsure).append(name)

    want(_imports_in(tree, "", is_sure=True))
    seen: set[str] = set()
    # The sure ones go first, so that a module that is imported both ways is compiled once.
    while sure or unsure:
        is_sure = bool(sure)
        name = (sure or unsure).pop()
        if name in seen:
            continue
        seen.add(name)
        if path := modules.get(name):
            # A package may have a module for another version of Python, which it never imports.
            with suppress(*(() if is_sure else (BuildError,))):
                want(_compile(name, path, is_sure=is_sure))
        elif (top := name.partition(".")[0]) in sys.stdlib_module_names and top not in _LOUD and top not in modules:
            with suppress(Exception):
                import_module(name)
    for name, path in modules.items():
        if name in sys.modules:
            raise BuildError(f"{name_of(str(path))}: Python has a module called {name} already. Rename it.")
    return code


def _modules_in(roots: list[Path]) -> dict[str, Path]:
    return {
        ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__"): path
        for root in reversed(roots)
        for path in root.rglob("*.py")
    }


def _compile(name: str, path: Path, *, is_sure: bool) -> list[tuple[str, bool]]:
    with _faults_of(path):
        with warnings.catch_warnings(action="ignore"):
            tree = _parse(path)
        py_compile.compile(str(path), doraise=True)
    package = name if path.name == "__init__.py" else name.rpartition(".")[0]
    return list(_imports_in(tree, package, is_sure=is_sure))


def _parse(path: Path) -> ast.Module:
    source = path.read_bytes()
    try:
        is_text = "\0" not in decode_source(source)
    except (SyntaxError, UnicodeDecodeError) as error:
        # A mistake in the `coding` line is the parser's to explain.
        is_text = "unknown encoding" in str(error)
    if not is_text:
        raise BuildError(f"{name_of(str(path))}: the file is not UTF-8, but perhaps UTF-16 or ANSI. Save it as UTF-8.")
    return ast.parse(source, str(path))


def _imports_in(node: ast.AST, package: str, *, is_sure: bool) -> Iterator[tuple[str, bool]]:
    """What may be modules, with their parents. An import is sure if nothing stands between it and the load."""
    for child in ast.iter_child_nodes(node):
        names: list[str] = []
        if isinstance(child, ast.Import):
            names = [alias.name for alias in child.names]
        elif isinstance(child, ast.ImportFrom):
            with suppress(ImportError):
                module = resolve_name("." * child.level + (child.module or ""), package)
                names = [f"{module}.{alias.name}" for alias in child.names]
        elif not isinstance(child, ast.expr):
            yield from _imports_in(child, package, is_sure=False)
        for parts in (name.split(".") for name in names):
            yield from ((".".join(parts[: count + 1]), is_sure) for count in range(len(parts)))


@contextmanager
def _faults_of(path: Path) -> Generator[None]:
    try:
        yield
    except (SyntaxError, py_compile.PyCompileError) as error:
        cause = error.exc_value if isinstance(error, py_compile.PyCompileError) else error
        place = f":{cause.lineno}:{cause.offset}" if isinstance(cause, SyntaxError) else ""
        raise BuildError(f"{name_of(str(path))}{place}: {type(cause).__name__}: {cause.args[0]}") from None
    except MemoryError, RecursionError:
        raise BuildError(f"{name_of(str(path))}: it is too large or too deeply nested to compile.") from None
