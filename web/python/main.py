"""PyScript's entry: the page calls the app with one JSON text and gets one back."""

import gc
import sys
import traceback

import _page

try:
    from archives import Archives

    sys.meta_path.insert(
        0, Archives(_page.take_core().to_bytes(), lambda it: _page.read_archive(it).to_bytes())
    )
    from truhla.app.worker import handle
    from truhla.registry import Source, add_to_page

    for source, failure in _page.added.to_py():
        add_to_page(Source(*source), failure)
except Exception:
    # PyScript would only log it, and say that all is ready.
    _page.report_failure(traceback.format_exc())
    raise

# What exists by now stays for good, so collections need not pause a bot to go through it.
gc.freeze()
gc.enable()

__export__ = [handle.__name__]
_page.report_ready()
