"""Python runs this before all else, to spare the start work that would be wasted."""

import gc
import sys
import zipimport


def read_each_module_once() -> None:
    """`zipimport` unmarshals a module to learn its file's name, and then again to run it."""
    read = vars(zipimport)["_get_module_code"]
    waiting: dict[tuple[object, str], object] = {}

    def code(importer: object, name: str) -> object:
        key = importer, name
        return waiting.pop(key) if key in waiting else waiting.setdefault(key, read(*key))

    vars(zipimport)["_get_module_code"] = code


def import_when_used(name: str) -> None:
    stand_in = sys.modules[name] = type(sys)(name)

    def find(attribute: str) -> object:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        if sys.modules.get(name) is stand_in:
            del sys.modules[name]
        return getattr(__import__(name), attribute)

    vars(stand_in)["__getattr__"] = find


gc.disable()  # A start makes no garbage worth looking for; main.py enables it.
read_each_module_once()
import_when_used("_colorize")  # Only a traceback needs it.
import_when_used("pyscript")  # Its worker imports it from source, and main.py has no use for it.
