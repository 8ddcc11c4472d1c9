"""Whoever only listens hears of everything that happens."""

from itertools import islice

import truhla
from support.playing import random_steps
from support.seated import Browser, tile_of, walk, words_in
from support.walking import every_setup
from truhla.games.cards.rules.events import Lacked
from truhla.games.dice.common.rules.paying import Compared
from truhla.games.dice.common.rules.rounds import TurnEnded
from truhla.games.dice.daring.rules.throwing_on import Stopped

STEPS = 300
RESTATING = {
    TurnEnded: "the prompt says whose turn it is now",
    Compared: "each throw has been told, and so is who pays",
    Stopped: "where it has no words of its own, the score that follows has",
    Lacked: "a bot's inference from the move that is told next",
}


@every_setup
def test_every_kind_of_event_has_words(setup):
    game, players, preset = setup
    table = Browser.at_table(tile_of(game, preset), *"ABCDEFGHIJKLMNOP"[:players], preset=preset)
    session = table.screen.session
    session.match = truhla.Match(*setup, seed=11)
    list(islice(random_steps(session.match, 5), STEPS))
    at = table.screen.viewer.moment()
    told = {type(it) for it in at.log if session.words.tell(it, at)}
    assert told
    assert {type(it) for it in at.log} - told <= set(RESTATING)


def live(browser):
    return next(it for it in walk(browser.tree) if it[1].get("key") == "live")


def test_news_outlasts_a_redrawing_and_the_same_news_again_is_a_new_element():
    browser = Browser.at_table("silly-one", "Eva", "Kuba")
    heard = []
    for _ in range(2):
        browser.screen.session.play("roll 5")
        browser.send("size", width=800, height=600)
        heard.append(live(browser)[2])
        browser.send("size", width=600, height=800)
        assert live(browser)[2] == heard[-1]
    assert [words_in(it) for it in heard] == ["Eva throws 5. "] * 2
    assert heard[0][1]["key"] != heard[1][1]["key"]
