"""Browser profiles that tests share. A first visit costs much more than a later one."""

from collections import defaultdict
from contextlib import contextmanager
from urllib.parse import urljoin

from tapping import START_MS, TABLET, Visitor

_HOLD_INTERPRETER = """async () => {
  const file = await fetch("python/pyodide.asm.wasm");
  window.interpreter = await WebAssembly.compile(await file.arrayBuffer());
}"""


class Profiles:
    """Lends out profiles that hold the site's offline copy and nothing else.

    A test may change its pages as it likes, but not its context, which goes on to the next test.
    """

    def __init__(self, browser, url):
        self._browser, self._url = browser, url
        self._idle = defaultdict(list)

    @contextmanager
    def visitor(self, size=TABLET, kind=Visitor, **options):
        """Has a blank page. Only those with the same options for the context share a profile."""
        idle = self._idle[repr(options)]
        context = idle.pop() if idle else self._after_a_first_visit(options)
        visitor = kind(context, self._url, size)
        self._forget(visitor)
        try:
            yield visitor
        finally:
            for page in context.pages[1:]:
                page.close()
        idle.append(context)

    def _after_a_first_visit(self, options):
        visitor = Visitor(self._browser, self._url, **options)
        saved = visitor.open(address="#/settings").locator("html[data-offline=ready]")
        saved.wait_for(state="attached", timeout=START_MS)
        assert visitor.errors == []
        # This page stays open, so that the interpreter is not compiled anew for each test.
        visitor.page.goto(f"{self._url}icon.svg")
        visitor.page.evaluate(_HOLD_INTERPRETER)
        return visitor.context

    def _forget(self, visitor):
        visitor.context.clear_permissions()
        tools = visitor.context.new_cdp_session(visitor.page)
        origin = urljoin(self._url, "/").rstrip("/")
        kinds = "indexeddb,local_storage"
        tools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": kinds})
        tools.detach()
