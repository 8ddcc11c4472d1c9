"""A game from a package in the app, and its records once the package has gone."""

import json
from io import BytesIO

import pytest
from babel.messages.pofile import read_po

from sitegen.texts import PACKAGE, forms
from support.household import backup_of, begin, players, restored
from support.packages import EXAMPLE
from support.seated import Browser, participants, words_in
from truhla import registry
from truhla.app.storage.night import Night
from truhla.text.po import PoTranslations

MAGPIE = registry.Source("truhla-magpie", "magpie", "truhla_magpie.entries")
GONE = "truhla-magpie is missing from this Truhla, and with it Magpie"
SCREENS = "games players suggest night settings dice play/magpie game/magpie rules/magpie"


@pytest.fixture(autouse=True)
def package(monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLE)
    registry.add_to_page(MAGPIE)
    yield
    remove_package()
    registry.NOT_LOADED.clear()


def remove_package():
    registry.unlist(["magpie"])


def household():
    """Eva has finished one game of Magpie, and is in the middle of another."""
    browser = begin(Browser(), "magpie", "Eva", "@easy")
    while not browser.find("result"):
        browser.step(lambda targets: targets[-1])
    begin(browser, "magpie", "Eva", "@easy")
    while browser.match.length < 6:
        browser.step(lambda targets: targets[-1])
    return browser


def assert_all_is_back(records, before):
    registry.add_to_page(MAGPIE)
    browser = Browser(records, "#/play/magpie")
    assert browser.match.history == before.match.history
    assert players(browser) == players(before)
    assert players(browser)["Eva"][0] == 1
    browser.go("#/")
    assert GONE not in words_in(browser.tree)


def test_a_package_that_has_gone_is_named_and_its_games_come_back_with_it():
    before = household()
    remove_package()
    browser = Browser(before.records)
    assert GONE in words_in(browser.tree)
    assert "a s ním i Straka" in words_in(Browser(before.records, lang="cs").tree)
    for screen in SCREENS.split():
        browser.go(f"#/{screen}")
    assert players(browser)["Eva"][0] == 1
    assert_all_is_back(browser.records, before)


def test_its_records_pass_through_a_device_that_never_had_it():
    before = household()
    file = backup_of(Browser(before.records)).encode()
    remove_package()
    other = Browser()
    assert GONE in restored(other, file)
    assert players(other)["Eva"][0] == 1
    third = Browser()
    restored(third, backup_of(other).encode())
    assert_all_is_back(third.records, before)


@pytest.mark.parametrize("by_backup", [False, True])
def test_statistics_that_are_rebuilt_without_it_wait_for_it(by_backup):
    before = household()
    remove_package()
    counted = ("tally", "finish/")
    browser = Browser(
        {key: it for key, it in before.records.items() if not key.startswith(counted)}
    )
    assert players(browser)["Eva"] == (0, 0)
    assert Browser(browser.records, "#/players").records == browser.records
    if by_backup:
        file, browser = backup_of(browser).encode(), Browser()
        restored(browser, file)
    assert_all_is_back(browser.records, before)


def test_a_game_night_keeps_its_points_and_goes_on_without_it():
    tiles = ("magpie", "magpie", "ludo")
    night = Night(participants("Eva", "Jan"), tiles, ((2, 1),), "x", 1_800_000_000_000, "n")
    file = backup_of(Browser(household().records | {"night": night.dumps()})).encode()
    remove_package()
    browser = Browser()
    restored(browser, file)
    browser.go("#/night")
    assert "Magpie" in words_in(browser.tree)
    browser.do("one more")
    kept = json.loads(browser.records["night"])
    assert (kept["tiles"][:2], len(kept["tiles"]), kept["points"]) == (
        ["magpie", "ludo"],
        3,
        [[2, 1]],
    )


def test_a_package_that_fails_in_the_page_is_named_with_its_cause():
    registry.add_to_page(registry.Source("spoilt", "spoilt", "no_such_module"))
    words = words_in(Browser().tree)
    assert "spoilt could not be loaded" in words
    assert "No module named 'no_such_module'" in words


def test_a_po_file_reads_as_babel_reads_it_also_when_saved_on_windows():
    source = (PACKAGE / "app/locale/cs.po").read_bytes()
    saved = b"\xef\xbb\xbf# A comment\r\n" + source.replace(b"\n", b"\r\n")
    ours = PoTranslations(saved, "cs.po", plural=lambda n: n)
    for message in [it for it in read_po(BytesIO(source)) if it.id]:
        if message.pluralizable:
            found = tuple(ours.ngettext(*message.id, n) for n in range(3))
        else:
            found = (ours.pgettext(message.context, message.id),)
        assert found == forms(message.string)
    assert (ours.gettext("Unheard of"), ours.ngettext("ox", "oxen", 2)) == ("Unheard of", "oxen")
    with pytest.raises(ValueError, match=r"Line 2 of cs\.po"):
        PoTranslations(b'msgid "a"\nmsgstr b', "cs.po", plural=int)
