"""A game that begins in a position: it is drawn, played, kept and passed on, and never counted."""

from random import Random

import pytest

import truhla
from support.household import backup_of, players, restored, shared
from support.seated import Browser, participants
from truhla.app.session.seated_match import SeatedMatch
from truhla.app.session.seating import new_game
from truhla.app.sharing import links
from truhla.app.storage.conflicts import holds
from truhla.app.storage.records import Ruleset, SavedGame

POSITIONS = [
    ("draughts", "czech", "W:WKc1,a3,e3:Bf6,Ka7"),
    ("draughts", "book", "B:Wc3,e3:Bd4,h8:Xc3"),
    ("mill", "standard", "B:Wa1,d1,d2:Bg7,g4:H1,2"),
    ("mill", "standard", "W:Wa1,d1,g1:Bg7,g4,b2:H0,0:X"),
    ("backgammon", "modern", "XGID=aB-A-----------------a-a-A:1:-1:1:52:1:2:0:3:10"),
    ("backgammon", "modern", "XGID=--BA-----------------a-b--:0:0:-1:D:0:0:0:0:10"),
    ("backgammon", "book", "XGID=--BA-----------------a-b--:0:0:-1:00:0:0:0:1:10"),
]


def stored(tile, preset, position, *who):
    return new_game(tile, Ruleset(preset, {}), participants(*who), 0, 7, 0, position=position)


def at_table(game):
    return Browser({f"playing/{game.id}": game.dumps()}, f"#/play/{game.tile}")


@pytest.mark.parametrize("setup", POSITIONS, ids=lambda it: it[2])
def test_it_is_played_and_survives_a_reload_a_link_a_backup_and_a_rematch(setup):
    home, random = at_table(stored(*setup, "Eva", "Kuba")), Random(1)
    start = home.match.start_position
    for _ in range(25):
        if home.match.actor is not None:
            home.step(random.choice)
    history = home.match.history
    assert history
    linked = Browser(address=shared(home))
    assert (linked.match.start_position, linked.match.history) == (start, history)
    assert linked.screen.session.saved.practice
    home = home.reloaded()
    if home.match.actor is not None:
        home.screen.session.play("resign 0")
    home.do("again")
    assert (home.match.start_position, home.match.length) == (start, 0)
    assert home.screen.session.saved.practice
    away = Browser()
    restored(away, backup_of(home).encode())
    away.go(f"#/play/{setup[0]}")
    assert away.match.start_position == start
    assert not any(games for games, _wins in players(home).values())


@pytest.mark.parametrize(("other", "starter"), [("@easy", 0), ("Kuba", 1)])
def test_people_change_sides_in_a_rematch_but_a_robot_keeps_its_own(other, starter):
    home = at_table(stored(*POSITIONS[0], "Eva", other))
    home.screen.session.play("resign 0")
    home.do("again")
    assert home.screen.session.saved.starter == starter


def test_a_link_keeps_a_clubs_rules():
    save = truhla.Match("draughts", club_rules=True).dumps()
    game = SavedGame("1", "draughts", participants("A", "B"), 0, save, 0, False, 0)
    there = links.unpack(links.pack(SeatedMatch(game))).seated
    assert there.match.game.club_rules
    assert there.saved.practice


def test_games_from_different_positions_are_not_copies_of_each_other():
    one, other = (stored("draughts", "czech", it, "A", "B") for it in ("W:Wa1:Bh8", "W:Wc1:Bh8"))
    assert not holds(one, other)
