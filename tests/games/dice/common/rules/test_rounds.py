"""The turns, rounds and throw-offs that dice games share, on games of one die."""

from truhla.core.referee import Referee
from truhla.games.dice.common.rules.rounds import Rounds, RoundsWon, Totals, leftwards, lowest


class OneDie(Rounds):
    def fresh_turn(self):
        return 0

    def dice_due(self, state):
        return 1

    def thrown(self, state, faces, tell):
        return self.end_turn(state._replace(turn=faces[0]), tell)


class AddUp(OneDie, Totals):
    def worth(self, turn):
        return turn


class OnesAreOut(OneDie, RoundsWon):
    def rank(self, turn):
        return None if turn == 1 else (turn,)


class LowestOpens(OneDie):
    def end_round(self, state, tell):
        low = lowest(state.turns, int)
        return self.throw_off(state, low, tell) if low[1:] else self.next_round(state, low[0])


def thrown(game, *faces):
    match = Referee(game)
    for face in faces:
        match.play(f"roll {face}")
    return match


def test_totals_add_up_until_the_last_round():
    match = thrown(AddUp(2, options={"rounds": 2}), 3, 5, 6, 1)
    assert (match.scores, match.winners) == ((9, 6), (0,))


def test_tied_seats_each_win_the_round_and_nobody_does_if_all_are_out():
    assert thrown(OnesAreOut(3), 4, 2, 4, 1, 1, 1).scores == (1, 0, 1)


def test_a_throw_off_runs_in_the_order_of_its_round():
    match = thrown(LowestOpens(3), 5, 4, 1, 2, 2, 6, 3, 3)
    assert (match.state.order, match.state.round) == ((2, 0), 2)
    assert dict(match.state.proper) == {2: 2, 0: 2, 1: 6}


def test_a_round_opens_left_of_a_seat_that_has_gone():
    assert leftwards(2, {0, 1, 3}) == (3, 0, 1)
