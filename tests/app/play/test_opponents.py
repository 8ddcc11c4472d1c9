"""The opponents' names and faces, and what moves them."""

from dataclasses import replace
from itertools import islice

import pytest

from support.playing import random_steps
from support.seated import Browser, participants
from truhla import text
from truhla.app.session.moods import reaction, with_moods
from truhla.app.session.seated_match import SeatedMatch
from truhla.app.session.seating import names, new_game, pictures
from truhla.app.setup.house_rules import HouseRules
from truhla.bots.bot import LEVELS
from truhla.core.languages import LANGUAGES
from truhla.registry import TILES
from truhla.scenes.props import opponents

WITH_SECRETS = [
    tile
    for tile, (entry, _tile) in TILES.items()
    if entry.listed_in.has_bots and HouseRules.usual(tile).game.has_secrets
]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cousin_has_a_name_and_a_face_of_their_own(language):
    everyone = participants(*(f"@{it}" for it in LEVELS for _ in range(opponents.COUSINS)))
    faces = {repr(opponents.face(it)) for it in pictures(everyone, [None] * len(everyone))}
    text.speak(language)
    called = set(names(everyone))
    text.speak("en")
    assert len(called) == len(faces) == len(everyone)


def test_the_first_of_a_level_is_the_character_wherever_it_sits():
    called = names(participants("Eva", "Kuba", "@hard", "@easy", "@hard"))
    assert called[2:] == ["Old Nick", "Simple Jack", "Scamp"]


def test_a_robot_looks_up_on_its_turn_and_is_glad_or_put_out_for_one_move():
    screen = Browser.at_table("ones-and-fives", "Eva", "@hard").screen

    def after(*actions):
        screen.session.play(*actions)
        return screen.moment().players[1].picture.split()[-1]

    assert after("roll 2 2 3 3 4 6") == "thinking"
    assert after("roll 5 5 5 2 3 4", "keep 5 5 5", "stop") == "glad"
    assert after("roll 1 1 1 2 3 4") == "calm"
    assert after("keep 1 1 1", "stop") == "put-out"


def test_nobody_is_glad_at_a_persons_setback():
    assert reaction(1, [0], [0], (5, 4), (5, 6)) == "glad"
    assert reaction(1, [0], [0], (5, 4), (0, 6)) is None


@pytest.mark.parametrize("tile", WITH_SECRETS)
def test_a_face_follows_from_nothing_that_an_onlooker_cannot_see(tile, monkeypatch):
    house = HouseRules.usual(tile)
    who = participants("Eva", *["@hard"] * max(1, house.seats[0] - 1))
    seated = SeatedMatch(new_game(tile, house.rules, who, 0, 3, 0))
    match, rules, judged = seated.match, type(seated.match.game), []
    standings = rules.standings
    for _ in islice(random_steps(match, 3), 60):
        if match.actor is not None and (since := match.length - 1) >= 0:
            # With no state and no events, the moment itself can give nothing away.
            at = replace(seated.moment(), state=None, before=None, events=None, log=None)
            with monkeypatch.context() as patch:
                patch.setattr(rules, "standings", lambda g, s: judged.append(s) or standings(g, s))
                with_moods(seated, at, since)
            public = [match.game.view(match.state_after(it), None) for it in (since, since + 1)]
            assert judged[-2:] == public
    assert judged
