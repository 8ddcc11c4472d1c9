from random import Random

import pytest

import truhla
from support.card_table import go, shuffle
from support.playing import arranged, played, random_steps, refusal
from truhla.games.cards.rules.mau_mau import MOST_REFILLS
from truhla.games.cards.rules.pack import PACK, in_order
from truhla.games.cards.rules.shedding import Deal, Phase

PRSI_SWITCHES = dict.fromkeys(
    ("play_on", "first_card_acts", "red_seven_returns", "green_king"), True
)


def table(preset, pile, *hands, stock=None, **options):
    """Seat 0 is to play. Unless a stock is given, it is the rest of the pack, from 7h up."""
    match = played("mau-mau", players=len(hands), preset=preset, **options)
    held = tuple(in_order(hand.split()) for hand in hands)
    rest = [card for card in PACK if card not in " ".join((pile, *hands)).split()]
    cards = tuple(rest if stock is None else stock.split())
    deal = Deal(held, cards, match.state.chips, tuple(pile.split()), phase=Phase.PLAY, number=1)
    return arranged(match, deal)


def sizes(match):
    return [len(hand) for hand in match.state.hands]


def test_five_cards_are_dealt_one_at_a_time_and_one_is_turned_up():
    match = played("mau-mau", shuffle("7h 7s 8h 8s 9h 9s 10h 10s Jh Js Ac Kd"))
    assert match.state.hands == (("7h", "8h", "9h", "10h", "Jh"), ("7s", "8s", "9s", "10s", "Js"))
    assert (match.state.pile, match.state.stock[0], match.actor) == (("Ac",), "Kd", 0)
    assert match.scores == (60, 60)


def test_the_next_seat_leads_the_next_deal_and_gets_its_first_card():
    match = go(table("book", "9h", "Kh", "7s", "8s"), "play Kh", shuffle("Ac"))
    assert match.actor == 1
    assert "Ac" in match.state.hands[1]


def test_a_card_must_match_and_a_matching_card_must_be_played():
    match = table("book", "9h", "Kh 9s 10d Jc", "7s")
    assert match.legal() == ["play 9s", "play Kh"]
    assert "suit or the rank" in refusal(match, "play 10d")
    assert "must play" in refusal(match, "draw")
    assert "none of your cards matches" in refusal(match, "play Jc")
    assert "do not hold" in refusal(match, "play Ah")
    assert "cannot pass" in refusal(match, "pass")
    assert "changes the suit" in refusal(match, "suit h")


def test_a_matching_jack_need_not_be_played_but_bars_other_jacks():
    assert table("book", "9h", "Jh Jc 7s", "8s").legal() == ["draw", "play Jh"]


def test_after_a_jack_only_the_named_suit_matches():
    match = go(table("book", "9h", "Jc 7s", "8d 8c Js"), "play Jc")
    assert (match.actor, match.legal()) == (0, ["suit c", "suit d", "suit h", "suit s"])
    assert "suit first" in refusal(match, "draw")
    assert go(match, "suit d").legal() == ["play 8d"]
    assert "named" in refusal(match, "play 8c")


def test_by_the_book_a_seat_without_the_named_suit_may_play_a_jack():
    match = go(table("book", "9h", "Jc 7s", "8c Js"), "play Jc", "suit d")
    assert match.legal() == ["draw", "play Js"]


@pytest.mark.parametrize("preset", ["book", "german"])
def test_a_jack_turned_up_is_an_ordinary_card(preset):
    assert {"play 7h", "play Js"} <= set(table(preset, "Jh", "7h Js 8d", "8c").legal())


def test_a_drawn_card_may_be_played_at_once_or_kept():
    match = go(table("german", "9h", "Kh 7s", "8c", stock="Ah Ad"), "draw")
    assert match.legal() == ["pass", "play Ah"]
    assert "card that you drew" in refusal(match, "play Kh")
    assert "only one" in refusal(match, "draw")
    assert go(match, "pass", "draw").legal() == ["pass"]


def test_the_others_pay_the_value_of_their_hands_and_jacks_are_free():
    match = go(table("book", "9h", "Kh", "As Ks Qs Js", "10d 9d 8d 7d"), "play Kh")
    assert match.scores == (112, 42, 26)
    assert match.actor == truhla.CHANCE


def test_nobody_pays_more_than_they_have_and_a_seat_with_none_plays_on():
    match = go(table("book", "9h", "Kh", "As", chips=5), "play Kh", shuffle(""))
    assert (match.scores, match.actor) == ((10, 0), 1)


def test_a_last_jack_names_no_suit_and_the_most_chips_win():
    match = go(table("book", "9h", "Jc", "As", rounds=1), "play Jc")
    assert (match.actor, match.winners) == (None, (0,))


