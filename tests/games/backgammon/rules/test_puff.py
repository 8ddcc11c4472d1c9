from support.playing import played, refusal
from support.tables_positions import men, standing
from truhla import CHANCE
from truhla.games.backgammon.rules.board import BAR, OFF, STOCK

CLOSED_BOARD = dict.fromkeys(range(1, 7), 2)


def test_a_die_enters_a_man_on_the_point_of_its_number_the_lower_first():
    match = played("puff", "roll 5 2")
    assert match.legal() == ["bar/23"]
    assert refusal(match, "bar/20") == "The 2 must be played first"
    match.play("bar/23")
    assert match.legal() == ["bar/20"]
    assert refusal(match, "23/18") == "All 15 men must enter before any moves on"
    match.play("bar/20")
    assert (match.actor, match.turn, men(match, 0)) == (CHANCE, 1, {20: 1, 23: 1, STOCK: 13})


def test_after_the_fifteenth_man_the_next_die_moves_on():
    match = standing("puff", {STOCK: 1, 24: 14}, {STOCK: 15}, "roll 2 5", "bar/23")
    assert match.legal() == ["23/18", "24/19"]


def test_a_lower_die_that_cannot_be_played_takes_the_higher_with_it():
    match = standing("puff", {STOCK: 15}, {2: 2, 20: 13}, "roll 2 5")
    assert match.legal() == ["pass"]
    assert refusal(match, "bar/23") == "That point is closed: two or more men hold it"
    match.play("pass")
    assert match.turn == 1


def test_a_higher_die_that_cannot_be_played_lapses_without_an_action():
    match = standing("puff", {STOCK: 15}, {5: 2, 20: 13}, "roll 2 5")
    assert refusal(match, "pass") == "A die that can be played must be played"
    match.play("bar/23")
    assert (match.actor, match.turn) == (CHANCE, 1)


def test_the_lower_die_may_be_played_so_that_the_higher_cannot():
    match = standing("puff", {20: 1, 3: 1}, {11: 2}, "roll 1 5")
    assert match.legal() == ["20/19", "3/2"]
    match.play("20/19")
    assert match.turn == 1


def test_one_man_uses_both_dice_and_hits_on_the_way_too():
    match = standing("puff", {20: 1}, {7: 1, 13: 1, 1: 2}, "roll 2 6", "20/18", "18/12")
    assert men(match, 1) == {OFF: 11, 1: 2, BAR: 2}


def test_a_hit_man_enters_before_any_other_moves():
    match = standing("puff", {BAR: 1, 10: 14}, {20: 15}, "roll 3 4")
    assert match.legal() == ["bar/22"]
    assert refusal(match, "10/7") == "Your man that was hit must enter first"


def test_nothing_enters_against_a_closed_board():
    for throw in ("roll 1 2", "roll 5 6", "roll 4 4"):
        match = standing("puff", {BAR: 1, 10: 14}, CLOSED_BOARD, throw)
        assert match.legal() == ["pass"]
        match.play("pass")
        assert (match.actor, match.turn) == (CHANCE, 1)


def test_a_double_gives_its_top_its_underside_and_another_throw():
    match = played("puff", "roll 6 6", "bar/19")
    assert match.legal() == ["bar/19"]
    assert refusal(match, "stop") == "Only the underside of a double may be left unplayed"
    for action in ("bar/19", "bar/24"):
        match.play(action)
        assert match.legal() == ["bar/24", "stop"]
    match.play("bar/24")
    assert (match.actor, match.turn, men(match, 0)) == (CHANCE, 0, {19: 2, 24: 2, STOCK: 11})


def test_a_seat_that_declines_the_underside_still_throws_again():
    for underside in ([], ["bar/24"]):
        match = played("puff", "roll 6 6", "bar/19", "bar/19", *underside, "stop")
        assert (match.actor, match.turn) == (CHANCE, 0)


def test_an_underside_that_cannot_be_played_needs_no_action_and_keeps_the_throw():
    match = standing("puff", {STOCK: 15}, {1: 2}, "roll 6 6", "bar/19", "bar/19")
    assert (match.actor, match.turn) == (CHANCE, 0)


def test_half_a_top_earns_neither_underside_nor_throw():
    match = standing("puff", {20: 1}, {17: 2}, "roll 6 6", "20/14")
    assert (match.actor, match.turn) == (CHANCE, 1)


def test_bearing_off_waits_for_the_last_man_to_come_home():
    match = standing("puff", {7: 1, 2: 2}, {1: 2}, "roll 2 3")
    assert match.legal() == ["7/5"]
    assert "last six points" in refusal(match, "2/off")
    match.play("7/5")
    assert match.legal() == ["5/2"]
    assert refusal(match, "2/off") == "A higher die bears off only your rearmost man"


def test_a_higher_die_bears_off_the_rearmost_man_and_the_last_one_wins():
    match = standing("puff", {4: 1, 2: 1}, {1: 2}, "roll 5 6")
    assert match.legal() == ["4/off"]
    match.play("4/off")
    match.play("2/off")
    assert (match.actor, match.winners, match.scores) == (None, (0,), (1, 0))


def test_a_man_hit_while_bearing_off_stops_the_others():
    white, black = {5: 1, 2: 3}, {BAR: 1, 10: 14}
    match = standing("puff", white, black, "roll 1 2", "2/1", "2/off", "roll 5 6", "bar/20")
    for action in ("10/4", "roll 1 2", "bar/24"):
        match.play(action)
    assert match.legal() == ["24/22"]


def test_it_is_a_draw_when_neither_could_move_with_any_throw():
    white = {BAR: 1, **CLOSED_BOARD}
    match = standing("puff", white, white, "roll 1 2", "pass")
    assert (match.actor, match.winners, match.scores) == (None, (), (0, 0))


def test_steps_that_make_no_sense_are_refused_with_their_reason():
    match = standing("puff", {20: 15}, {20: 15}, "roll 1 2")
    assert refusal(match, "19/18") == "You have no man there"
    assert refusal(match, "20/21") == "Men go only forward: follow the arrows"
    assert refusal(match, "20/10") == "No die takes that man there"


def test_the_underside_adds_to_the_reachable_positions():
    game = played("puff").game
    ways = game.moves.reachable(game.start().position, (6, 6)).values()
    assert sorted(" ".join(map(str, way)) for way in ways) == [
        "bar/19 bar/19",
        "bar/19 bar/19 bar/24",
        "bar/19 bar/19 bar/24 bar/24",
    ]
