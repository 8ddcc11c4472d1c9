"""Storage that is full, refused, damaged or shared with another tab. No game may be lost."""

import json

from playwright.sync_api import expect

from support.samples import SAMPLES

FORMAT_1 = json.loads((SAMPLES / "backup-format-1.json").read_text("utf-8"))["records"]
LUDO = "playing/47a8a9a5d39bbbb6"
SAFARI = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.1 Safari/605.1.15"
)
FILLS_UP = """{
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...given) {
    if (window.full) throw new DOMException("No room", "QuotaExceededError");
    return put.apply(this, given);
  };
}"""


def actions_in(record):
    return json.loads(record["save"])["actions"]


def games_in(records, shelf="playing/"):
    return [actions_in(it) for key, it in records.items() if key.startswith(shelf)]


def backup_of(visitor):
    visitor.go("#/settings")
    with visitor.page.expect_download() as download:
        visitor.page.get_by_test_id("backup").tap()
    return json.loads(download.value.path().read_text())


def test_with_storage_full_the_game_goes_on_and_is_stored_once_there_is_room(revisit):
    visitor = revisit()
    visitor.page.add_init_script(FILLS_UP)
    page = visitor.open()
    visitor.start("ludo", ["Eva", "Kuba"])
    page.evaluate("window.full = true")
    visitor.tap_on(until=8)
    played = visitor.actions
    expect(page.get_by_role("alert")).to_contain_text("not storing the game")
    assert games_in(visitor.stored()) == [[]]
    assert len(games_in(backup_of(visitor)["records"])[0]) == played

    page.evaluate("window.full = false")
    page.get_by_label("Sounds").tap()
    expect(page.get_by_role("alert")).to_have_count(0)
    assert len(games_in(visitor.stored())[0]) == played


def test_with_storage_refused_a_game_can_be_played_and_backed_up(visit):
    visitor = visit()
    visitor.context.add_init_script(
        """window.opened = [];
        indexedDB.open = (name) => {
          opened.push(name);
          throw new DOMException(name, "SecurityError");
        };"""
    )
    page = visitor.open()
    visitor.start("ludo", ["Eva", "Kuba"])
    visitor.tap_on(until=8)
    played = visitor.actions
    page.wait_for_function("() => opened.some((name) => name.includes('stills'))")
    expect(page.get_by_role("alert")).to_contain_text("save a backup")
    assert len(games_in(backup_of(visitor)["records"])[0]) == played
    # PyScript opens a database that the app does not use, and only logs the refusal.
    visitor.errors = [it for it in visitor.errors if "pyscript" not in it]


def test_damaged_records_are_reported_and_a_refused_move_opens_up_to_there(revisit):
    visitor = revisit()
    page = visitor.open()
    game = {**FORMAT_1[LUDO], "save": FORMAT_1[LUDO]["save"].replace('"enter"', '"fly","roll 1"')}
    damaged = {"settings": "{cut", "party": "[" * 100_000, "playing/1": 7, "rules/ludo": "lost"}
    visitor.plant({LUDO: json.dumps(game), **damaged})
    # The browser itself fails to read one value, and with it any range that holds it.
    visitor.page.add_init_script("""for (const name of ["get", "getAll"]) {
      const real = IDBObjectStore.prototype[name];
      IDBObjectStore.prototype[name] = function (key) {
        if (key.includes("rules/ludo")) throw new DOMException("Lost", "NotReadableError");
        return real.call(this, key);
      };
    }""")
    expect(visitor.reload().get_by_text("4 stored records cannot be read")).to_be_visible()

    page.locator(".banner").tap()
    expect(page.locator(".notice")).to_contain_text("opens after step 1 of 3")
    expect(page.get_by_test_id("board")).to_have_attribute("data-actions", "1")
    visitor.tap_on(until=6)
    visitor.go("#/settings")
    page.get_by_label("Sounds").tap()
    backup = backup_of(visitor)
    assert games_in(backup["records"], "original/") == [["roll 6", "fly", "roll 1"]]
    assert games_in(backup["records"])[0][:2] == ["roll 6", "enter"]
    assert sorted(backup["unreadable"].values()) == ["", "7", damaged["party"], "{cut"]


def test_a_game_in_two_tabs_is_played_in_one_at_a_time(revisit):
    visitor = revisit()
    first = visitor.open()
    visitor.start("ludo", ["Eva", "Kuba"])
    second = visitor.page = visitor.context.new_page()
    second.add_init_script("""{
      const { set } = Object.getOwnPropertyDescriptor(BroadcastChannel.prototype, "onmessage");
      Object.defineProperty(BroadcastChannel.prototype, "onmessage", {
        set(hear) { set.call(this, (event) => window.asleep || hear(event)); },
      });
    }""")
    visitor.open(address="#/play/ludo")
    visitor.tap_on(until=6)
    expect(first.get_by_test_id("offer")).to_contain_text("being played in another tab")
    expect(first.get_by_test_id("board")).to_have_attribute("data-actions", str(visitor.actions))

    # A tab that has slept through the other's moves learns of them when it tries to store its own.
    second.evaluate("window.asleep = true")
    first.get_by_role("button", name="Play here").tap()
    expect(first.get_by_test_id("offer")).to_have_count(0)
    visitor.page = first
    visitor.tap_on(until=20)
    (further,) = games_in(visitor.stored())
    second.locator("button.target:enabled").first.tap()
    expect(second.get_by_test_id("board")).to_have_attribute("data-actions", str(len(further)))
    expect(second.get_by_test_id("offer")).to_be_visible()
    assert games_in(visitor.stored()) == [further]


def test_safari_is_told_to_install_and_the_browser_is_asked_to_keep_the_games(visit):
    visitor = visit(user_agent=SAFARI)
    visitor.context.add_init_script("navigator.storage.persist = async () => true")
    page = visitor.open()
    page.get_by_role("link", name="Show me how").tap()
    expect(page.get_by_test_id("install")).to_contain_text("once while you are online")
    expect(page.get_by_text("The browser may clear your games")).to_be_visible()
    visitor.go("#/")
    page.get_by_label("Dismiss").tap()
    expect(page.locator(".notice")).to_have_count(0)
    assert visitor.stored()["dismissed"]["names"] == ["install"]
    visitor.start("ludo", ["Eva", "Kuba"])
    visitor.go("#/settings")
    expect(page.get_by_text("The browser has promised")).to_be_visible()

    page.add_init_script("navigator.standalone = true")
    expect(visitor.reload().get_by_test_id("backup")).to_be_visible()
    expect(page.get_by_test_id("install")).to_have_count(0)