def test_an_empty_stock_is_refilled_only_when_a_card_is_needed():
    match = go(table("book", "7d 8d 9h", "7s", "8c", stock="Ac"), "draw", "pass")
    assert match.actor == 1
    assert go(match, "draw").secret
    go(match, "shuffle 8d 7d")
    assert (match.state.pile, match.state.stock, match.state.drawn) == (("9h",), ("7d",), "8d")


@pytest.mark.parametrize(("other", "scores"), [("Ac", (71, 49)), ("7c", (60, 60))])
def test_when_nobody_can_play_or_draw_the_lowest_hand_is_paid_unless_tied(other, scores):
    match = table("book", "9h", "7s", other, stock="")
    assert "nothing left" in refusal(match, "draw")
    assert go(match, "pass", "pass").scores == scores
    assert match.actor == truhla.CHANCE


def test_the_stock_is_not_refilled_for_ever():
    match = table("german", "8d 9h", "7s", "Ac", stock="")
    assert arranged(match, match.state._replace(refills=MOST_REFILLS)).legal() == ["pass"]


def test_sevens_and_eights_are_ordinary_by_the_book():
    match = go(table("book", "9h", "7h Ks", "8h Kd"), "play 7h", "play 8h")
    assert (match.actor, sizes(match)) == (0, [1, 1])


@pytest.mark.parametrize("preset", ["german", "prsi"])
def test_sevens_add_up_and_are_spent_once_drawn_for(preset):
    match = go(table(preset, "9h", "7h Ks 8d", "7s Kd", "As Js Qs"), "play 7h", "play 7s")
    assert match.legal() == ["draw"]
    assert refusal(match, "play Js") == "Only a seven answers a seven; otherwise you draw 4"
    go(match, "draw")
    assert (match.actor, sizes(match), match.legal()) == (0, [2, 1, 7], ["draw", "play Ks"])


def test_a_penalty_runs_on_through_a_refill_and_takes_what_there_is():
    match = table("german", "9h", "7h 7d Ks", "7s Kd", stock="Ac")
    go(match, "play 7h", "play 7s", "play 7d", "draw", "shuffle 7s 9h 7h")
    assert (match.actor, sizes(match), match.state.penalty) == (0, [1, 5], 0)


def test_a_last_seven_makes_nobody_draw():
    assert go(table("german", "9h", "7h", "Ks"), "play 7h").scores == (64, 56)


def test_an_eight_skips_the_next_seat():
    assert go(table("german", "9h", "8h Ks", "8s", "Kd"), "play 8h").actor == 2
    assert go(table("german", "9h", "8h Ks", "8s"), "play 8h").actor == 0


def test_a_german_jack_goes_on_anything_but_a_jack():
    match = go(table("german", "9h", "Kh Jc", "Jd 8d"), "play Jc", "suit d")
    assert match.legal() == ["draw", "play 8d"]
    assert "just been changed" in refusal(match, "play Jd")


def test_in_prsi_drawing_ends_the_turn():
    assert go(table("prsi", "9h", "Kh", "8c", stock="Ah"), "draw").actor == 1


def test_an_ace_stops_a_seat_unless_it_answers_with_an_ace():
    match = go(table("prsi", "9h", "Ah Ks", "As Qh", "Qs 8s"), "play Ah")
    assert match.legal() == ["pass", "play As"]
    assert "Only an ace" in refusal(match, "play Qh")
    assert "do not draw" in refusal(match, "draw")
    assert go(match, "play As").legal() == ["pass"]
    assert go(match, "pass").legal() == ["draw", "play Ks"]


def test_the_svrsek_goes_on_anything_and_jacks_and_eights_are_ordinary():
    match = go(table("prsi", "9h", "Qc 8d Jd 9c", "Qs Js Kd 7c"), "play Qc", "suit h")
    assert match.legal() == ["draw", "play Qs"]
    go(match, "play Qs", "suit d", "play 8d", "play Kd", "play Jd")
    assert (match.actor, match.legal()) == (1, ["draw", "play Js"])


def test_the_first_out_wins_prsi():
    match = go(table("prsi", "9h", "Qc", "7s", "8s"), "play Qc")
    assert (match.actor, match.winners, match.scores) == (None, (0,), (1, 0, 0))


def test_the_others_may_play_on_for_places():
    match = table("prsi", "9h", "Qc", "7s Kd", "8s", play_on=True)
    go(match, "play Qc", "suit s", "play 7s", "draw")
    assert (match.actor, match.winners) == (1, ())
    while match.actor is not None:
        match.play(truhla.choose(match))
    assert (match.winners, sorted(match.scores)) == ((0,), [0, 1, 2])


