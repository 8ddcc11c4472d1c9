from fractions import Fraction

import pytest

from support.advising import odds, outlook, reason, weighed
from support.battles import battle
from support.playing import arranged, played
from truhla.coach.racing import chances_to_finish_first
from truhla.games.track.rules.running import Runner


def ludo(own, enemy, die=0, **options):
    match = played("ludo", pawns=2, **options)
    return arranged(match, match.state._replace(pawns=(own, enemy), tries=1, die=die))


@pytest.mark.parametrize(
    ("own", "enemy", "die", "action", "why"),
    [
        ((12, 25), (35, -1), 3, "move 12", "Sends home a pawn that has come 35 spaces"),
        ((38, 8), (15, 43), 4, "move 38", "Brings a pawn into the goal, where it is safe for good"),
        ((-1, 8), (15, 43), 6, "enter", "Brings another pawn into play"),
        ((1, 8), (42, 43), 3, "move 1", "Stops on a star, where nobody can send it home"),
        ((4, 8), (42, 43), 3, "move 8", "Leaves the other pawn safe on its star"),
        (
            (33, 1),
            (8, 43),
            1,
            "move 33",
            "Runs from danger: the risk falls from about 17% to 0%",
        ),
    ],
)
def test_ludo_says_what_a_move_does(own, enemy, die, action, why):
    assert reason(ludo(own, enemy, die), action) == why


def test_three_tries_for_a_six():
    assert odds(played("ludo")) == {
        "A six to start": Fraction(1, 6),
        "A six": Fraction(91, 216),
    }


def test_a_pawn_on_a_star_counts_as_prey_only_where_stars_do_not_protect():
    assert odds(ludo((11, 43), (34, 35)))["A capture"] == Fraction(1, 6)
    assert odds(ludo((11, 43), (34, 35), stars=False))["A capture"] == Fraction(2, 6)


def test_passing_up_a_capture_near_the_end_is_a_real_mistake():
    worths = weighed(ludo((12, 25), (35, 43), die=3))
    assert worths["move 12"] > worths["move 25"] + 0.3


def test_a_throw_in_hand_is_worth_its_best_use():
    match = ludo((12, 25), (35, 43), die=3)
    assert outlook(match)[0] == max(weighed(match).values())


def test_partners_share_their_outlook():
    match = played("ludo-teams", "roll 6", "enter")
    first, second, third, fourth = outlook(match)
    assert first == third > second == fourth == pytest.approx(1 - first)


def test_knife_fight_counts_each_distance_once():
    assert odds(battle([10, 16], [13, 30]))["A hit"] == Fraction(1, 6)
    assert odds(battle([10, 11], [13, 30]))["A hit"] == Fraction(2, 6)


def test_knife_fight_tells_a_prisoner_from_a_march():
    match = battle([8, 12], [11, 30], die=2)
    assert reason(match, "move 8 10") == "Surrounds an enemy, who changes sides"
    assert max(weighed(match).items(), key=lambda it: it[1])[0] == "move 8 10"


def test_the_first_of_two_to_toss_heads_wins_two_in_three():
    heads = [1 - 0.5**tosses for tosses in range(1, 40)]
    assert chances_to_finish_first([heads, heads]) == pytest.approx([2 / 3, 1 / 3])


def test_a_horse_near_the_post_may_finish_or_refuse():
    match = played("horse-race", start_throw=False)
    arranged(match, match.state._replace(horses=(Runner(0, 56), Runner(1, 59))))
    assert odds(match) == {"The finish": Fraction(1, 2), "Sent back": Fraction(1, 6)}
    assert outlook(match) == pytest.approx([0.5, 0.5])


def test_the_wedding_names_forfeits_only_where_they_are_played():
    assert odds(played("bird-wedding", "roll 6", "move 1", "roll 1", "move 1")) == {
        "A forfeit": Fraction(1, 6)
    }
    assert not odds(played("bird-wedding", "roll 6", "move 1", "roll 1", "move 1", forfeits=False))
