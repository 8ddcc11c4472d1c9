import pytest

import truhla
from support.playing import played, refusal
from support.walking import played_out
from truhla.bots.bot import LEVELS

FACING = ("c3-d4", "f6-e5")


def test_eight_men_stand_on_two_rows():
    match = played("draughts", preset="czech", men=8)
    assert match.scores == (8, 8)
    assert match.legal() == ["b2-a3", "b2-c3", "d2-c3", "d2-e3", "f2-e3", "f2-g3", "h2-g3"]


def test_a_capture_at_will_may_be_passed_up_at_no_cost():
    match = played("draughts", *FACING, preset="czech", capture="free")
    assert {"d4xf6", "a3-b4"} <= set(match.legal())
    match.play("a3-b4")
    assert refusal(match, "huff d4").endswith("because nobody has to capture")


def at_will(position):
    return truhla.Match("draughts", 2, "czech", {"capture": "free"}, position=position)


def test_at_will_a_man_may_capture_although_a_king_could():
    assert {"g3xe5", "a1xc3"} <= set(at_will("W:WKa1,g3:Bb2,f4").legal())


def test_a_capture_that_is_begun_must_still_be_finished():
    assert refusal(at_will("W:Wc3:Bd4,f6"), "c3xe5") == "Jump on: a capture must be finished"


@pytest.mark.parametrize("level", LEVELS[2:])
def test_a_bot_declines_a_capture_that_would_cost_two_men(level):
    """After c3xe5, f6 would jump it and then e3."""
    match = at_will("W:Wa1,b2,c3,e3,h2:Bd4,f6,g7,h8,b8,a7")
    assert "c3xe5" in match.legal()
    assert truhla.choose(match, level, nodes=2000, seed=1) != "c3xe5"


@pytest.mark.parametrize("preset", ["czech", "american"])
@pytest.mark.parametrize("options", [{"men": 8}, {"capture": "free"}])
def test_pdn_brings_the_game_back_under_its_own_rules(preset, options):
    match = played_out(truhla.Match("draughts", 2, preset, options))
    back = truhla.list_games(truhla.write_games([match])).open(0)
    assert (back.game.options, back.history) == (match.game.options, match.history)
    assert back.start_position is None


def test_pdn_gives_other_programs_the_start_of_eight_men():
    written = truhla.write_games([played("draughts", "b2-a3", preset="czech", men=8)])
    theirs = "\n".join(it for it in written.splitlines() if not it.startswith("[Rules"))
    assert truhla.list_games(theirs).open(0).scores == (8, 8)


def test_pdn_does_not_call_capture_at_will_czech_draughts():
    assert "GameType" not in truhla.write_games(
        [played("draughts", preset="czech", capture="free")]
    )