@pytest.mark.parametrize(
    ("card", "penalty", "stop"), [("7c", 2, False), ("Ac", 0, True), ("Ks", 5, False)]
)
def test_the_first_card_acts_only_by_house_rule(card, penalty, stop):
    cards = shuffle(f"8h 9h 10h Jh 8d 9d 10d Jd {card}")
    plain = played("mau-mau", cards, preset="prsi", green_king=True)
    acting = played("mau-mau", cards, preset="prsi", green_king=True, first_card_acts=True)
    assert (sizes(plain), plain.state.penalty, plain.state.stop) == ([4, 4], 0, False)
    assert (acting.state.penalty, acting.state.stop) == (penalty, stop)


def test_the_red_seven_brings_back_a_seat_that_has_just_gone_out():
    match = table("prsi", "9h", "Kh", "8h 8s", "7h 9c", red_seven_returns=True)
    go(match, "play Kh", "play 8h", "play 7h")
    assert (match.actor, match.legal()) == (0, ["draw"])
    assert sizes(go(match, "draw")) == [2, 1, 1]


def test_no_other_seven_brings_a_seat_back():
    match = table("prsi", "9s", "Ks", "7s", red_seven_returns=True)
    assert go(match, "play Ks", "play 7s").winners == (0,)


def test_a_red_seven_that_another_seat_drew_for_brings_nobody_back():
    match = table("prsi", "9h", "Kh", "7h 8s", "9c", red_seven_returns=True)
    assert go(match, "play Kh", "play 7h", "draw").winners == (0,)


def test_the_green_king_makes_the_next_seat_draw_five():
    assert go(table("prsi", "9s", "Ks 8d", "7s Qh"), "play Ks").state.penalty == 0
    match = go(table("prsi", "9s", "Ks 8d", "7s Qh", green_king=True), "play Ks")
    assert "king of leaves" in refusal(match, "play 7s")
    assert sizes(go(match, "draw")) == [1, 7]


def test_drawing_and_opening_the_hands_cannot_be_undone():
    match = table("german", "9h", "Kh", "8c")
    assert match.game.reveals(match.state, "draw")
    assert match.game.reveals(match.state, "play Kh")
    match = table("german", "9h", "Kh 7s", "8c")
    assert not match.game.reveals(match.state, "play Kh")


def test_a_view_is_the_same_when_hidden_cards_change_places():
    one = played("mau-mau", shuffle("7h 7s 8h 8s 9h 9s 10h 10s Qh Qs Kh Kd"), "play Qh", "play Qs")
    other = played(
        "mau-mau", shuffle("8h Ad 7h 8s 9h 9s 10h 10s Qh Qs Kh Kd"), "play Qh", "play Qs"
    )
    go(one, "draw")
    go(other, "draw")
    assert one.view(0) == other.view(0)
    assert one.view(None) == other.view(None)
    assert one.view(1) != other.view(1)


def test_a_seat_that_drew_by_the_book_is_not_imagined_to_have_held_a_match():
    match = played("mau-mau", shuffle("7h 7s 8h 8s 9h 9s 10h 10s Qh Qs Kh Kd"), "play 9h")
    go(match, "play 9s", "draw", "pass")
    for seed in range(40):
        hand = match.game.imagine(match.view(1), Random(seed)).hands[0]
        assert sum(card[-1] == "s" or card[0] == "9" for card in hand if card != "Js") <= 1


def test_a_refilled_stock_is_imagined_from_the_cards_that_went_into_it():
    match = played("mau-mau", preset="prsi")
    match.play(shuffle("7d 7c 8d 8c 9h 10h Jh Kh 8h"))
    go(match, "play 9h", "play 10h", "play Jh", "play Kh", *["draw"] * 24)
    match.throw()
    imagined = match.game.imagine(match.view(match.turn), Random(1))
    assert len(imagined.stock) == 3
    assert len({"8h", "9h", "10h", "Jh"}.difference(imagined.stock)) == 1


@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.parametrize(
    ("preset", "options"), [("book", {}), ("german", {"rounds": 1}), ("prsi", PRSI_SWITCHES)]
)
def test_cards_and_chips_are_conserved_in_truth_and_in_imagination(preset, options, players):
    match, random = truhla.Match("mau-mau", players, preset, options, seed=5), Random(0)
    game, chips = match.game, sum(match.state.chips)
    for _ in random_steps(match):
        if match.length > 200 and match.length % 20:  # random play can take thousands of actions
            continue
        view = match.view(random.choice([None, *range(players)]))
        imagined = game.imagine(view, random)
        assert game.view(imagined, view.seat) == view.state
        for deal in (match.state, imagined):
            assert in_order(sum(deal.hands, deal.stock + deal.pile)) == PACK
            assert sum(deal.chips) == chips
