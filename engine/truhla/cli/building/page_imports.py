"""Finds what an added game imports that the page lacks, so that the build can say so."""

import ast
import sys
import zlib
from collections.abc import Iterator
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from truhla.cli.building.layout import LIBRARY


def library_modules(site: Path) -> set[str]:
    """The top modules of the page's standard library that are written in Python."""
    packed = zlib.decompress((site / "python" / LIBRARY).read_bytes())
    return {it.partition("/")[0].removesuffix(".pyc") for it in ZipFile(BytesIO(packed)).namelist()}


def check_imports(package: str, library: set[str]) -> None:
    """Raises an ImportError if a module of the package that is in use would fail in the page."""
    for name, module in sorted(sys.modules.copy().items()):
        if name.partition(".")[0] != package or not (file := getattr(module, "__file__", None)):
            continue
        if not file.endswith(".py"):
            raise ImportError(f"{name} is compiled, and the page runs only Python source")
        for wanted in _always_imported(Path(file).read_bytes()):
            if wanted not in (package, "truhla", *library) and not _is_in_c(wanted):
                raise ImportError(f"{name} imports {wanted}, which the page does not have")


def _always_imported(source: bytes) -> Iterator[str]:
    for statement in ast.parse(source).body:
        if isinstance(statement, ast.Import):
            yield from (it.name.partition(".")[0] for it in statement.names)
        elif isinstance(statement, ast.ImportFrom) and statement.module and not statement.level:
            yield statement.module.partition(".")[0]


def _is_in_c(module: str) -> bool:
    """Standard modules that are written in C are part of the page's interpreter."""
    spec = find_spec(module) if module in sys.stdlib_module_names else None
    return spec is not None and not str(spec.origin).endswith(".py")
