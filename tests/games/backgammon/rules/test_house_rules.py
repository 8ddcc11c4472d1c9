from support.playing import arranged
from support.seated import Browser
from support.tables_positions import men, standing
from truhla.games.backgammon.rules.board import MARKER, MEN, OFF, STOCK


def last_hit(other_hits, **more):
    white, black = {STOCK: 14, 17: 1, MARKER: 11}, {STOCK: 14, 10: 1, MARKER: other_hits}
    return standing("toccadille", white, black, "roll 2 5", "17/15", **more)


def test_a_treble_win_counts_three_in_a_match_and_the_loser_opens_the_next_game():
    match = last_hit(3, match_to=5)
    assert (match.scores, match.turn, match.winners) == ((3, 0), 1, ())
    assert men(match, 0) == men(match, 1) == {STOCK: MEN}


def test_the_points_of_earlier_games_decide_the_match():
    match = last_hit(6, match_to=5, state={"points": (3, 4)})
    assert (match.scores, match.winners) == ((5, 4), (0,))


def test_the_points_stay_when_the_men_start_again_within_a_game():
    state = {"points": (2, 1)}
    match = standing(
        "toccadille", {1: 1}, {STOCK: MEN}, "roll 1 2", "1/off", match_to=5, state=state
    )
    assert (match.scores, men(match, 0)) == ((2, 1), {STOCK: MEN})


def race(white, black, *actions):
    match = standing("backgammon", white, black, *actions, preset="modern", auto_bear_off=True)
    return match, match.entry.table(match.game)


def test_the_table_bears_off_as_many_men_as_the_dice_allow():
    match, table = race({6: 1, 5: 1}, {10: 1}, "roll 1 4")
    while match.turn == 0:
        match.play(table.automatic(match.state, match.legal()))
    assert men(match, 0) == {OFF: 14, 6: 1}


def test_it_leaves_the_moves_to_the_player_while_a_man_is_out_or_can_be_hit():
    for white, black in (({7: 1, 5: 2}, {10: 1}), ({6: 2, 5: 2}, {24: 1})):
        assert not race(white, black)[1].throws_itself(race(white, black)[0].state)
        match, table = race(white, black, "roll 1 2")
        assert table.automatic(match.state, match.legal()) is None


def test_two_people_need_no_tap_to_finish_a_pure_race():
    browser = Browser.at_table(
        "backgammon", "Eva", "Kuba", preset="modern", options={"auto_bear_off": True}
    )
    session = browser.screen.session
    arranged(session.match, race({6: 2, 3: 2}, {5: 3, 1: 2})[0].state)
    session.changed()
    browser.send("size", width=390, height=650)
    assert "bear off by themselves" in browser.screen.scene.status
    assert browser.settle().find("result")
