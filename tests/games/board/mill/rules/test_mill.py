import pytest

from support.diagrams import milling, moves_from
from support.playing import played, random_steps, refusal
from support.recorded import PERFT, openings, replay_cases
from truhla.games.board.common.rules.pieces import End
from truhla.games.board.common.rules.squares import named
from truhla.games.board.mill.rules.mill import Closed, Removed
from truhla.games.board.mill.rules.points import LINES


def test_recorded_games_have_the_same_legal_actions_and_winner():
    assert replay_cases("mill-standard", "mill", "standard") == 12


def test_the_number_of_openings():
    assert openings("mill", "standard", 4) == PERFT["mill/standard"][:4]


def test_there_are_24_points_16_lines_and_nine_men_each():
    match = played("mill")
    assert " ".join(match.legal()) == (
        "a1 a4 a7 b2 b4 b6 c3 c4 c5 d1 d2 d3 d5 d6 d7 e3 e4 e5 f2 f4 f6 g1 g4 g7"
    )
    assert (len(set(LINES)), match.actor, match.scores) == (16, 0, (9, 9))


def test_men_are_placed_in_turn_and_then_slide():
    placings = "a1 d1 g1 a4 a7 d7 g7 g4 d2 b2 f2 f4 b4 b6 d6 f6 c3 e5"
    match = played("mill", *placings.split())
    assert match.legal() == ["b4-c4", "c3-c4", "c3-d3", "d2-d3", "d6-d5"]


def test_closing_a_mill_removes_a_man_as_the_same_seat_s_next_action():
    match = played("mill", "a1", "b2", "d1", "b4", "g1")
    assert (match.actor, match.legal()) == (0, ["xb2", "xb4"])
    match.play("xb4")
    assert (match.actor, match.scores) == (1, (9, 8))


@pytest.mark.parametrize("preset", ["book", "standard"])
def test_a_man_in_a_closed_mill_is_safe(preset):
    match = milling("a1 g1 d2 c4", "a7 d7 g7 f4 b4", "d2-d1", preset=preset)
    assert match.legal() == ["xb4", "xf4"]
    assert refusal(match, "xd7") == "A man in a closed mill is safe"


def test_three_on_a_diagonal_or_across_the_middle_are_no_mill():
    assert milling("a1 b2", "g7", "c3", hands=(3, 3)).actor == 1
    assert milling("b4 c4", "g7", "e4", hands=(3, 3)).actor == 1


def test_a_mill_that_is_opened_can_be_closed_again():
    match = milling("a1 d1 g1 c4", "a7 d7 f4 b6", "d1-d2", "f4-f6", "d2-d1")
    assert match.legal() == ["xa7", "xb6", "xd7", "xf6"]


def test_two_mills_at_once_remove_one_man():
    match = milling("d1 g1 a4 a7", "b2 c3 f6 e5", "a1", "xb2", hands=(2, 2))
    assert Closed(0, (named("a1 d1 g1"), named("a1 a4 a7")), takes=True) in match.step(0).events
    assert (match.actor, match.scores) == (1, (6, 5))


def test_if_every_enemy_man_is_in_a_mill_no_action_follows():
    match = milling("a1 g1 d2 c4", "a7 d7 g7", "d2-d1")
    assert (match.actor, match.scores) == (1, (4, 3))


@pytest.mark.parametrize("rules", [{"take_from_mills": True}, {"preset": "standard"}])
def test_or_else_any_may_be_taken(rules):
    match = milling("a1 g1 d2 c4", "a7 d7 g7", "d2-d1", **rules)
    assert match.legal() == ["xa7", "xd7", "xg7"]


def test_three_men_may_fly_and_a_flight_is_written_like_a_slide():
    match = milling("a1 d1 c4", "a7 d7 f4 b6")
    assert len(moves_from(match, "c4")) == 17
    match.play("c4-g1")
    assert "xf4" in match.legal()


