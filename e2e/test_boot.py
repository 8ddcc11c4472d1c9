"""What web/python/boot.mjs assumes of Pyodide and PyScript. An upgrade may change any of it."""

import json

import pytest

from browsing import Host
from planting import PLANT, PLANTER, python_worker
from tapping import Visitor
from truhla.cli.building.zips import pack_wheel

# This runs before boot.mjs, so it sees each call that passes through the wrappers there.
SPY = """
self.seen = { fetched: [], passedOn: [], streamed: 0, compiledHere: 0 };
function spyOn(owner, name, onWrapped, onOriginal) {
  const original = owner[name];
  let current = (...given) => (onOriginal(...given), original.apply(owner, given));
  Object.defineProperty(owner, name, {
    get: () => current,
    set(wrapper) { current = (...given) => (onWrapped(...given), wrapper(...given)); },
  });
}
const file = (resource) => String(resource.url ?? resource).split("/").at(-1);
spyOn(self, "fetch", (it) => seen.fetched.push(file(it)), (it) => seen.passedOn.push(file(it)));
spyOn(WebAssembly, "instantiateStreaming", () => seen.streamed++, () => seen.compiledHere++);
"""
PUT_SPY_IN_WORKER = f"""window.Blob = class extends Blob {{
  constructor(parts, options) {{
    super(/javascript/.test(options?.type) ? [{json.dumps(SPY)}, ...parts] : parts, options);
  }}
}};"""
EXPOSE_PYTHON = """
import js, pyodide_js
js.pyodide = pyodide_js
"""


def test_the_start_goes_as_boot_mjs_assumes(visit):
    visitor = visit()
    visitor.page.add_init_script(PUT_SPY_IN_WORKER)
    seen = python_worker(visitor.open()).evaluate("seen")
    assert sorted(seen["fetched"]) == ["pyodide.asm.wasm", "python_stdlib.zip"], (
        "Pyodide gets these two files, and no others, by the global fetch"
    )
    assert seen["passedOn"] == [], "it asks for each at the address that the page's copy answers"
    assert (seen["streamed"], seen["compiledHere"]) == (1, 0), (
        "it looks instantiateStreaming up when it needs it, and calls it once"
    )


@pytest.fixture(scope="module")
def run_python(browser, site):
    """Runs code in the Python of a return visit."""
    with Host(site) as host:
        visitor = Visitor(browser, host.url)
        visitor.page.add_init_script(PLANTER)
        page = visitor.open()
        page.wait_for_selector("html[data-offline=ready]", state="attached")
        page.evaluate(PLANT, EXPOSE_PYTHON)
        visitor.reload()
        worker = python_worker(page)
        yield lambda code: worker.evaluate("(code) => pyodide.runPythonAsync(code)", code)
        visitor.close()


def test_pyscripts_package_is_imported_compiled(run_python):
    assert run_python("import pyscript; pyscript.__file__").endswith(".zip/pyscript/__init__.pyc")


def test_micropip_is_not_part_of_the_start_but_installs_a_wheel(run_python):
    assert run_python("import sys; 'micropip' in sys.modules") is False
    info = "added-1.dist-info"
    files = {
        "added.py": b"DICE = 3",
        f"{info}/METADATA": b"Metadata-Version: 2.1\nName: added\nVersion: 1\n",
        f"{info}/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    code = f"""
import pathlib, pyodide_js
pathlib.Path("/added-1-py3-none-any.whl").write_bytes({pack_wheel(files, info)!r})
await pyodide_js.loadPackage("micropip")
import micropip
await micropip.install("emfs:/added-1-py3-none-any.whl")
import added
added.DICE
"""
    assert run_python(code) == 3
