"""From a first opening to a game, by what is on the screen alone."""

import json
from random import Random

import pytest

from support.household import begin, edit, id_of, players, seats
from support.seated import Browser, walk, words_in
from truhla.registry import TILES


class Fingers:
    """Taps controls by their words, and counts. Putting the cursor in a field is a tap."""

    def __init__(self, browser):
        self.browser, self.taps = browser, 0

    def _reachable(self):
        dialogs = [it for it in walk(self.browser.tree) if it[0] == "modal"]
        return list(walk(dialogs[0] if dialogs else self.browser.tree))

    def open_tile(self, tile):
        self.taps += 1
        self.browser.go(f"#/game/{tile}")

    def tap(self, words):
        self.taps += 1
        fitting = [
            it
            for it in self._reachable()
            if it[0] in ("a", "button", "label") and words_in(it).startswith(words)
        ]
        control = min(fitting, key=lambda it: words_in(it).strip() != words)
        if control[0] == "a":
            self.browser.go(control[1]["href"])
        elif control[0] == "label":
            box = control[-1][1]
            self.browser.do(*box["onChange"]["command"], value=not box["checked"])
        else:
            self.browser.do(*control[1]["onClick"]["command"])

    def type(self, name):
        self.taps += 1
        (box,) = (it[1] for it in self._reachable() if it[1].get("type") == "text")
        self.browser.do(*box["onInput"]["command"], value=name)


def at_the_table(browser):
    return [(it.name, it.cannot_read) for it in browser.screen.session.players]


def test_three_people_play_ludo_within_twelve_taps_and_the_next_game_takes_two():
    hand = Fingers(browser := Browser())
    hand.open_tile("ludo")
    hand.tap("New player")
    for name in ("Babička", "Eva"):
        hand.type(name)
        hand.tap("One more")
    hand.type("Kuba")
    hand.tap("Cannot read yet")
    hand.tap("Done")
    assert "Just right for a child" in words_in(browser.tree)
    hand.tap("Quick game")
    hand.tap("Play")
    three = [("Babička", False), ("Eva", False), ("Kuba", True)]
    assert (at_the_table(browser), browser.match.game.preset) == (three, "quick")
    assert len({it.picture for it in browser.screen.session.players}) == 3
    assert hand.taps <= 12

    hand = Fingers(browser := Browser(browser.records))
    hand.open_tile("louse")
    hand.tap("Play")
    assert (at_the_table(browser), hand.taps) == (three, 2)


@pytest.mark.parametrize("tile", TILES)
def test_on_a_fresh_profile_play_starts_at_once_with_no_field_or_dropdown_before_it(tile):
    browser = Browser(address=f"#/game/{tile}")
    kinds = {it[1].get("type", it[0]) for it in walk(browser.tree)}
    assert not kinds & {"text", "select", "modal"}
    browser.do("start")
    assert browser.address == f"#/play/{tile}"


def alone(browser):
    browser.go("#/game/silly-one")
    browser.do("start")
    random = Random(1)
    while not browser.find("result"):
        browser.step(random.choice)
    return browser


def test_someone_alone_is_you_has_records_and_keeps_them_under_a_name():
    browser = alone(alone(Browser()))
    assert [games for games, _wins in players(browser).values()] == [2]
    assert "You (Fox)" in words_in(browser.tree)
    hand = Fingers(browser)
    hand.open_tile("silly-one")
    hand.tap("You")
    hand.tap("Take a name")
    hand.type("Eva")
    hand.tap("Done")
    assert seats(browser) == ["Eva", "@medium"]
    assert {name: it[0] for name, it in players(alone(browser)).items()} == {"Eva": 3}


def test_a_new_player_gets_your_games_only_by_saying_so():
    browser = begin(alone(Browser()), "mill", "Kuba", "@easy")
    hand = Fingers(browser)
    hand.open_tile("ludo")
    hand.tap("New player")
    hand.type("Eva")
    hand.tap("This is me")
    hand.tap("Done")
    assert {name: it[0] for name, it in players(browser).items()} == {"Eva": 1, "Kuba": 0}


def test_you_turn_out_to_be_a_player_who_is_known():
    browser = begin(alone(Browser()), "mill", "Eva", "@easy")
    browser.go("#/game/mill/your-name")
    browser.do("typing", value="eva")
    browser.do("done")
    browser.do("same player")
    assert {name: it[0] for name, it in players(browser).items()} == {"Eva": 1}


def test_you_stay_you_when_a_guest_joins():
    browser = alone(Browser())
    browser.go("#/game/ludo")
    browser.do("add", "")
    assert seats(browser) == ["Fox", ""]


def test_you_go_by_your_animal_until_a_name_is_typed():
    browser = edit(alone(Browser()), "Fox")
    browser.do("picture", "owl")
    key = f"player/{id_of(browser, 'Owl')}"
    browser.do("name", value="E")
    assert not json.loads(browser.records[key])["unnamed"]
    browser.do("name", value="")
    assert (id_of(browser, "Owl"), json.loads(browser.records[key])["unnamed"]) == (key[7:], True)


def test_a_child_who_only_picks_an_animal_goes_by_it_and_an_empty_form_adds_nobody():
    browser = Browser(address="#/game/ludo/new-player")
    browser.do("picture", "frog")
    browser.do("learns to count", value=True)
    browser.do("new player")
    browser.do("new player")
    browser.do("done")
    assert (browser.address, seats(browser)) == ("#/game/ludo", ["Frog", "@medium"])
    assert browser.app.context.store.roster.called("Frog").learns_to_count


def test_the_book_is_off_the_way_and_explained_once():
    browser = Browser(address="#/game/ludo")
    assert "book" not in words_in(browser.tree)
    browser.go("#/game/ludo/house-rules")
    assert browser.find("book")
    browser.go("#/game/mill/house-rules")
    assert "By the book" in words_in(browser.tree)
    assert not browser.find("book")
