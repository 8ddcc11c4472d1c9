from itertools import pairwise
from math import dist

import pytest

from support.seated import Browser
from truhla.games.track.scenes.cross import Cross

TWO_OUT = ["roll 6", "enter", "roll 6", "move 0", "roll 6", "enter", "roll 2", "move 0"]


@pytest.mark.parametrize("arms", [4, 6])
def test_the_track_is_a_closed_way_of_even_steps_that_leads_into_the_goal(arms):
    cross = Cross(arms)
    way = [cross.field(1, steps) for steps in range(arms * 10 + 4)]
    assert [dist(a, b) for a, b in pairwise(way)] == pytest.approx([cross.pitch] * (len(way) - 1))
    assert way[0] == pytest.approx(cross.field(0, 10))


def test_a_pawn_hops_field_by_field():
    browser = Browser.at_table("ludo", "Eva", "Kuba", actions=["roll 6", "enter", "roll 4"])
    browser.tap("move 0")
    assert [name for _time, name in browser.frame["sounds"]] == ["hop"] * 4


def test_a_lost_throw_says_why_and_passes_by_itself():
    browser = Browser.at_table("ludo", "Eva", "Kuba", actions=["roll 3"])
    assert browser.screen.scene.status == "Eva to play. Only a 6 brings a pawn out"
    assert browser.settle().match.history == ("roll 3", "pass")


def test_a_tap_on_a_pawn_that_cannot_move_says_why():
    browser = Browser.at_table(
        "ludo", "Eva", "Kuba", actions=["roll 6", "enter", "roll 4"], lang="cs"
    )
    browser.tap_zone(browser.screen.scene.sprites["pawn-0-3"].at)
    assert browser.screen.scene.status.endswith("Nasazuje se jen za šestku")
    assert browser.match.length == 3


def test_passing_up_a_capture_is_warned_of_first():
    # Kuba comes round to the field in front of Eva's leading pawn.
    kuba = [
        "roll 6",
        "enter",
        *(it for n in (0, 6, 12, 18) for it in ("roll 6", f"move {n}")),
        "roll 3",
        "move 24",
    ]
    options = {"missed_capture": True, "stars": False}
    browser = Browser.at_table(
        "ludo", "Eva", "Kuba", options=options, actions=[*TWO_OUT, *kuba, "roll 1"]
    )
    browser.tap("move 2")
    assert "not capturing costs a pawn" in browser.screen.scene.status
    assert "you lose a pawn" in browser.screen.scene.targets["move 2"].label
    browser.tap("move 2")
    assert sorted(browser.match.state.pawns[0]) == [-1, -1, -1, 3]
