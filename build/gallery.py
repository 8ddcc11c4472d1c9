"""Screenshots every game in mid-play, in the real app, and lays the shots out on contact sheets."""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from time import time

from PIL import Image, ImageDraw, ImageFont
from playwright.sync_api import Page, sync_playwright

from browsing import Host, launch
from sitegen import build_site
from tapping import PHONE, TABLET, WITHOUT_PAINT_WORKER, Visitor
from truhla import CHANCE, choose
from truhla.app.session.seated_match import SeatedMatch
from truhla.app.session.seating import new_game
from truhla.app.setup.house_rules import HouseRules
from truhla.app.storage.records import Participant, Ruleset, SavedGame
from truhla.app.storage.roster import PLAYER, Profile
from truhla.bots.bot import LEVELS
from truhla.registry import TILES
from truhla.scenes.palette import SEATS
from truhla.scenes.props.animals import ANIMALS

SIZES = {"tablet": TABLET, "phone": PHONE, "upright": TABLET[::-1], "sideways": (780, 360)}
SHOTS = ("table", "setup", "rules", "catalogue")
NAMES = ("Eva", "Babička", "Kuba", "Děda", "Anežka", "Maxmilián Veliký", "Táta", "Ivo") * 2
PLAYERS = [Profile(f"player-{n}", name, n % len(SEATS), ANIMALS[n]) for n, name in enumerate(NAMES)]
FILM_FRAMES = 12
SHEET_WIDTH, SHEET_HEIGHT, GAP, CAPTION = 2400, 1750, 14, 26

# The board has had a frame for its present size, and every picture in sight is painted.
_SETTLED = """() => {
  const board = document.querySelector("[data-testid=board]");
  const fits = !board || board.dataset.size === `${board.clientWidth} ${board.clientHeight}`;
  const drawn = !board || window.film || board.querySelector("canvas").settled;
  const due = [...document.querySelectorAll(".picture:not([data-painted])")];
  const seen = (it) => it.clientWidth && it.getBoundingClientRect().top < innerHeight;
  return fits && drawn && !due.some(seen);
}"""


# A screenshot of a whole page needs the pictures that the app would release as out of sight.
_KEEP_PICTURES = """window.IntersectionObserver = class extends IntersectionObserver {
  constructor(tell, options) {
    super((entries) => entries.at(-1).isIntersecting && tell(entries), options);
  }
};"""

# Stops the page's clock and its timers, so that motion can be stepped through.
_FREEZE = """() => {
  const { setTimeout } = window, frozen = performance.now();
  window.film = { ms: 0, stop() {
    delete performance.now;
    delete window.film;
    window.setTimeout = setTimeout;
  } };
  performance.now = () => frozen + film.ms;
  window.setTimeout = (then, ms) => (ms > 50 ? 0 : setTimeout(then, ms));
}"""


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python dev.py gallery", description=__doc__)
    parser.add_argument("tiles", nargs="*", metavar="GAME", help="default: all")
    parser.add_argument("--out", type=Path, default=Path("gallery"))
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=["tablet", "phone"])
    parser.add_argument("--shots", nargs="+", choices=SHOTS, default=["table"])
    parser.add_argument(
        "--at",
        nargs="+",
        type=float,
        default=[0.45],
        help="how far into the game, from 0 to 1 (the result)",
    )
    parser.add_argument(
        "--players", nargs="+", type=int, default=[4], help="or as near as may play"
    )
    parser.add_argument("--robots", choices=LEVELS, default="", help="in every seat but the first")
    parser.add_argument("--preset", help="default: the usual one")
    parser.add_argument("--tap", type=int, default=0, help="tap the first target so many times")
    parser.add_argument(
        "--film",
        type=int,
        metavar="MS",
        help=f"then tap once more, and take {FILM_FRAMES} shots of the motion, so far apart",
    )
    parser.add_argument("--cover", action="store_true", help="leave the hand-over cover up")
    parser.add_argument("--seed", type=int, default=3)
    parser.add_argument("--lang", choices=("cs", "en"), default="cs")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--site", type=Path, help="a site that is already built")
    asked = parser.parse_args()
    if asked.film:
        asked.sizes = asked.sizes[:1]  # a new size would cut the motion short
    if unknown := set(asked.tiles) - set(TILES):
        parser.error(f"no such game: {', '.join(sorted(unknown))}")
    return asked


