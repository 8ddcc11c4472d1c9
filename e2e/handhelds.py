"""A host and its phones in real browsers, joined by their cameras over loopback."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tapping import PIXELS, START_MS, Visitor

RIG = Path(__file__).with_name("handheld.js")
CODE = "[data-testid=code][data-painted]"


class Handheld(Visitor):
    def __init__(self, *given: Any, **context: Any) -> None:
        super().__init__(*given, **context)
        self.page.add_init_script(path=RIG)
        self.page.set_default_timeout(START_MS)

    def switch_on(self, address: str = "#/", query: str = "lang=en&seed=7&speed=instant") -> None:
        self.context.grant_permissions(["camera"])  # or the browser would offer no loopback
        self.open(query, address)

    def rig(self, expression: str, argument: object = None) -> Any:
        return self.page.evaluate(f"(it) => rig.{expression}", argument)

    def sees(self, selector: str) -> None:
        self.page.locator(selector).first.wait_for()

    def scan(self, other: "Handheld", until: str) -> None:
        """Look at the other's code until this one shows what the selector finds."""
        pixels = other.page.locator(CODE).evaluate(f"(canvas) => [...({PIXELS})(canvas)]")
        self.rig("holdUp(it)", pixels)
        self.sees(until)
        self.rig("holdUp(null)")

    @contextmanager
    def frozen(self) -> Iterator[None]:
        tools = self.context.new_cdp_session(self.page)
        tools.send("Debugger.enable")
        tools.send("Debugger.pause")
        yield
        tools.send("Debugger.disable")
        tools.detach()


def pair(host: Handheld, phones: Sequence[Handheld]) -> None:
    """The host has its lobby open, and each phone `#/join`."""
    for count, phone in enumerate(phones, 1):
        phone.scan(host, until=CODE)
        host.scan(phone, until=f":nth-match([data-phone=up], {count})")
        phone.sees("[data-state=waiting]")


def play_out(host: Handheld, phones: Sequence[Handheld]) -> None:
    """Only the phones are tapped."""
    for seed, phone in enumerate(phones, 1):
        phone.rig("tapOn(it)", seed)
    for device in (host, *phones):
        device.sees("[data-testid=result]")
        device.rig("tapOn()")
