"""Draws, resignations and the chips on the table, as the result shows them."""

import pytest

import truhla
from support.playing import played, random_steps
from support.seated import Browser, words_in
from support.walking import every_entry
from truhla.app.session import results

NAMES = ("Eva", "Kuba", "Ivo")


def sheet(game, *actions, players=2, **more):
    browser = Browser.at_table(game, *NAMES[:players], actions=actions, **more)
    return words_in(browser.find("result"))


def finished(game, players, seed):
    match = truhla.Match(game, players, seed=seed)
    for _step in random_steps(match, seed):
        pass
    return match


def test_a_level_finish_is_a_draw():
    matches = (finished("blind-eye", 2, seed) for seed in range(50))
    match = next(it for it in matches if it.winners == (0, 1))
    assert (results.winners(match), results.ranks(match)) == ((), [1, 1])
    assert "A draw Everyone finishes level." in sheet("blind-eye", *match.history)


def test_two_who_are_level_ahead_of_a_third_share_the_win():
    matches = (finished("blind-eye", 3, seed) for seed in range(50))
    match = next(it for it in matches if len(it.winners) == 2)
    assert results.winners(match) == match.winners
    assert sorted(results.ranks(match)) == [1, 1, 3]


def test_someone_alone_is_level_with_nobody():
    assert results.winners(finished("yatzy", 1, 0)) == (0,)


def test_two_who_mime_together_win_together():
    match = played("charades", "word kočka", "guessed 5", "word pes", "guessed 9", rounds=1)
    assert results.winners(match) == (0, 1)


@every_entry
def test_nobody_wins_a_game_that_is_stopped_before_it_begins(entry):
    for players in (entry.players[0], entry.players[-1]):
        start = min(1, entry.rules(players).most_handicap)
        match = truhla.Match(entry.id, players, seed=1, handicap=[start] + [0] * (players - 1))
        while match.actor == truhla.CHANCE and not match.dice_due:
            match.throw()
        match.play("take standings")
        assert (results.winners(match), results.ranks(match)) == ((), [1] * players)


def test_whoever_leads_after_one_throw_wins_the_standings():
    assert results.winners(played("silly-one", "roll 5", "roll 1", "take standings")) == (0,)


def test_the_leader_who_resigns_is_last():
    match = played("silly-one", "roll 6", "roll 1", "roll 3", "roll 1", "resign 0", players=3)
    assert (match.scores, results.ranks(match)) == ((6, 3, 0), [3, 1, 2])


def test_a_team_resigns_together():
    assert results.ranks(played("charades", "resign 2", players=4)) == [3, 1, 3, 1]


@pytest.mark.parametrize("ending", ["take standings", "agree draw", "resign 1"])
@pytest.mark.parametrize(
    ("game", "actions", "chips"),
    [
        ("las-vegas", ["roll 1 2"], 30),
        ("craps", ["pick 7", "stake 4"], 30),
        ("vabank", ["roll 3"], 100),
    ],
)
def test_stakes_go_back_when_a_game_is_stopped(game, actions, chips, ending):
    match = played(game, *actions, ending, players=3)
    assert match.scores == (chips,) * 3
    assert "The stakes go back." in sheet(game, *match.history, players=3)
    match.undo()
    assert max(match.scores) < chips


def test_a_seat_that_could_not_match_the_stake_gets_back_what_it_put_in():
    first = ("pick 7", "stake 2", "roll 3 4")
    match = played("craps", *first, "pick 7", "stake 5", "take standings", players=3, chips=3)
    assert match.scores == (7, 1, 1)


def test_the_tote_pays_back_a_race_that_is_stopped():
    match = played("horse-race", "bet 1 3", "take standings", tote=True)
    assert (set(match.state.tote.purses), match.state.tote.pool) == ({match.game.chips}, 0)


def test_the_last_pot_of_craps_is_named():
    match = next(it for seed in range(50) if sum((it := finished("craps", 3, seed)).scores) == 89)
    assert "1 chip stays in the pot" in sheet("craps", *match.history, players=3)


@pytest.mark.parametrize(
    "game",
    [
        "las-vegas",
        "craps",
        "vabank",
        "eleven",
        "sultan",
        "true-justice",
        "last-trick",
        "lucky-seven",
    ],
)
def test_the_result_accounts_for_every_chip(game):
    match = truhla.Match(game, max(3, truhla.Match(game).players), seed=4)
    words, whole = match.entry.table.words(match.game), match.players * match.game.chips
    session = Browser.at_table(game, *(NAMES * 2)[: match.players]).screen.session
    session.match = match

    def check():
        missing, said = whole - sum(match.scores), words.remainder(session.moment())
        assert said.startswith(f"{missing} ") if missing else not said

    for _step in random_steps(match, 4):
        match.play("take standings")
        check()
        match.undo()
    check()
