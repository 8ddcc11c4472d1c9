import pytest

import truhla
from support.playing import arranged, bots_play, played
from truhla.games.dice.stakes.bots.bets import CrapsBot
from truhla.games.dice.stakes.rules.craps import Shot


def choice(match, level):
    return truhla.choose(match, level, nodes=100, seed=1)


@pytest.mark.parametrize(
    ("game", "actions", "best"),
    [
        ("under-ten", [], {"stake 1"}),
        ("lucky-seven", ["stake 1 on 4"], {"stop"}),
        ("craps", [], {"pick 2", "pick 12"}),
        ("craps", ["pick 2"], {"stake 5"}),
        ("under-or-over-nine", [], {"stake 5"}),
        ("under-or-over-nine", ["stake 5"], {"pick over"}),
    ],
)
def test_hard_takes_the_bet_that_brings_most(game, actions, best):
    assert choice(played(game, *actions), "hard") in best


def test_classic_craps_is_won_as_often_as_the_textbooks_say():
    bot = CrapsBot(played("craps", preset="classic").game)
    assert bot.chance_of_winning(Shot()) == pytest.approx(244 / 495)


def last_throw(game, *scores, preset="book", **state):
    match = played(game, players=len(scores), preset=preset)
    return arranged(match, match.state._replace(scores=scores, order=(len(scores) - 1,), **state))


def test_master_takes_a_bad_bet_when_nothing_less_can_win():
    match = last_throw("under-ten", 30, 35, 25, preset="fair", round=5)
    assert (choice(match, "hard"), choice(match, "master")) == ("stake 1", "stake 5")


def test_master_guards_a_lead_on_the_last_turn():
    match = last_throw("under-or-over-nine", 27, 33, round=3)
    assert (choice(match, "hard"), choice(match, "master")) == ("stake 5", "stake 1")


@pytest.mark.parametrize("game", ["under-ten", "lucky-seven", "craps", "under-or-over-nine"])
def test_hard_ends_with_more_chips_than_easy(game):
    lead = 0
    for seed in range(12):
        levels, preset = ["easy"] * 3, "fair" if game == "under-ten" else "book"
        levels[seed % 3] = "hard"
        scores = bots_play(truhla.Match(game, 3, preset, seed=seed), levels, seed).scores
        lead += 3 * scores[seed % 3] - sum(scores)
    assert lead > 0


def test_no_bot_adds_to_its_stake_on_a_number_which_the_table_could_not_show():
    match = played("lucky-seven", "stake 1 on 8")
    chosen = {truhla.choose(match, "easy", nodes=1, seed=seed) for seed in range(200)}
    assert "stake 1 on 9" in chosen
    assert not any(it.endswith(" on 8") for it in chosen)
