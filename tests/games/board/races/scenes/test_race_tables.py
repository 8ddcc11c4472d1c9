import pytest

from support.boards import drawn, playable
from support.diagrams import standing
from support.playing import played
from truhla.games.board.common.rules.squares import SQUARES
from truhla.scenes.taps import Draft, Play


def robber(white, black, *actions, turns=0):
    return standing("robber-draughts", white, black, *actions, counts={"turns": turns})


def test_a_chain_is_entered_by_its_end_or_hop_by_hop_and_may_stop_anywhere():
    match = robber("b2", "c3 e5 e7")
    targets = drawn(match).targets
    assert targets["b2 to f6"].does == Play("b2-d4-f6")
    assert targets["b2 to d4"].does == Draft(("b2", "d4"))
    halfway = drawn(match, draft=("b2", "d4"))
    assert halfway.targets["stop"].does.actions == ("b2-d4",)
    assert halfway.targets["b2 to d8"].does.actions == ("b2-d4-f6-d8",)
    assert "tap the piece again to stop" in halfway.status


def test_of_two_routes_to_one_square_either_can_be_tapped():
    match = robber("e1", "d2 d4 f4 f2")
    assert set(playable(match)) == set(match.legal())
    assert drawn(match).targets["e1 to e5"].does in (Play("e1-c3-e5"), Play("e1-g3-e5"))


def test_a_chain_is_acted_out_hop_by_hop():
    scene = drawn(robber("b2", "c3 e5 e7", "b2-d4-f6-d8"))
    assert sum(key.get("arc", 0) > 10 for key in scene.sprites["piece-b2"].keys) == 3
    assert [sound for _time, sound in scene.sounds] == ["hop", "hop", "place", "good"]


@pytest.mark.parametrize(
    ("game", "squares"),
    [("pyramid-draughts", 20), ("robber-draughts", 24), ("corner-draughts", 18)],
)
def test_the_targets_are_marked_and_white_starts_at_the_bottom(game, squares):
    match = played(game)
    sprites = drawn(match).sprites
    assert sum(key.startswith("goal-") for key in sprites) == squares
    white, black = ("h8", "a1") if game == "pyramid-draughts" else ("a1", "h8")
    assert sprites[f"piece-{white}"].at.y > sprites[f"piece-{black}"].at.y


def test_the_corner_board_stands_on_its_corner():
    sprites = drawn(played("corner-draughts")).sprites
    assert sprites["piece-a1"].at.x == pytest.approx(sprites["piece-h8"].at.x)


def test_on_a_phone_its_squares_are_as_large_as_a_finger():
    targets = drawn(played("corner-draughts"), size=(390, 720)).targets.values()
    assert min(it.box.width for it in targets) >= 44


def test_squatting_is_announced_ten_moves_ahead():
    assert "home" not in drawn(robber("a1 d4", "h4", turns=98)).status
    scene = drawn(robber("a1 d4", "h4", turns=100))
    assert "You have 10 moves left to get every piece out of your home" in scene.status
    assert [key for key in scene.sprites if key.startswith("late")] == [f"late-{SQUARES['a1']}"]
    assert "In 1 move, whoever has more" in " ".join(
        drawn(robber("d4", "h8", turns=118)).descriptions
    )


def test_going_home_after_that_takes_a_second_tap():
    assert drawn(robber("b4", "h4", turns=130)).targets["b4 to a3"].does == Draft(("b4", "a3"))


def test_the_limit_of_150_moves_is_announced_too():
    assert "In 10 moves" in " ".join(drawn(robber("d4", "h4", turns=280)).descriptions)


def test_corner_warns_before_a_move_after_which_the_squares_cannot_be_filled():
    match = standing("corner-draughts", "h8 g7", "a8")
    scene = drawn(match)
    assert "g7 to g8 warning" in scene.sprites
    assert scene.targets["g7 to g8"].does == Draft(("g7", "g8"))
    assert scene.targets["g7 to f8"].does == Play("g7-f8")
    warned = drawn(match, draft=("g7", "g8"))
    assert "never fill all nine squares" in warned.status
    assert (warned.targets["stop"].does.actions, warned.targets["put back"].does) == (
        ("g7-g8",),
        Draft(()),
    )
