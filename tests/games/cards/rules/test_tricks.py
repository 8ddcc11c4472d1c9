from random import Random

import pytest

import truhla
from support.card_table import dealing, go, plays
from support.playing import arranged, played, refusal
from truhla.games.cards.rules.tricks import Trick, Tricks

RANKS = ("7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = {suit: " ".join(rank + suit for rank in RANKS) for suit in "hsdc"}
MIXED = (
    "7s 10s 7h Ah 7d 8d 7c 8c",
    "8s Ks 8h 10h 9d 10d 9c 10c",
    "9s Js Qs As 9h Jh Jd Qd",
    "Qh Kh Kd Ad Jc Qc Kc Ac",
)


def one_trick(game, cards, takers=(), number=1, pot=0, scores=None, earlier=(), **options):
    """The last trick of a deal, led by seat 0, after tricks that those seats took."""
    hands = tuple((card,) for card in cards.split())
    match = played(game, players=len(hands), **options)
    taken = (*earlier, *(Trick(0, (), taker) for taker in takers))
    arranged(match, Tricks(hands, scores or match.scores, taken=taken, number=number, pot=pot))
    return go(match, *plays(cards))


@pytest.mark.parametrize("game", ["last-trick", "ace-ten-of-hearts"])
def test_suit_must_be_followed_and_a_void_may_play_anything(game):
    match = played(game, dealing(*MIXED), "play 7s", players=4)
    assert match.legal() == ["play 8s", "play Ks"]
    assert refusal(match, "play 8h") == "You must follow suit"
    assert refusal(match, "play As") == "You do not hold that card"
    assert len(go(match, "play 8s", "play 9s").legal()) == 8


@pytest.mark.parametrize(
    ("game", "cards", "taker"),
    [
        ("last-trick", "10s 8s Js Kh", 2),
        ("last-trick", "10s Ks Qs Ad", 1),
        ("last-trick", "10s Ks As Ac", 2),
        ("ace-ten-of-hearts", "10s Ks Qs Ad", 0),
        ("ace-ten-of-hearts", "10s Ks As Ac", 2),
        ("ace-ten-of-hearts", "10s Ks As Qh", 3),
        ("ace-ten-of-hearts", "7h 10h Jh Kh", 1),
    ],
)
def test_the_best_card_takes_the_trick_and_leads(game, cards, taker):
    assert played(game, dealing(*MIXED), *plays(cards), players=4).actor == taker


def test_three_players_leave_out_the_sevens_and_eights():
    match = truhla.Match("last-trick", 3, seed=1)
    assert {card[:-1] for card in match.throw().split()[1:]} == {"9", "10", "J", "Q", "K", "A"}
    assert ([len(hand) for hand in match.state.hands], match.scores) == ([8, 8, 8], (5, 5, 5))


def test_the_last_trick_costs_a_chip_and_the_lead_passes_left():
    match = one_trick("last-trick", "9s Ks Ah 7s", takers=[1] * 6 + [0])
    assert (match.scores, match.state.pot, match.actor) == ((5, 4, 5, 5), 1, truhla.CHANCE)
    match.play(dealing(*SUITS.values()))
    assert (match.actor, match.state.hands[1][0]) == (1, "7h")


@pytest.mark.parametrize(("pot", "chips", "left"), [(3, 7, 1), (1, 6, 0), (0, 5, 0)])
def test_all_eight_tricks_earn_two_as_far_as_the_pot_can_pay(pot, chips, left):
    match = one_trick("last-trick", "As Ks Ah", takers=[0] * 7, pot=pot)
    assert (match.scores, match.state.pot) == ((chips, 5, 5), left)


def test_last_trick_ends_when_a_seat_has_no_chips():
    match = one_trick("last-trick", "As Ks Ah", takers=[1] * 7, scores=(1, 3, 3))
    assert (match.actor, match.winners) == (None, (1, 2))


@pytest.mark.parametrize(("number", "actor"), [(39, truhla.CHANCE), (40, None)])
def test_last_trick_ends_after_forty_deals(number, actor):
    assert one_trick("last-trick", "As Ks Ah", takers=[1] * 7, number=number).actor == actor


@pytest.mark.parametrize(
    ("last", "scores"),
    [("Ks 7s 8s 9s", (1, -1, 1, -1)), ("Qs 7s 8s 9s", (-1, 1, -1, 1))],
    ids=["61", "60"],
)
def test_the_ace_and_the_ten_need_sixty_one(last, scores):
    earlier = (Trick(0, ("Ah", "Kh", "10h", "7h"), 0), Trick(0, ("Ad", "10d", "Ac", "9d"), 2))
    assert one_trick("ace-ten-of-hearts", last, earlier=earlier).scores == scores


def test_a_soloist_loses_three():
    earlier = (Trick(1, ("Ah", "Kh", "9h", "7h"), 1), Trick(1, ("10h", "8h", "Jh", "Qh"), 1))
    assert one_trick("ace-ten-of-hearts", "As 7s 8s 9s", earlier=earlier).scores == (1, -3, 1, 1)


def test_a_soloist_wins_three_but_only_when_all_eight_tricks_are_played():
    match = played("ace-ten-of-hearts", dealing(*SUITS.values()), rounds=1)
    for rank in reversed(RANKS):
        assert match.scores == (0, 0, 0, 0)
        go(match, *(f"play {rank}{suit}" for suit in SUITS))
    assert (match.scores, match.winners) == ((3, -1, -1, -1), (0,))


def test_four_deals_are_played_each_led_by_the_next_seat():
    match, leaders = truhla.Match("ace-ten-of-hearts", seed=1), []
    while match.actor is not None:
        match.throw()
        leaders.append(match.actor)
        for _ in range(32):
            match.play(match.legal()[0])
    assert leaders == [0, 1, 2, 3]


@pytest.mark.parametrize(
    ("end", "winners"), [("resign 0", (1, 2, 3)), ("take standings", (0, 1, 2, 3))]
)
def test_an_early_end_does_not_tell_the_partners(end, winners):
    match = played("ace-ten-of-hearts", dealing(*MIXED), *plays("10s Ks Qs Ad"), end)
    assert match.winners == winners


def test_a_seat_that_did_not_follow_is_never_imagined_with_that_suit():
    match = played("last-trick", dealing(*MIXED), *plays("10s Ks Qs Ad"), players=4)
    random, view = Random(1), match.view(1)
    imagined = {card for _ in range(60) for card in match.game.imagine(view, random).hands[3]}
    assert {card[-1] for card in imagined} == {"h", "d", "c"}
