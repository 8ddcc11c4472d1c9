"""What the build writes, looked at without a browser."""

import json
import lzma
import math
import os
import re
import zlib
from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image, ImageChops

from sitegen import build_site
from sitegen.sources import ROOT, WEB
from truhla.cli.building.inventory import inventory


@pytest.fixture
def manifest(site):
    return json.loads((site / "manifest.json").read_bytes())


def test_the_manifest_suits_any_sub_path(manifest):
    assert (manifest["start_url"], manifest["scope"]) == ("./", "./")
    assert manifest["display"] == "standalone"
    assert all(icon["src"].startswith("icons/") for icon in manifest["icons"])


def test_icons_are_the_size_that_the_manifest_says(site, manifest):
    found = set()
    for icon in manifest["icons"]:
        with Image.open(site / icon["src"]) as image:
            assert icon["sizes"] == f"{image.width}x{image.height}"
            found.add((icon["purpose"], image.width))
    assert found == {("any", 192), ("any", 512), ("maskable", 192), ("maskable", 512)}


@pytest.mark.parametrize("name", ["apple-180", "maskable-192", "maskable-512"])
def test_icons_that_the_system_cuts_to_shape_are_opaque(site, name):
    with Image.open(site / f"icons/{name}.png") as image:
        assert image.convert("RGBA").getchannel("A").getextrema() == (255, 255)


def test_no_mask_cuts_the_chest(site):
    with Image.open(site / "icons/maskable-192.png") as image:
        icon = image.convert("RGB")
    drawn = ImageChops.difference(icon, Image.new("RGB", icon.size, icon.getpixel((0, 0))))
    chest = [(x, y) for x in range(192) for y in range(192) if any(drawn.getpixel((x, y)))]
    assert 0.3 < max(math.dist(point, (96, 96)) for point in chest) / 192 <= 0.4


def names_in(path):
    inflate = zlib.decompress if path.name == "core.bin" else lzma.decompress
    return ZipFile(BytesIO(inflate(path.read_bytes()))).namelist()


def test_the_archives_have_bytecode_and_texts_but_no_sources(site):
    paths = [site / "python/core.bin", *site.glob("python/*/*.bin")]
    archives = {it.stem: names_in(it) for it in paths}
    names = [name for files in archives.values() for name in files]
    mill = "truhla/games/board/mill"
    assert {"truhla/app/worker.pyc", f"{mill}/locale/cs.names.mo"} <= set(archives["core"])
    assert {f"{mill}/rules/mill.pyc", f"{mill}/locale/cs.mo"} <= set(archives["board-mill"])
    assert archives["backgammon-backgammon"] == ["truhla/games/backgammon/bots/backgammon.weights"]
    assert [name for name in names if name.endswith((".py", ".po"))] == []
    assert [name for name in names if name.startswith(("truhla/site/", "truhla/cli"))] == []


def test_the_notices_cover_what_is_shipped(site):
    contents, _, texts = (site / "notices.txt").read_text("utf-8-sig").partition("=" * 80)
    shipped = (
        *("Pyodide", "CPython", "musl", "micropip", "@pyscript/core", "polyscript", "preact"),
        *("idb-keyval", "workbox-core", "zzfx", "lucide-static", "fraunces", "atkinson"),
        *("figtree", "zxing-wasm", "zxing-cpp"),
    )
    assert [name for name in shipped if name not in contents] == []
    for licence in ("Mozilla Public License Version 2.0", "Apache License", "SIL OPEN FONT"):
        assert licence in texts


def test_the_notices_give_the_versions_of_the_runtime(site):
    notices = (site / "notices.txt").read_text("utf-8-sig")
    pinned = json.loads((WEB / "package.json").read_bytes())["dependencies"]["pyodide"]
    assert f"Pyodide {pinned}," in notices
    python = re.search(r"CPython (3\.\d+\.\d+),", notices)[1]
    assert python.encode() in (site / "python/pyodide.asm.wasm").read_bytes()


def test_the_workflow_uses_no_action_of_the_node_20_generation():
    workflow = (ROOT / ".github/workflows/pages.yml").read_text("utf-8")
    used = {name: int(major) for name, major in re.findall(r"actions/([\w-]+)@v(\d+)", workflow)}
    oldest = {"checkout": 6, "setup-python": 6, "setup-node": 6}
    oldest |= {"upload-pages-artifact": 5, "deploy-pages": 5}
    assert [name for name, major in used.items() if major < oldest[name]] == []
    assert used.keys() == oldest.keys()


def test_the_same_sources_give_the_same_bytes(site, tmp_path):
    build_site(tmp_path, os.environ.get("TRUHLA_ONLY", "").split())
    assert inventory(tmp_path) == inventory(site)


def test_the_minifier_has_spoilt_no_sum_in_the_styles(site):
    """It turns `* 0.5s` into `/2s`, and the browser then drops the whole declaration."""
    (styles,) = site.glob("styles-*.css")
    assert re.findall(r"calc\([^;}]*\)/[\d.]+[a-z]+", styles.read_text("utf-8")) == []
