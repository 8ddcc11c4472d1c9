"""The icons of the tab and the home screen, all made from web/icon.svg."""

import base64
import json
from dataclasses import dataclass
from pathlib import Path

from sitegen import cache
from sitegen.node import run_tool
from sitegen.sources import WEB, package_facts, read_text

PAPER = "#f6eedd"


@dataclass(frozen=True)
class Icon:
    kind: str
    pixels: int
    chest: int
    """The chest's width, in hundredths of the icon's."""
    ground: str

    def drawing(self, logo: str) -> str:
        margin = (100 - self.chest) / 2
        place = f'x="{margin}" y="{margin}" width="{self.chest}" height="{self.chest}"'
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"'
            f' width="{self.pixels}" height="{self.pixels}">'
            f'<rect width="100" height="100" fill="{self.ground}"/>'
            f"{logo.replace('<svg', f'<svg {place}', 1)}</svg>"
        )


ICONS = (
    # Chromium loads it anew after each change of address. As SVG, that is a long task in mid-play.
    Icon("tab", 64, 100, "none"),
    Icon("any", 192, 96, "none"),
    Icon("any", 512, 96, "none"),
    # A mask may cut away all but a circle of 80 hundredths.
    Icon("maskable", 192, 64, PAPER),
    Icon("maskable", 512, 64, PAPER),
    # iOS rounds the corners itself, and paints black whatever is transparent.
    Icon("apple", 180, 76, PAPER),
)


def write_icons(site: Path) -> None:
    logo = read_text(WEB / "icon.svg")
    (site / "icon.svg").write_bytes(logo)
    drawings = [icon.drawing(logo.decode()) for icon in ICONS]
    slot = cache.slot("icons", package_facts("@resvg/resvg-wasm")["version"], *drawings)
    cache.cached(slot, lambda: json.dumps(run_tool("rasterise", drawings)).encode())
    (site / "icons").mkdir()
    for icon, png in zip(ICONS, json.loads(slot.read_bytes()), strict=True):
        (site / f"icons/{icon.kind}-{icon.pixels}.png").write_bytes(base64.b64decode(png))
