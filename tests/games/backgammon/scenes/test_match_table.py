"""A backgammon match at the table: giving up, and the opening throw."""

from random import Random

import pytest

from support.coached import analysed
from support.seated import SIZES, Browser, walk, words_in
from truhla.app.setup.house_rules import HouseRules
from truhla.app.storage.records import Ruleset
from truhla.games.backgammon.rules.events import Opened

OPENING = ("roll 1 3", "8/5", "6/5")


def to_seven(*actions, who=("Eva", "Kuba"), **more):
    options = {"cube": True, "match_to": 7}
    return Browser.at_table(
        "backgammon", *who, preset="modern", options=options, actions=actions, **more
    )


def overlap(one, other):
    return (
        one.x < other.right
        and other.x < one.right
        and one.y < other.bottom
        and other.y < one.bottom
    )


@pytest.mark.parametrize("size", SIZES)
def test_giving_up_lies_where_no_turn_is_tapped(size):
    browser = to_seven("roll 1 3", size=size)
    routine = [it.box for it in browser.screen.scene.targets.values()]
    browser.tap("from-8-to-4")
    routine.append(browser.screen.scene.targets["pick-up"].box)
    browser.tap("pick-up")
    cup = browser.screen.scene.targets["cup"].box
    browser.tap("cube")
    targets = browser.screen.scene.targets
    assert not any(overlap(targets["drop"].box, it) for it in (cup, *routine))
    assert not overlap(targets["take"].box, cup)


def test_the_menu_gives_up_one_game_for_the_most_that_it_can_cost():
    browser = to_seven(*OPENING, "double", "take", who=("Eva", "@easy"))
    browser.go("#/play/backgammon/menu")
    offered = [
        words_in(it) for it in walk(browser.tree) if it[0] == "button" and "Eva" in words_in(it)
    ]
    assert offered == [
        "Eva gives up this game, which costs 6 points",
        "Eva resigns the whole match",
    ]
    browser.do("ask", "concede 0 3")
    assert browser.match.scores == (0, 0)
    browser.do("end")
    assert browser.match.scores == (0, 6)
    assert browser.settle().match.actor == 0


def test_the_dice_are_first_to_tell_who_opens():
    browser = to_seven("concede 0 1", "opens 1")
    assert browser.screen.scene.status.startswith("The opening throw. Kuba wins 1 point")
    browser.settle()
    opened, sprites = browser.screen.viewer.moment().latest(Opened), browser.screen.scene.sprites
    assert opened.high > opened.low
    assert (
        f"Kuba wins the opening throw, {opened.high} to {opened.low}" in browser.screen.scene.status
    )
    assert {"thrower-2-0", "thrower-2-1"} <= set(sprites)


def test_with_real_dice_the_opener_is_drawn_and_then_throws():
    browser = to_seven("concede 0 1")
    browser.do("real dice")
    opener = browser.settle().match.turn
    assert f"The lot says that {('Eva', 'Kuba')[opener]} opens" in browser.screen.scene.status
    for face in (5, 2):
        browser.do("face", face)
    assert browser.match.history[-2:] == (f"opens {opener}", "roll 2 5")
    assert browser.match.actor == opener


def test_a_match_with_concessions_is_played_on_and_reviewed():
    browser, random = to_seven("concede 0 3", "concede 1 3", who=("Eva", "@easy")), Random(1)
    while browser.match.length < 12:
        browser.step(random.choice)
    browser.screen.session.play("concede 1 3", "opens 1", "concede 1 3")
    game, length = browser.screen.session.saved.id, browser.match.length
    assert "Eva wins!" in words_in(browser.settle().find("result"))
    browser.go(f"#/review/{game}")
    assert analysed(browser).prospects[length] == [1, 0]


def test_robots_can_be_watched_into_a_later_game(monkeypatch):
    rules = HouseRules("backgammon", Ruleset("modern", {"match_to": 3}))
    monkeypatch.setattr(HouseRules, "usual", lambda _tile: rules)
    browser = Browser(address="#/watch/backgammon")
    browser.screen.session.play("concede 0 1")
    while browser.match.length < 4:
        browser.tick()
    _concession, opens, _roll, _move = browser.match.history
    assert opens == f"opens {browser.match.step(3).actor}"
