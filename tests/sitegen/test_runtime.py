from sitegen.runtime import pyodide_script
from sitegen.sources import PYODIDE


def test_pyodides_long_function_is_put_in_brackets_and_otherwise_unchanged():
    script = pyodide_script("pyodide.asm.mjs")
    assert script.startswith(b"export default(async function ")
    function = script.removeprefix(b"export default(").removesuffix(b");\n")
    assert (PYODIDE / "pyodide.asm.mjs").read_bytes().startswith(function + b"export default ")


def test_its_other_script_is_copied_as_it_is():
    assert pyodide_script("pyodide.mjs") == (PYODIDE / "pyodide.mjs").read_bytes()
