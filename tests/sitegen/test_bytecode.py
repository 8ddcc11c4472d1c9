import pytest

from sitegen import BuildError, bytecode, cache
from sitegen.archives import engine_files
from sitegen.library import standard_library


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "FOLDER", tmp_path / "cache")


def test_only_a_changed_file_is_compiled_again(empty_cache, monkeypatch):
    first = bytecode.compiled({"a.py": b"a = 1", "b.py": b"b = 1", "c.mo": b"data"})
    run, asked = bytecode.run_in_pyodide, []

    def spy(script, modules):
        asked.extend(name for name, *_ in modules)
        return run(script, modules)

    monkeypatch.setattr(bytecode, "run_in_pyodide", spy)
    second = bytecode.compiled({"a.py": b"a = 1", "b.py": b"b = 2", "c.mo": b"data"})
    assert asked == ["b.py"]
    assert {name: first[name] == second[name] for name in first} == {
        "a.pyc": True,
        "b.pyc": False,
        "c.mo": True,
    }


def test_bytecode_does_not_depend_on_what_was_compiled_before_it(
    empty_cache, tmp_path, monkeypatch
):
    files = engine_files()
    forwards = bytecode.compiled(files)
    monkeypatch.setattr(cache, "FOLDER", tmp_path / "another")
    backwards = bytecode.compiled(dict(reversed(files.items())))
    assert [name for name in forwards if forwards[name] != backwards[name]] == []


def test_a_syntax_error_names_its_file_and_line(empty_cache):
    with pytest.raises(BuildError, match=r'"truhla/bad\.py", line 2'):
        bytecode.compiled({"truhla/bad.py": b"fine = 1\ndef (:\n"})


def test_a_missing_node_is_named(empty_cache, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(BuildError, match=r"needs Node\.js"):
        bytecode.compiled({"a.py": b""})


def test_bytecode_keeps_docstrings_annotations_and_assertions_and_names_its_lines():
    source = b'''
def fall(field: int):
    """A long story."""
    assert field < 40
'''
    script = """
import marshal, traceback
def main(pyc):
    names = {}
    exec(marshal.loads(bytes.fromhex(pyc)[16:]), names)
    fall = names["fall"]
    try:
        fall(40)
    except AssertionError as error:
        last = traceback.extract_tb(error.__traceback__)[-1]
        return [fall.__doc__, list(fall.__annotations__), last.filename, last.lineno, last.colno]
"""
    pyc = bytecode.compiled({"a.py": source})["a.pyc"]
    found = bytecode.run_in_pyodide(script, pyc.hex(), standard_library())
    assert found == ["A long story.", ["field"], "a.py", 4, None]
