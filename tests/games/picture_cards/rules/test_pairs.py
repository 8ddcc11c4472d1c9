import pytest

import truhla
from support.playing import played, refusal
from truhla.games.picture_cards.rules.pairs import PICTURES

LAID = "shuffle cat dog owl cat dog owl"


def after(*cards, players=2):
    return played("pairs", LAID, *(f"turn {it}" for it in cards), players=players, pairs=3)


def test_a_pair_is_kept_and_earns_another_go():
    match = after(1, 4)
    assert (match.scores, match.actor) == ((1, 0), 0)
    assert match.legal() == ["turn 2", "turn 3", "turn 5", "turn 6"]
    assert refusal(match, "turn 4") == "That card has been won already"


def test_a_miss_passes_the_turn_and_stays_up_until_the_next_card():
    match = after(1, 2)
    assert match.actor == 1
    assert match.observe(1)["table"]["cards"] == ["cat", "dog", "?", "?", "?", "?"]
    match.play("turn 2")
    assert match.observe(1)["table"]["cards"] == ["?", "dog", "?", "?", "?", "?"]
    assert "face up already" in refusal(match, "turn 2")


def test_the_most_pairs_win():
    match = after(1, 4, 2, 3, 2, 5, 3, 6)
    assert (match.actor, match.scores, match.winners) == (None, (1, 2), (1,))


def test_alone_fewer_turns_are_better():
    matches = after(1, 4, 2, 5, 3, 6, players=1), after(1, 2, 1, 4, 2, 5, 3, 6, players=1)
    assert [it.entry.table(it.game).merit(it.state, 0) for it in matches] == [-3, -4]


def test_it_ends_after_two_thousand_turns():
    assert after(*(1, 2) * 1999).actor == 1
    assert after(*(1, 2) * 2000).actor is None
    assert after(*(1, 2) * 2000, players=1).winners == ()


def test_small_games_bring_out_every_picture_sooner_or_later():
    laid = [truhla.Match("pairs", options={"pairs": 6}, seed=it).throw() for it in range(40)]
    assert {it for action in laid for it in action.split()[1:]} == set(PICTURES)
    assert len(PICTURES) == 32


@pytest.mark.parametrize(
    "cards", ["cat cat dog dog", "cat cat cat dog dog owl", "cat cat dog dog yeti yeti"]
)
def test_a_shuffle_has_each_picture_twice(cards):
    assert "shuffle must list" in refusal(played("pairs", pairs=3), f"shuffle {cards}")
