import pytest

import truhla
from support.playing import arranged, played, refusal


def race(*fields, bets=(), **options):
    """The horses are away and on these fields, and lane 1 is to throw."""
    options.setdefault("players", len(fields))
    match = played("horse-race", *bets, start_throw=False, tote=bool(bets), **options)
    horses = tuple(it._replace(field=at) for it, at in zip(match.state.horses, fields, strict=True))
    return arranged(match, match.state._replace(horses=horses))


def throws(match, *faces):
    """The lanes that made these throws."""
    lanes = []
    for face in faces:
        lanes.append(match.state.lane)
        match.play(f"roll {face}")
        match.play(*match.legal())
    return lanes


def test_a_horse_starts_only_on_its_lane_number_which_also_moves_it():
    match = played("horse-race", "roll 2", players=4)
    assert match.legal() == ["pass"]
    assert refusal(match, "move 0") == "This horse starts only on a 1"
    for action in ("pass", "roll 2", "move 0", "roll 6", "pass", "roll 4", "move 0"):
        match.play(action)
    assert (match.scores, match.turn) == ((0, 2, 0, 4), 0)


def test_without_the_start_throw_any_number_does():
    match = played("horse-race", "roll 5", start_throw=False)
    assert refusal(match, "pass") == "Your horse can run, so it must"
    assert refusal(match, "move 5") == "This throw is for the horse on space 0"
    match.play("move 0")
    assert match.scores == (5, 0)


def test_horses_throw_in_lane_order_with_no_extra_throw_and_never_block():
    match = race(1, 1, 1)
    assert throws(match, 6, 6, 6, 1) == [1, 2, 3, 1]
    assert match.scores == (8, 7, 7)


@pytest.mark.parametrize(("field", "end"), [(6, 0), (19, 27), (42, 32), (52, 57), (58, 53)])
def test_an_obstacle_sends_on_or_back_only_the_horse_that_stops_on_it(field, end):
    match = race(field - 2, field - 2)
    throws(match, 2, 3)
    assert match.scores == (end, field + 1)


def test_a_horse_sent_back_to_the_start_needs_no_new_start_throw():
    match = played("horse-race")
    throws(match, 1, 1, 5, 1, 4)
    assert match.scores == (4, 0)


def test_a_fallen_horse_waits_until_none_is_behind_and_then_misses_nothing():
    match = race(30, 26)
    assert throws(match, 1, 2, 2, 2, 1) == [1, 2, 2, 2, 1]


def test_a_horse_that_falls_last_misses_one_throw():
    assert throws(race(30, 33), 1, 1, 1, 1, 1) == [1, 2, 2, 1, 2]


def test_a_horse_on_the_same_field_is_not_behind():
    assert throws(race(30, 29), 1, 2, 1, 1, 1) == [1, 2, 1, 1, 2]


def test_a_horse_that_has_not_started_is_behind():
    match = played("horse-race")
    assert throws(match, 1, 1, 6, 1, 6, 1, 6, 1, 4, 1, 1, 1)[-4:] == [1, 2, 2, 2]
    assert match.scores == (31, 0)


@pytest.mark.parametrize("face", [3, 6])
def test_the_finish_is_60_reached_or_passed(face):
    match = race(57, 59)
    throws(match, face)
    assert (match.actor, match.winners, match.scores) == (None, (0,), (60, 59))


@pytest.mark.parametrize(("players", "seats"), [(2, [0, 1, 0, 1]), (3, [0, 1, 2, 0])])
def test_lanes_are_dealt_out_in_turn_with_one_throw_each(players, seats):
    match = played("horse-race", players=players, horses=2)
    turns = []
    for lane in (1, 2, 3, 4):
        turns.append(match.turn)
        match.play(f"roll {lane}")
        match.play("move 0")
    assert turns == seats


def test_a_second_horse_wins_for_its_seat():
    match = race(1, 20, 59, 3, players=2, horses=2)
    throws(match, 1, 1, 1)
    assert (match.winners, match.scores) == ((0,), (60, 21))


def test_every_player_and_then_every_onlooker_bets_before_the_race():
    match, actors = played("horse-race", tote=True, onlookers=8), []
    assert match.legal() == [f"bet {lane} {stake}" for lane in "12" for stake in "12345"]
    assert refusal(match, "bet 3 1") == "First stake from 1 to 5 on a horse from 1 to 2"
    for _ in range(10):
        actors.append(match.actor)
        match.play("bet 2 3")
    assert [*actors, match.actor] == [0, 1, *[truhla.TABLE] * 8, truhla.CHANCE]
    assert match.state.tote.pool == 30


def test_nobody_stakes_more_than_they_hold():
    assert played("horse-race", tote=True, chips=1).legal() == ["bet 1 1", "bet 2 1"]


def test_the_winners_backers_share_the_pool_in_proportion_rounded_down():
    match = race(59, 1, bets=["bet 2 5", "bet 1 2", "bet 1 1"], onlookers=1)
    throws(match, 1)
    assert (match.state.tote.purses, match.state.tote.pool) == ((25, 33, 31), 1)
    assert match.winners == (0,)


def test_if_nobody_backed_the_winner_the_stakes_return():
    match = race(59, 1, bets=["bet 2 5", "bet 2 2"])
    throws(match, 1)
    assert (match.state.tote.purses, match.state.tote.pool) == ((30, 30), 0)


def test_whoever_starts_may_run_three_horses_and_throws_for_each():
    match = played("horse-race", players=2, horses=3, start_throw=False)
    throwers = []
    for face in (1, 2, 3, 4):
        throwers.append(match.turn)
        match.play(f"roll {face}")
        match.play("move 0")
    assert (throwers, match.scores) == ([0, 1, 0, 0], (4, 2))


def test_three_horses_never_leave_another_rider_without_one():
    riders = [played("horse-race", players=it, horses=3).game.riders for it in (3, 4)]
    assert riders == [[0, 1, 2, 0], [0, 1, 2, 3]]
