import pytest

from peers.banker import banker, duel
from support.playing import played


@pytest.mark.parametrize(
    ("actions", "target", "reply"),
    [
        (["roll 1 2 2 2 5 6"], 10_000, "keep 1 2 2 2 5"),
        (["roll 2 3 3 4 5 6"], 10_000, "keep 5"),
        (["roll 1 1 2 3 3 5", "keep 1 1 5"], 10_000, "again"),
        (["roll 1 1 2 3 3 5", "keep 1 1 5"], 250, "stop"),
        (["roll 2 3 3 3 4 6", "keep 3 3 3"], 10_000, "stop"),
    ],
)
def test_the_banker_keeps_all_that_scores_and_stops_on_300_or_the_win(actions, target, reply):
    match = played("ones-and-fives", *actions, players=2, target=target)
    assert banker(match.game, match.state) == reply


def test_a_duel_counts_every_game_and_can_be_repeated():
    results = duel(6, "medium", 1)
    assert results["won"] + results["lost"] == 6
    assert duel(6, "medium", 1) == results
