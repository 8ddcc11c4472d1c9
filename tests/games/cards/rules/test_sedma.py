import pytest

import truhla
from support.card_table import go, plays, shuffle
from support.playing import arranged, bots_play, played, random_steps, refusal
from truhla.games.cards.rules.sedma import Deal
from truhla.games.cards.rules.tricks import Trick

# Eva has 10h 10s 8h Kh, and Kuba 7c 9h 9s Qh. The stock begins Ah As Ad Ac.
DEALT = shuffle("10h 7c 10s 9h 8h 9s Kh Qh Ah As Ad Ac")


def test_a_seven_takes_over_and_the_leader_may_go_on_only_with_the_rank_or_a_seven():
    match = played("sedma", DEALT, *plays("10h 7c"))
    assert (match.state.trick.taker, match.legal()) == (1, ["play 10s", "stop"])
    assert "rank that you led" in refusal(match, "play Kh")
    go(match, "play 10s")
    assert "Only the leader" in refusal(match, "stop")
    go(match, "play 9h", "stop")
    assert (match.actor, match.game.points(match.state, 0)) == (0, 20)


def test_the_winner_draws_first_one_card_at_a_time_and_leads():
    match = played("sedma", DEALT, *plays("10h 7c 10s 9h"), "stop")
    assert [set(it) for it in match.state.hands] == [
        {"8h", "Kh", "Ah", "Ad"},
        {"9s", "Qh", "As", "Ac"},
    ]
    match = played("sedma", DEALT, *plays("10h 7c"), "stop")
    assert (match.actor, "Ah" in match.state.hands[1]) == (1, True)


def test_a_higher_card_of_the_suit_takes_nothing():
    assert played("sedma", DEALT, *plays("8h Qh")).state.trick.taker == 0


def test_three_leave_out_two_eights_and_the_first_lead_passes_left():
    match = played("sedma", players=3)
    leaders = [
        it.actor for it in random_steps(match) if it.step(it.length - 1).actor == truhla.CHANCE
    ]
    cards = match.history[0].split()[1:]
    assert (len(cards), {"8c", "8d"} & set(cards), leaders) == (30, set(), [0, 1, 2])


@pytest.mark.parametrize(
    ("players", "tricks", "last", "scores"),
    [
        (2, {0: "Ah As Ad Ac 10h", 1: "10s 10d 10c"}, 1, (1, 0)),
        (2, {0: "Ah As Ad Ac", 1: "10h 10s 10d 10c"}, 1, (0, 1)),
        (2, {0: "Ah As Ad Ac 10h 10s 10d 10c", 1: "8h 8s"}, 0, (2, 0)),
        (2, {0: "Ah As Ad Ac 10h 10s 10d 10c"}, 0, (3, 0)),
        (3, {0: "Ah As Ad Ac", 1: "10h 10s 10d", 2: "10c"}, 1, (1, 1, 0)),
        (4, {1: "Ah As Ad Ac", 3: "10h 10s 10d 10c"}, 3, (0, 3, 0, 3)),
    ],
)
def test_a_deal_is_scored(players, tricks, last, scores):
    taken = tuple(Trick(seat, tuple(it.split()), seat) for seat, it in tricks.items())
    trick = Trick(last, ("9h", "Kh", "Ks", "Kd")[:players], last)
    state = Deal(((),) * players, (0,) * players, (), trick, taken, 1)
    assert go(arranged(played("sedma", players=players), state), "stop").scores == scores


def test_the_rule_of_thumb_beats_a_beginner():
    games = [bots_play(truhla.Match("sedma", seed=it), ["easy", "medium"], it) for it in range(20)]
    easy, medium = map(sum, zip(*(it.scores for it in games), strict=True))
    assert medium > 1.3 * easy
