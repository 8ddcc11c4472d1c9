import pytest

import truhla
from support.playing import played, refusal


def rolls(*throws):
    return [f"roll {it}" for it in throws]


def alone(*throws, other):
    """Seat 0's throws, with the same throw of seat 1 between them."""
    return rolls(*(it for throw in throws for it in (throw, other)))[:-1]


@pytest.mark.parametrize("game", ["louse", "house-building"])
class TestPictures:
    def test_each_seat_picks_a_face_before_the_first_throw(self, game):
        match = played(game, "pick 4", players=3)
        assert match.actor == 1
        assert match.legal() == ["pick 1", "pick 2", "pick 3", "pick 4", "pick 5", "pick 6"]
        assert refusal(match, "pick 7") == "First pick your number, from 1 to 6"
        match = played(game, "pick 4", "pick 1", "pick 2", players=3)
        assert (match.actor, match.turn, match.dice_due) == (truhla.CHANCE, 0, 1)

    def test_only_a_seats_own_throw_of_its_face_draws(self, game):
        assert played(game, "pick 4", "pick 2", *rolls(2, 4, 4)).scores == (1, 0)

    def test_two_seats_may_pick_one_face(self, game):
        assert played(game, "pick 4", "pick 4", *rolls(4, 4, 4)).scores == (2, 1)

    def test_the_thirteenth_stroke_wins_at_once(self, game):
        match = played(game, "pick 4", "pick 4", *rolls(4) * 24)
        assert match.actor == truhla.CHANCE
        match.play("roll 4")
        assert (match.scores, match.winners) == ((13, 12), (0,))

    def test_each_of_three_dice_draws_but_never_past_thirteen(self, game):
        match = played(game, "pick 4", "pick 2", *rolls("1 4 4", "2 3 4"), preset="quick")
        assert match.scores == (2, 1)
        for action in alone(*["4 4 4"] * 4, other="1 1 1"):
            match.play(action)
        assert (match.scores, match.winners) == ((13, 1), (0,))


@pytest.mark.parametrize(("chips", "left"), [(30, (37, 23)), (5, (10, 0))])
def test_a_loser_pays_for_each_missing_stroke_as_far_as_it_can(chips, left):
    throws = rolls(4, 2) * 6 + alone(*[4] * 7, other=1)
    assert played("house-building", "pick 4", "pick 2", *throws, chips=chips).state.chips == left


def test_a_number_is_crossed_out_at_home_then_next_door_then_written_back():
    match = played("lucky-house", *rolls(5, 1, 2), players=3)
    assert match.state.sheets == ({5}, {1}, {2})
    for action in rolls(5, 3, 2):
        match.play(action)
    assert match.state.sheets == ({2, 5}, {1, 3, 5}, {2})
    match.play("roll 5")
    assert match.state.sheets == ({2}, {1, 3, 5}, {2})
    assert match.scores == (1, 3, 1)


def test_the_empty_house_wins_whoever_crossed_its_last_number():
    match = played("lucky-house", *rolls(1, 6, 2, 1, 3, 2, 4, 3, 5, 6))
    assert (match.scores, match.winners) == ((6, 4), (0,))


@pytest.mark.parametrize("game", ["betty", "silent-betty"])
class TestBetty:
    def test_numbers_are_written_only_in_order(self, game):
        assert played(game, *rolls(2, 1, 1, 1, 3, 2)).scores == (1, 2)

    def test_the_six_is_thrown_once_to_write_and_once_to_cross_out(self, game):
        assert played(game, *alone(1, 2, 3, 4, 5, 6, 5, other=6)).scores == (6, 0)
        assert played(game, *alone(1, 2, 3, 4, 5, 6, 6, 5, other=6)).scores == (8, 0)

    def test_a_loser_pays_six_less_what_it_has_crossed_out(self, game):
        winner, second = (1, 2, 3, 4, 5, 6, 6, 5, 4, 3, 2), (1, 2, 3, 4, 5, 6, 6, 5, 1, 1, 1)
        throws = [it for pair in zip(winner, second, strict=True) for it in (*pair, 1)]
        match = played(game, *rolls(*throws, 1), players=3)
        assert (match.scores, match.winners) == ((12, 8, 1), (0,))
        assert match.state.chips == (40, 26, 24)


def test_whoever_speaks_starts_again_and_the_turn_stays():
    match = played("silent-betty", *rolls(1, 1, 1, 2), players=3)
    assert {"spoke 0", "spoke 1", "spoke 2"} <= set(match.anytime())
    match.play("spoke 2")
    assert (match.scores, match.turn) == ((2, 1, 0), 1)
    assert refusal(match, "spoke 3")


def test_speaking_is_allowed_in_plain_betty():
    assert "spoke 0" not in played("betty").anytime()


def test_up_down_writes_a_crossed_number_back():
    assert played("up-down", *rolls(3, 3, 3, 4)).scores == (0, 2)


def test_up_down_is_won_with_all_six_crossed_out():
    match = played("up-down", *alone(6, 1, 5, 2, 4, 3, other=1))
    assert (match.scores, match.winners) == ((6, 1), (0,))


@pytest.mark.parametrize("throws", [("3 4", "1 6", "2 2"), ("5 5", "1 1", "2 5")])
def test_august_and_augusta_come_in_either_order_and_once_each(throws):
    assert played("august-and-augusta", *alone(*throws[:2], other="1 2")).scores == (1, 0)
    assert played("august-and-augusta", *alone(*throws, other="1 2")).winners == (0,)


def test_only_ones_count_and_a_six_throws_again():
    match = played("twenty-one-ones", *rolls(6, 6, 1, 5, 6))
    assert (match.scores, match.turn) == ((1, 0), 0)


@pytest.mark.parametrize(("preset", "ones"), [("book", 21), ("quick", 7)])
def test_the_first_to_the_target_wins_at_once(preset, ones):
    match = played("twenty-one-ones", *rolls(1) * (2 * ones - 1), preset=preset)
    assert (match.scores, match.winners) == ((ones, ones - 1), (0,))


def test_counted_together_the_last_one_wins():
    match = played("twenty-one-ones", *rolls(1, 2, 1, 1), target=3, shared=True)
    assert (match.scores, match.winners) == ((2, 1), (1,))
    assert match.game.leaders(match.state, (0, 1)) == (1,)