def mid_play(
    tile: str, preset: str | None, players: int, part: float, seed: int, robots: str = ""
) -> SavedGame:
    """Bots play a game out. It is then wound back to where a person has something to choose."""
    house = HouseRules.usual(tile)
    if preset in house.presets:
        house = house.with_preset(preset)
    participants = [
        it.participant() for it in PLAYERS[: min(max(players, house.seats[0]), house.seats[-1])]
    ]
    if robots and house.entry.table.has_bots:
        participants[1:] = [Participant(level=robots)] * (len(participants) - 1)
    rules = Ruleset(house.rules.preset, {})
    session = SeatedMatch(new_game(tile, rules, participants, 0, seed, 0))
    match = session.match
    choices, throws = [], []
    while match.actor is not None:
        if match.actor == CHANCE:
            throws.append(match.length)
            match.throw()
        else:
            if len(match.legal()) > 1:
                choices.append(match.length)
            match.play(choose(match, "medium", nodes=200, seed=seed + match.length))
    stops = (choices if session.table.has_choices else throws) or throws or choices
    if part < 1:
        stop = stops[int(part * len(stops))] if part else 0
        while match.length > stop:  # Not `session.rewind`, which would mark the dice as seen.
            match.undo()
    return session.record(int(time() * 1000))


def shoot(asked: argparse.Namespace, site: Path) -> Iterator[tuple[str, Path]]:
    """Each shot's size and file."""
    tiles = asked.tiles or list(TILES)
    with sync_playwright() as playwright, Host(site) as host:
        scheme = "dark" if asked.dark else "light"
        motion = "no-preference" if asked.film else "reduce"
        query = f"lang={asked.lang}" + ("" if asked.film else "&speed=instant")
        browser, first = launch(playwright), SIZES[asked.sizes[0]]
        visitor = Visitor(browser, host.url, first, color_scheme=scheme, reduced_motion=motion)
        if asked.film:  # It stops the page's clock, so the page must be the one to paint.
            visitor.page.add_init_script(WITHOUT_PAINT_WORKER)
        visitor.page.add_init_script(_KEEP_PICTURES)
        page = visitor.open(query)
        visitor.plant({f"{PLAYER}/{it.id}": it.dumps() for it in PLAYERS[: max(2, *asked.players)]})

        def snap(name: str, *, whole: bool = False) -> Iterator[tuple[str, Path]]:
            for size in asked.sizes:
                width, height = SIZES[size]
                page.set_viewport_size({"width": width, "height": height})
                page.wait_for_function(_SETTLED)
                for failure in page.get_by_test_id("failure").all():
                    sys.exit(failure.text_content())  # with the traceback, which is folded away
                file = asked.out / f"{name}-{size}.png"
                page.screenshot(path=file, full_page=whole)
                yield size, file

        rounds = [(players, part) for players in asked.players for part in asked.at]
        for players, part in rounds if "table" in asked.shots else []:
            games = [
                mid_play(tile, asked.preset, players, part, asked.seed, asked.robots)
                for tile in tiles
            ]
            suffix = f"-{players}-{part:g}" if len(rounds) > 1 else ""
            # Opening any other screen clears finished games away, so those are planted one by one.
            for batch in [games] if part < 1 else [[game] for game in games]:
                visitor.go("#/")
                page.wait_for_timeout(200)
                visitor.plant(
                    {f"playing/{it.tile}": replace(it, id=it.tile).dumps() for it in batch}
                )
                page.goto("about:blank")
                visitor.open(query, f"#/play/{batch[0].tile}")
                for game in batch:
                    open_table(visitor, game.tile, asked)
                    for moment in film(page, asked.film) if asked.film else [""]:
                        yield from snap(game.tile + suffix + moment)
        for shot, route in (("setup", "game"), ("rules", "rules")):
            for tile in tiles if shot in asked.shots else []:
                visitor.go(f"#/{route}/{tile}")
                back = f'.launch a[href="#/game/{tile}"]'
                page.locator(
                    back if shot == "rules" else f'.form a[href^="#/game/{tile}/"]'
                ).first.wait_for()
                if shot == "rules":  # Its text and diagram are fetched after the page's frame.
                    page.locator(".diagram").wait_for()
                yield from snap(f"{tile}-{shot}", whole=shot == "rules")
        if "catalogue" in asked.shots:
            visitor.go("#/")
            scroll_through(page)
            yield from snap("catalogue", whole=True)
        for error in visitor.errors:
            print("Console error:", error)


