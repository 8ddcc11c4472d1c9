"""iOS 18 cannot run Pyodide's WebAssembly trampoline. Chromium imitates that here."""

import json

import pytest

from planting import python_worker

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
IPAD = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT} Version/18.5 Safari/605.1.15"
CHROME_ON_IPHONE = (
    f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) {WEBKIT} "
    "CriOS/137.0.7151.79 Mobile/15E148 Safari/604.1"
)
ANDROID = (
    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/120.0.0.0 Safari/537.36"
)

WITHOUT_SUSPENDING = "delete WebAssembly.Suspending; delete WebAssembly.promising;"
CRASHING = "self.crashes = true;"
WATCH = """
self.trampolines = 0;
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, given) {
    const instance = new Instance(...given);
    if (instance.exports.trampoline_call) {
      if (self.crashes) throw new Error("A problem repeatedly occurred.");
      self.trampolines++;
    }
    return instance;
  },
});
"""


def open_with(visit, user_agent, rules):
    """PyScript makes its worker from a Blob, so the browser's rules can be put in front of it."""
    visitor = visit(user_agent=user_agent)
    visitor.page.add_init_script(f"""
      window.Blob = class extends Blob {{
        constructor(parts, options) {{
          const rules = /javascript/.test(options?.type) ? [{json.dumps(rules + WATCH)}] : [];
          super([...rules, ...parts], options);
        }}
      }};
    """)
    visitor.open()
    return visitor


@pytest.mark.parametrize("user_agent", [IPAD, CHROME_ON_IPHONE], ids=["iPad", "iPhone"])
def test_ios_18_plays_through_the_javascript_trampoline(visit, user_agent):
    visitor = open_with(visit, user_agent, WITHOUT_SUSPENDING + CRASHING)
    visitor.start("mill", ["Eva", "@hard"])
    visitor.tap_on(until=6)
    played = visitor.actions
    assert played >= 6
    visitor.reload()
    assert visitor.actions == played


@pytest.mark.parametrize(
    ("user_agent", "rules"), [(IPAD, ""), (ANDROID, WITHOUT_SUSPENDING)], ids=["newer", "Android"]
)
def test_other_browsers_keep_the_webassembly_trampoline(visit, user_agent, rules):
    visitor = open_with(visit, user_agent, rules)
    assert python_worker(visitor.page).evaluate("trampolines") == 1
