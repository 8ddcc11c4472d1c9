from itertools import chain, zip_longest

import pytest

import truhla
from peers.four_chains import Prover, square_of
from support.playing import played, random_steps, refusal


def marked(crosses, noughts, **options):
    pairs = zip_longest(crosses.split(), noughts.split())
    return played("five-in-a-row", *filter(None, chain(*pairs)), **options)


@pytest.mark.parametrize(
    "line", ["a1 b1 c1 d1 e1", "o11 o12 o13 o14 o15", "k11 l12 m13 n14 o15", "a15 b14 d12 e11 c13"]
)
def test_five_in_any_direction_win(line):
    match = marked(line, "h8 h9 h10 h11")
    assert (match.actor, match.winners, match.scores) == (None, (0,), (1, 0))
    assert set(match.observe(1)["table"]["winning_lines"][0]) == set(line.split())


def test_a_line_does_not_go_round_the_edge():
    assert marked("m1 n1 o1 a2 b2 c2", "h8 h9 h10 j8 j9").actor == 1


def test_six_win_unless_the_line_must_be_exact():
    sides = "a1 b1 c1 e1 f1 d1", "h8 h9 h10 j8 j9"
    assert marked(*sides).winners == (0,)
    match = marked(*sides, exact=True)
    assert match.actor == 1
    assert match.view(None).events[-1].overlong


def test_a_full_sheet_is_a_draw():
    match = marked("b2 a3 b1 c2 a1", "a2 c1 b3 c3", preset="three")
    assert (match.actor, match.winners) == (None, ())


def test_a_line_in_the_last_square_wins():
    assert marked("a1 b2 a3 b1 c3", "a2 c1 b3 c2", preset="three").winners == (0,)


def test_three_in_a_row_has_its_well_known_number_of_positions():
    game, seen = truhla.Match("five-in-a-row", preset="three").game, set()
    states = {game.start()}
    while states:
        seen |= states
        going = (it for it in states if game.actor(it) is not None)
        states = {game.play(it, move, id) for it in going for move in game.legal(it)}
    assert len(seen) == 5478


@pytest.mark.parametrize(("size", "row", "exact"), [(6, 3, True), (8, 4, True), (19, 5, False)])
def test_a_game_ends_just_when_another_engine_sees_a_line(size, row, exact):
    for seed in range(8):
        match = played("five-in-a-row", size=size, row=row, exact=exact)
        list(random_steps(match, seed))
        prover, wins = Prover([], size, row, exact=exact), []
        for nth, square in enumerate(map(square_of, match.history)):
            wins.append(prover.wins_at(square, nth % 2))
            prover.marks[square] = nth % 2
        assert wins == [False] * (match.length - 1) + [bool(match.winners)]


def test_refusals_say_why():
    match = played("five-in-a-row", "h8")
    assert "taken" in refusal(match, "h8")
    assert "a1 to o15" in refusal(match, "p1")


def test_the_sheet_is_printed():
    assert str(marked("b2 c3", "a1", preset="three")).splitlines()[1:5] == [
        " 3 . . x",
        " 2 . x .",
        " 1 o . .",
        "   a b c",
    ]