def open_table(visitor: Visitor, tile: str, asked: argparse.Namespace) -> None:
    page = visitor.page
    visitor.go(f"#/play/{tile}")
    page.locator(f'a[href="#/play/{tile}/rules"], [data-testid=failure]').wait_for(state="attached")
    page.locator("button.target, [data-testid=result], [data-testid=failure]").first.wait_for()
    visitor.begin()
    lifts = 0 if asked.cover else page.get_by_test_id("cover").count()
    for _ in range(lifts + asked.tap):
        page.locator("button.target").first.click()
        page.wait_for_timeout(200)
    for enough in page.get_by_test_id("enough").all():
        enough.click()
        enough.wait_for(state="detached")


def film(page: Page, interval: int) -> Iterator[str]:
    """Tap the first target, and stop the motion at each moment. Yields a suffix for its name."""
    target = page.locator("button.target").first
    target.wait_for()
    page.evaluate(_FREEZE)
    target.dispatch_event("click")
    page.wait_for_timeout(600)
    for ms in range(0, FILM_FRAMES * interval, interval):
        page.evaluate("(ms) => { film.ms = ms; return new Promise(requestAnimationFrame); }", ms)
        yield f"-{ms:04}ms"
    page.evaluate("film.stop()")


def scroll_through(page: Page) -> None:
    """Pictures are painted only once they have been in sight."""
    page.locator(".tile").first.wait_for()
    for tile in page.locator(".tile").all():
        tile.scroll_into_view_if_needed()
        page.wait_for_timeout(30)


def contact_sheets(files: list[Path], stem: Path) -> Iterator[Path]:
    with Image.open(files[0]) as first:
        upright = first.height > first.width
        columns = min(len(files), 6 if upright else 2 if len(files) <= 4 else 3)
        width = min(first.width, SHEET_WIDTH // columns - GAP)
        height = min(first.height * width // first.width, SHEET_HEIGHT - CAPTION - GAP)
    each = columns * (SHEET_HEIGHT // (height + CAPTION + GAP))
    font = ImageFont.load_default(18)
    for start in range(0, len(files), each):
        batch = files[start : start + each]
        rows = -(-len(batch) // columns)
        size = (columns * (width + GAP) + GAP, rows * (height + CAPTION + GAP) + GAP)
        sheet = Image.new("RGB", size, "#2b2118")
        for index, file in enumerate(batch):
            row, column = divmod(index, columns)
            x, y = GAP + column * (width + GAP), GAP + row * (height + CAPTION + GAP)
            with Image.open(file) as shot:
                shot.thumbnail((width, height), Image.Resampling.LANCZOS)
                sheet.paste(shot, (x, y + CAPTION))
            ImageDraw.Draw(sheet).text((x, y), file.stem, "#f6eedd", font)
        target = stem.with_name(f"{stem.name}-{start // each + 1}.png")
        sheet.save(target)
        yield target


def main() -> None:
    asked = arguments()
    asked.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        site = asked.site or Path(scratch)
        if not asked.site:
            build_site(site, asked.tiles)
        shots = list(shoot(asked, site))
    print(f"{len(shots)} screenshots are in {asked.out}. Contact sheets:")
    for size in asked.sizes:
        files = [file for its_size, file in shots if its_size == size]
        for sheet in contact_sheets(files, asked.out / f"sheet-{size}"):
            print(sheet)


if __name__ == "__main__":
    main()
