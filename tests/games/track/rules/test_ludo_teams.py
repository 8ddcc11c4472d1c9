import pytest

import truhla
from support.playing import arranged, played, refusal
from truhla.games.track.rules.ludo import YARD

HOME = [40, 41, 42, 43]


def table(*pawns, die, turn=0, **options):
    """The seat has thrown. Pawns that are not named are in the yard."""
    match = played("ludo-teams", **options)
    filled = tuple((*own, *[YARD] * (4 - len(own))) for own in pawns)
    finished = tuple(seat for seat, own in enumerate(pawns) if own == HOME)
    state = match.state._replace(pawns=filled, tries=1, die=die, turn=turn, finished=finished)
    return arranged(match, state)


def out_after(match, action):
    match.play(action)
    return [sorted(it for it in own if it != YARD) for own in match.state.pawns]


def test_it_is_for_exactly_four():
    assert truhla.Match("ludo-teams").players == 4
    with pytest.raises(ValueError, match="for 4 players"):
        truhla.Match("ludo-teams", 3)


def test_an_opponent_is_captured():
    assert out_after(table([9], [2], [], [], die=3), "move 9") == [[12], [], [], []]


def test_partners_cannot_share_a_field():
    match = table([19], [], [2], [], die=3)
    assert match.legal() == ["pass"]
    assert refusal(match, "move 19") == "Your partner’s pawn is standing there"


def test_the_partner_bars_the_start_field_and_an_opponent_is_captured_there():
    assert table([], [], [20], [], die=6).legal() == ["pass"]
    assert out_after(table([], [30], [], [], die=6), "enter") == [[0], [], [], []]


def test_a_star_holds_one_pawn_of_each_partner():
    assert out_after(table([1], [], [24], [], die=3), "move 1") == [[4], [], [24], []]
    assert table([1, 4], [], [24], [], die=3).legal() == ["move 4"]


def test_without_stars_no_field_is_shared():
    assert table([1], [], [24], [], die=3, stars=False).legal() == ["pass"]


@pytest.mark.parametrize("opponents", [([34], []), ([34], [14])])
def test_a_star_with_an_opponent_is_closed(opponents):
    assert table([1], opponents[0], [], opponents[1], die=3).legal() == ["pass"]


def test_the_pawn_that_could_have_captured_goes_back():
    assert out_after(table([9, 30], [2], [], [], die=3), "move 30") == [[33], [2], [], []]


def test_of_several_it_is_the_foremost():
    assert out_after(table([2, 9, 15], [2, 8], [], [], die=3), "move 2")[0] == [5, 9]


def test_there_is_no_penalty_if_the_move_captures_too():
    assert out_after(table([9, 15], [2, 8], [], [], die=3), "move 9")[:2] == [[12, 15], [8]]


def test_there_is_no_penalty_if_only_a_pawn_in_the_yard_could_have_captured():
    assert out_after(table([5], [30], [], [], die=6), "move 5")[:2] == [[11], [30]]


def test_joining_the_partner_on_a_star_is_no_capture():
    assert out_after(table([1, 9], [], [24], [], die=3), "move 9")[0] == [1, 12]
    assert out_after(table([1, 9], [2], [24], [], die=3), "move 1")[0] == [4]


def test_one_seat_at_home_does_not_end_the_game_and_is_skipped():
    match = table([41, 42, 43, 34], [], [], [], die=6)
    match.play("move 34")
    assert (match.winners, match.turn) == ((), 1)
    match = table(HOME, [], [], [5], die=1, turn=3)
    match.play("move 5")
    assert match.turn == 1


def test_with_throw_for_partner_it_moves_the_partners_pawns():
    match = table(HOME, [], [7], [5], die=1, turn=3, throw_for_partner=True)
    match.play("move 5")
    match.play("roll 2")
    assert (match.actor, match.legal()) == (0, ["move 7"])
    assert out_after(match, "move 7")[2] == [9]
    assert match.turn == 1


def test_it_has_three_tries_when_the_partner_would():
    match = table(HOME, [], [], [5], die=1, turn=3, throw_for_partner=True)
    for action in ("move 5", "roll 1", "pass", "roll 2", "pass", "roll 6"):
        match.play(action)
    assert (match.actor, match.legal()) == (0, ["enter"])


@pytest.mark.parametrize("turn", [0, 2])
def test_the_pair_with_all_eight_pawns_home_wins(turn):
    match = table(HOME, HOME, [39, 41, 42, 43], [], die=1, turn=turn, throw_for_partner=True)
    match.play("move 39")
    assert (match.actor, match.winners, match.scores) == (None, (0, 2), (4, 4, 4, 0))


def test_whoever_resigns_does_so_for_the_pair():
    assert played("ludo-teams", "resign 2").winners == (1, 3)
