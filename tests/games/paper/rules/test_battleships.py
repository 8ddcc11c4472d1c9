from random import Random

import pytest

import truhla
from support.playing import played, random_steps, refusal
from truhla.games.paper.rules.fleets import berths, free_berths

FLEET = [f"place {it}" for it in ("a1-a3", "c1-d1", "g6-g7", "e4", "a7")]


def battle(*shots, **options):
    shots = (f"fire {it}" for it in shots)
    return played("battleships", *FLEET, *FLEET, *shots, preset="quick", **options)


def test_each_seat_hides_its_whole_fleet_longest_first():
    match = played("battleships")
    assert len(match.legal()) == 140
    assert {"place a1-a4", "place g10-j10"} < set(match.legal())
    assert "length of 4, like a1-a4" in refusal(match, "place j9")
    assert "hidden first" in refusal(match, "fire a1")
    lengths = []
    for _ in range(20):
        lengths.append((match.actor, len(match.legal()[0].split("-"))))
        match.play(match.legal()[0])
    assert lengths == [(seat, 2 if nth < 6 else 1) for seat in (0, 1) for nth in range(10)]
    assert (match.actor, len(match.legal())) == (0, 100)


@pytest.mark.parametrize("berth", ["b1-d1", "b5-d5", "a5-a7", "a2-c2"])
def test_ships_do_not_touch_even_at_a_corner(berth):
    assert "must not touch" in refusal(played("battleships", "place a1-a4"), f"place {berth}")


def test_no_placing_on_the_large_sea_reaches_a_dead_end():
    """For each ship there are more berths, far apart, than all earlier ships together can bar."""
    game = played("battleships").game
    grid, columns = game.grid, {4: "a", 3: "ah", 2: "aei", 1: "adgj"}
    for nth, length in enumerate(game.fleet):
        starts = [f"{column}{row}" for column in columns[length] for row in (1, 4, 7, 10)]
        apart = [(2**length - 1) * grid.named(it) for it in starts]
        barred = sum(
            max(sum(bool(grid.around(ship) & it) for it in apart) for ship in ships.values())
            for ships in (berths(grid, it) for it in game.fleet[:nth])
        )
        assert barred < len(apart)


def test_no_placing_on_the_small_sea_reaches_a_dead_end():
    grid = played("battleships", preset="quick").game.grid
    for three in free_berths(grid, 3, []):
        twos = free_berths(grid, 2, [three])
        assert twos
        assert all(free_berths(grid, 2, [three, it]) for it in twos)
    assert 5 * 3 + 2 * 4 * 3 + 3 * 3 < 7 * 7, "four ships and their surroundings leave a square"


def test_water_passes_the_turn_and_a_hit_keeps_it():
    assert battle("b5").actor == 1
    assert battle("a1").actor == 0
    assert battle("a1", again_after_hit=False).actor == 1


def test_the_squares_round_a_sunk_ship_are_water():
    match = battle("c1", "d1")
    sea = match.observe(0)["table"]["seas"][1]
    assert sea["ships"] == ["?", "c1-d1", "?", "?", "?"]
    assert sorted(sea["water"]) == ["b1", "b2", "c2", "d2", "e1", "e2"]
    assert (match.scores, len(match.legal())) == ((1, 0), 49 - 8)
    assert "only water" in refusal(match, "fire e2")
    assert "already" in refusal(match, "fire c1")


def test_sinking_all_wins_and_shows_the_other_fleet():
    match = battle("a1", "a2", "a3", "c1", "d1", "g6", "g7", "e4")
    assert match.observe(1)["table"]["seas"][1]["ships"][-1] == "a7"
    assert match.observe(1)["table"]["seas"][0]["ships"] == ["?"] * 5
    match.play("fire a7")
    assert (match.actor, match.winners, match.scores) == (None, (0,), (5, 0))
    assert "?" not in match.observe(None)["table"]["seas"][0]["ships"]


def test_print_shows_the_shots_and_no_ship_afloat():
    assert str(battle("a1", "e4", "b1")).splitlines()[5:9] == [
        " 4 . . . . . . .     4 . . . ~ # ~ .",
        " 3 . . . . . . .     3 . . . ~ ~ ~ .",
        " 2 . . . . . . .     2 . . . . . . .",
        " 1 . . . . . . .     1 x ~ . . . . .",
    ]


@pytest.mark.parametrize("seed", range(3))
def test_an_imagined_fleet_would_have_given_the_same_answers(seed):
    match, random = truhla.Match("battleships"), Random(seed)
    for _ in random_steps(match, seed):
        if match.length > 20 and not match.length % 25:
            game, view = match.game, match.view(None)
            twin = played("battleships")
            seas = game.notation.table(game.imagine(view, random))["seas"]
            for action in (f"place {it}" for sea in seas for it in sea["ships"]):
                twin.play(action)
            for action in match.history[20:]:
                twin.play(action)
            assert twin.view(None) == view
