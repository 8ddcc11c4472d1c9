import pytest

import truhla
from support.playing import arranged, bots_play, played
from truhla.games.cards.rules.pack import PACK, in_order
from truhla.games.cards.rules.shedding import Deal, Phase


def prsi(top, own, other):
    hands = (in_order(own.split()), in_order(other.split()))
    stock = tuple(card for card in PACK if card not in (top, *hands[0], *hands[1]))
    deal = Deal(hands, stock, (0, 0), (top,), phase=Phase.PLAY, number=1)
    return arranged(played("mau-mau", preset="prsi"), deal)


@pytest.mark.parametrize("level", ["medium", "hard", "master"])
def test_the_svrsek_is_saved_for_last(level):
    match = prsi("9h", "Kh Qc", "8s 8d 10c")
    assert truhla.choose(match, level, nodes=3000, seed=1) == "play Kh"


def test_the_longest_suit_is_named():
    match = prsi("9h", "Qc 8d Kd 10s", "8s 7c")
    match.play("play Qc")
    assert truhla.choose(match, "medium", seed=1) == "suit d"


def test_the_search_finds_that_an_ace_first_wins_the_race():
    match = prsi("9h", "8h Ah", "10c")
    assert truhla.choose(match, "medium", seed=1) == "play 8h"
    assert truhla.choose(match, "master", nodes=8000, seed=1) == "play Ah"


def test_a_beginner_beats_random_play():
    games = [truhla.Match("mau-mau", 2, "prsi", seed=seed) for seed in range(30)]
    assert sum(bots_play(match, ["random", "easy"]).winners == (1,) for match in games) >= 24
