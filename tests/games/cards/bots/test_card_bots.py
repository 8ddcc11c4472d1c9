import pytest

import truhla
from support.card_table import dealing, plays, shuffle
from support.playing import bots_play, played


def test_a_master_remembers_a_shown_card_and_a_beginner_often_forgets():
    match = played("colour-or-rank", shuffle("7h 9c"), "guess 1 K", "guess 1 K")

    def recalls(level):
        return sum(truhla.choose(match, level, seed=seed) == "guess 1 9" for seed in range(50))

    assert 5 < recalls("easy") < recalls("medium") < recalls("master") == 50


def test_a_better_memory_wins_colour_or_rank():
    games = [truhla.Match("colour-or-rank", seed=seed) for seed in range(6)]
    assert all(bots_play(match, ["easy", "hard"]).winners == (1,) for match in games)


def test_the_search_avoids_the_last_trick_more_often_than_beginners():
    games = [truhla.Match("last-trick", options={"chips": 2}, seed=seed) for seed in range(6)]
    results = [bots_play(match, ["easy", "easy", "hard"], nodes=600).scores for match in games]
    first, second, third = map(sum, zip(*results, strict=True))
    assert third > max(first, second)


def test_points_go_to_a_partner_who_has_shown_the_ace():
    deal = dealing(
        "Ks 7s 8s 7h 8h 7d 8d 9d",
        "Ah 9h Jh 10d Jd Qd Kd Ad",
        "10h 9s 10s 7c 8c 9c 10c Jc",
        "Js Qs As Qh Kh Qc Kc Ac",
    )
    match = played("ace-ten-of-hearts", deal, *plays("Ks Ah"))
    assert truhla.choose(match, "medium") == "play 10s"
    match.undo()
    match.play("play Jh")
    assert truhla.choose(match, "medium") == "play 9s"


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "master"])
@pytest.mark.parametrize(("cards", "action"), [("8c 9h Js", "draw"), ("10c 9h 10s", "stop")])
def test_every_level_draws_on_ten_and_stands_on_twenty(level, cards, action):
    match = played("seventeen-and-four", "stake 1", shuffle(cards), "draw")
    assert truhla.choose(match, level, seed=1) == action


def test_a_master_banker_stands_early_against_a_single_card():
    match = played("seventeen-and-four", "stake 1", shuffle("7c 9h Ks"), "stop", "draw")
    assert (truhla.choose(match, "medium"), truhla.choose(match, "master")) == ("draw", "stop")