def test_nobody_flies_with_four_men_or_men_in_hand_or_by_the_house_rule():
    assert moves_from(milling("a1 d1 c4 e5", "a7 d7 f4"), "c4") == ["c4-b4", "c4-c3", "c4-c5"]
    assert moves_from(milling("a1 d1 c4", "a7 d7 f4", flying=False), "a1") == ["a1-a4"]
    assert moves_from(milling("a1 d1", "a7 d7 f4", hands=(1, 1)), "a1") == []


def test_two_men_lose():
    match = milling("a1 g1 d2 c4", "a7 d7 f4", "d2-d1", "xf4")
    assert (match.winners, match.state.result.end) == ((0,), End.CAPTURES)


def test_men_in_hand_count():
    assert milling("a1 d1", "a7 d7", "g1", "xa7", hands=(2, 2)).actor == 1
    assert milling("a1 d1", "a7 d7", "g1", "xa7", hands=(1, 1)).winners == (0,)


def test_a_seat_with_no_move_loses_even_as_the_draw_falls_due():
    match = milling("a4 d1 d7 f4", "a1 a7 g1 g7", "f4-g4", quiet=99)
    assert (match.winners, match.state.result.end) == ((0,), End.NO_MOVE)


def test_three_men_that_may_fly_are_never_shut_in():
    position = ("a4 d1 d7 f4", "a1 a7 g1", "f4-g4")
    assert milling(*position).actor == 1
    assert milling(*position, flying=False).winners == (0,)


def test_fifty_moves_each_without_a_removal_are_a_draw():
    assert milling("a1 c4 e5 g1", "a7 d7 f4 b6", "a1-a4", quiet=98).actor == 1
    match = milling("a1 c4 e5 g1", "a7 d7 f4 b6", "a1-a4", quiet=99)
    assert (match.actor, match.winners) == (None, ())


def test_placings_count_and_a_move_with_its_removal_starts_the_count_again():
    assert played("mill", "a1", "b2", "d1").state.quiet == 3
    match = milling("a1 g1 d2 c4", "a7 d7 f4 b4", "d2-d1", "xf4", quiet=99)
    assert (match.actor, match.state.quiet) == (1, 0)


def test_the_third_occurrence_of_a_position_is_a_draw():
    there_and_back = ("a1-a4", "f4-f6", "a4-a1", "f6-f4")
    match = milling("a1 c4 e5 g1", "a7 d7 f4 b2", *there_and_back, *there_and_back[:3])
    assert match.actor == 1
    match.play("f6-f4")
    assert (match.state.result.end, match.winners) == (End.REPETITION, ())


@pytest.mark.parametrize(
    ("hands", "action", "reason"),
    [
        ((2, 2), "a2", "Men stand only where lines meet"),
        ((2, 2), "a1", "There is already a man on a1"),
        ((2, 2), "d1-d2", "Place all your men before you move any"),
        ((2, 2), "xa4", "To take a man, first close a mill"),
        ((0, 0), "g1", "All your men are placed: pick one up and move it"),
        ((0, 0), "a4-a7", "That man is your opponent’s"),
        ((0, 0), "a1", "That man is shut in"),
        ((0, 0), "d1", "Choose where the man should go"),
        ((0, 0), "d1-a1", "There is already a man on a1"),
        ((0, 0), "d1-d3", "Slide along a line, to the next point only"),
        ((0, 0), "d1xd2", "That move is written d1-d2"),
    ],
)
def test_a_wrong_move_is_told_why(hands, action, reason):
    assert refusal(milling("a1 d1 c4 e5", "a4 d7 f4", hands=hands), action) == reason


@pytest.mark.parametrize("action", ["d7", "xa1", "xg7"])
def test_after_a_mill_only_an_enemy_man_can_be_taken(action):
    match = played("mill", "a1", "b2", "d1", "b4", "g1")
    assert refusal(match, action) == "You have closed a mill: take one of your opponent’s men"


def test_every_man_is_in_hand_or_on_the_board_or_was_seen_to_be_taken():
    match = played("mill")
    for _ in random_steps(match, seed=2):
        takers = [event.seat for event in match.view(0).events if isinstance(event, Removed)]
        assert match.scores == (9 - takers.count(1), 9 - takers.count(0))
