from fractions import Fraction

import pytest

from support.advising import odds, outlook, reason, weighed
from support.card_table import dealing, shuffle
from support.playing import played


def prsi():
    return played("mau-mau", shuffle("7h 8s 9h 9s Qd 10s Kh Ks 10h"), preset="prsi")


@pytest.mark.parametrize(
    ("card", "why"),
    [
        ("7h", "Threatens the next player with 2 cards"),
        ("Qd", "Lets you name the suit that you need"),
        ("9h", "You hold 2 more cards of this suit to follow it"),
    ],
)
def test_prsi_says_what_a_card_does(card, why):
    assert reason(prsi(), f"play {card}") == why


def test_prsi_counts_the_changing_card_among_those_of_its_suit():
    match = played("mau-mau", shuffle("7h 8s 9h 9s Qh 10s Kh Ks 10h"), preset="prsi")
    assert reason(match, "play 9h") == "You hold 3 more cards of this suit to follow it"


def test_drawing_with_a_good_hand_is_weighed_as_worse():
    worths = weighed(prsi(), nodes=20_000)
    assert worths["draw"] < worths["play 9h"] - 0.03


def test_the_weighing_is_blind_to_the_other_hand():
    other = played("mau-mau", shuffle("7h 7s 9h Ah Qd Qs Kh 7c 10h"), preset="prsi")
    assert weighed(other) == weighed(prsi())


def test_a_penalty_changes_who_is_ahead():
    match = prsi()
    before = outlook(match)[0]
    match.play("play 7h")
    assert outlook(match)[0] > before + 0.1


def test_a_trump_is_told_from_a_discard():
    hands = (
        "7s 8s 9s 10s Js Qs Ks As",
        "7h 8h 7d 8d 9d 10d Jd Qd",
        "9h 10h Jh Qh Kh Ah Kd Ad",
        "7c 8c 9c 10c Jc Qc Kc Ac",
    )
    match = played("ace-ten-of-hearts", dealing(*hands), "play As")
    assert reason(match, "play 7h") == "Trumps the trick"
    assert reason(match, "play 7d") == "Keeps the trump for later"
    assert outlook(match)[2] > 0.3


def test_a_card_that_was_shown_is_sure_and_its_colour_is_a_waste():
    match = played("colour-or-rank", shuffle("7h Ks"), "guess 1 A", "guess 1 A")
    assert reason(match, "guess 1 K") == "This card has been shown before: a sure 4 chips"
    assert reason(match, "guess 2 K") == "The chance is 10%, and even a miss shows you the card"
    worths = weighed(match)
    assert worths["guess 1 K"] > worths["guess 2 A"] > worths["guess 1 black"]


def test_drawing_on_twenty_is_a_real_mistake():
    match = played("seventeen-and-four", "stake 5", shuffle("10h 7s 10d"))
    assert reason(match, "draw") == "No card can take you over 21"
    match.play("draw")
    worths = weighed(match)
    assert worths["stop"] > worths["draw"] + 0.2


def test_a_seven_is_the_easiest_card_to_throw():
    assert odds(played("card-dice", shuffle("7h")))["The card is yours"] == Fraction(1, 6)
    assert odds(played("card-dice", shuffle("Jh")))["The card is yours"] == Fraction(1, 36)
