"""“What shall we play?” on coming back to it, and with a child who cannot read."""

from support.seated import Browser, participants, walk, words_in
from truhla.app.storage.records import Party
from truhla.app.storage.roster import Profile
from truhla.registry import TILES


def household(*, known_child=False):
    ota = Profile("ota", "Ota", 0, "fox", cannot_read=known_child)
    party = Party(participants("Eva", "Kuba", "Ota"))
    return Browser({"player/ota": ota.dumps(), "party": party.dumps()}, "#/suggest")


def offered(browser):
    tiles = (it[1] for it in walk(browser.tree) if it[1].get("class") == "tile")
    return [it["href"].split("/")[2] for it in tiles]


def answers(browser):
    nodes = list(walk(browser.tree))
    times = next(it for it in nodes if it[1].get("class") == "row minutes")
    child = next(it for it in nodes if it[1].get("role") == "switch")
    return [words_in(it) for it in times[2:] if it[1]["aria-pressed"]], child[1]["checked"]


def test_the_answers_and_the_offers_outlast_a_look_at_a_game_and_a_reload():
    browser = household()
    browser.do("minutes", 10)
    browser.do("small child", value=True)
    browser.do("others")
    before = answers(browser), offered(browser)
    assert before[0] == (["10 min"], True)
    browser.go(f"#/game/{offered(browser)[0]}")
    browser.go("#/suggest")
    for again in (browser, Browser(browser.records, "#/suggest")):
        assert (answers(again), offered(again)) == before


def test_the_first_offers_stay_though_nothing_was_answered():
    browser = household()
    first = offered(browser)
    browser.go(f"#/game/{first[0]}")
    assert offered(Browser(browser.records, "#/suggest", seed="8")) == first


def test_another_party_keeps_the_time_and_gets_games_that_seat_it():
    browser = household()
    browser.do("minutes", 10)
    six = Party(participants(*"ABCDEF")).dumps()
    later = Browser(browser.records | {"party": six}, "#/suggest")
    assert [TILES[it][1].times[6] <= 10 for it in offered(later)] == [True] * 3


def test_a_child_who_cannot_read_is_offered_picture_charades():
    browser = household(known_child=True)
    assert "charades" in offered(browser)
    assert "with pictures" in words_in(browser.tree)


def test_it_asks_who_cannot_read_so_that_the_game_gives_them_pictures():
    browser = household()
    browser.do("small child", value=True)
    first = offered(browser)
    assert "charades" in first
    assert "Who?" in words_in(browser.tree)
    browser.do("cannot read", "ota")
    assert Profile.loads(browser.records["player/ota"]).cannot_read
    assert "Who?" not in words_in(browser.tree)
    assert offered(Browser(browser.records, "#/suggest")) == first
