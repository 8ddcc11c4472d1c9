import pytest

import truhla
from support.playing import arranged, played, refusal


def wedding(*fields, purses=None, pot=0, **options):
    match = played("bird-wedding", players=len(fields), **options)
    state = match.state
    pawns = tuple(it._replace(field=at) for it, at in zip(state.pawns, fields, strict=True))
    return arranged(match, state._replace(pawns=pawns, chips=purses or state.chips, pot=pot))


def walks(match, *faces):
    """The seats that made these throws."""
    seats = []
    for face in faces:
        seats.append(match.turn)
        match.play(f"roll {face}")
        match.play(*match.legal())
    return seats


def test_pawns_start_on_1_with_five_chips_and_may_share_a_field():
    match = played("bird-wedding", "roll 6")
    assert refusal(match, "pass") == "Your pawn must go on from space 1"
    for action in ("move 1", "roll 6", "move 1"):
        match.play(action)
    assert (match.scores, match.state.chips, match.turn) == ((7, 7), (5, 5), 0)


@pytest.mark.parametrize("forfeits", [True, False])
def test_the_registry_costs_a_chip_if_one_stops_there(forfeits):
    match = wedding(1, 1, forfeits=forfeits)
    walks(match, 4, 5)
    assert (match.state.chips, match.state.pot) == ((4, 5), 1)


@pytest.mark.parametrize(
    ("field", "legal"),
    [
        (10, ["done", "refuse"]),
        (22, ["done"]),
        (24, ["done"]),
        (27, ["done"]),
        (31, ["done", "refuse"]),
        (40, ["done"]),
    ],
)
def test_a_forfeit_is_done_at_the_table_and_then_costs_nothing(field, legal):
    match = wedding(field - 1, 1)
    walks(match, 1)
    assert (match.actor, match.turn, match.legal()) == (truhla.TABLE, 0, legal)
    assert refusal(match, "roll 1") == "First do what the card says"
    assert {truhla.choose(match, "easy", seed=seed) for seed in range(8)} == {"done"}
    match.play("done")
    assert (walks(match, 1), match.turn, match.state.chips) == ([1], 0, (5, 5))


@pytest.mark.parametrize("field", [10, 22, 24, 27, 31, 40])
def test_without_forfeits_nothing_happens_there(field):
    match = wedding(field - 1, 1, forfeits=False)
    walks(match, 1)
    assert (match.actor, match.turn) == (truhla.CHANCE, 1)


def test_whoever_will_not_sing_misses_two_turns():
    match = wedding(9, 11)
    walks(match, 1)
    match.play("refuse")
    assert walks(match, 1, 1, 1, 1) == [1, 1, 1, 0]


@pytest.mark.parametrize(("purses", "left", "pot"), [((5, 5), (4, 5), 1), ((0, 5), (0, 5), 0)])
def test_whoever_will_not_whistle_pays_a_chip_if_they_have_one(purses, left, pot):
    match = wedding(30, 1, purses=purses)
    walks(match, 1)
    match.play("refuse")
    assert (match.state.chips, match.state.pot, match.turn) == (left, pot, 1)


def test_at_the_lark_a_pawn_waits_until_none_is_behind():
    assert walks(wedding(16, 13), 1, 2, 2, 1, 1) == [0, 1, 1, 0, 1]


def test_if_none_was_behind_nothing_happens():
    assert walks(wedding(16, 18), 1, 1, 1) == [0, 1, 0]


@pytest.mark.parametrize("forfeits", [True, False])
@pytest.mark.parametrize(("field", "end"), [(36, 39), (44, 29), (48, 41)])
def test_three_birds_send_a_pawn_on_or_back(field, end, forfeits):
    match = wedding(field - 2, field - 2, forfeits=forfeits)
    walks(match, 2, 3)
    assert match.scores == (end, field + 1)


@pytest.mark.parametrize("face", [1, 6])
def test_the_first_to_reach_or_pass_50_wins_and_takes_the_pot(face):
    match = wedding(49, 49, purses=(3, 4), pot=3)
    walks(match, face)
    assert (match.actor, match.winners, match.scores) == (None, (0,), (50, 49))
    assert (match.state.chips, match.state.pot) == ((6, 4), 0)
