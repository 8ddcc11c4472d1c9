import ast

from sitegen.archives import engine_files
from sitegen.bytecode import run_in_pyodide
from sitegen.library import FOR_GAMES, standard_library

TRY_IMPORTS = """
def main(statements):
    failures = []
    for statement in statements:
        try:
            exec(statement, {})
        except ImportError as error:
            failures.append(f"{statement}: {error}")
    return failures
"""


def failures_in_the_page(statements):
    return run_in_pyodide(TRY_IMPORTS, sorted(statements), standard_library())


def is_outside(module):
    return module.partition(".")[0] != "truhla"


def outside_imports(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names = (alias.name for alias in node.names)
            yield from (f"import {name}" for name in names if is_outside(name))
        elif isinstance(node, ast.ImportFrom) and not node.level and is_outside(node.module):
            yield ast.unparse(node)


def test_everything_that_the_engine_imports_is_shipped():
    sources = [source for name, source in engine_files().items() if name.endswith(".py")]
    statements = {statement for source in sources for statement in outside_imports(source)}
    assert "import json" in statements
    assert failures_in_the_page(statements) == [], "add it to build/sitegen/library.py"


def test_what_is_kept_for_games_works_and_the_rest_is_gone():
    modules = [*FOR_GAMES.split(), "array", "itertools", "math", "unicodedata", "zlib", "sqlite3"]
    # These import more only when they are used.
    uses = [
        "import dataclasses; dataclasses.make_dataclass('A', ['x'], frozen=True, slots=True)(1)",
        "import datetime; datetime.datetime.fromtimestamp(0, datetime.UTC).isoformat()",
        "import gettext; gettext.c2py('n != 1'); gettext.find('truhla', languages=['cs'])",
        "import traceback; traceback.format_exception(ValueError('x'))",
        "b''.decode('utf-8-sig')",
    ]
    [failure] = failures_in_the_page([*(f"import {name}" for name in modules), *uses])
    assert failure.startswith("import sqlite3:")
