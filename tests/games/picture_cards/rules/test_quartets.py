from random import Random

from support.playing import arranged, played, random_steps, refusal
from truhla.games.picture_cards.rules.quartet_clues import Clues
from truhla.games.picture_cards.rules.quartets import PACK, Hands


def holding(*hands, stock="", **more):
    cards = tuple(tuple(it.split()) for it in hands)
    state = Hands(cards, ((),) * len(hands), tuple(stock.split()), **more)
    return arranged(played("quartets", players=len(hands)), state)


def test_all_are_dealt_but_two_players_get_eight_each():
    shuffle = " ".join(["shuffle", *PACK])
    two, three = (played("quartets", shuffle, players=it).state for it in (2, 3))
    assert ([*map(len, two.hands)], len(two.stock)) == ([8, 8], 16)
    assert ([*map(len, three.hands)], three.stock) == ([11, 11, 10], ())


def test_a_set_that_is_dealt_is_laid_down_at_once():
    top = ["1a", "2a", "1b", "2b", "1c", "2c", "1d", "3a"]
    match = played("quartets", " ".join(["shuffle", *top, *(it for it in PACK if it not in top)]))
    assert match.scores == (1, 0)


def test_one_asks_only_for_what_a_begun_set_lacks():
    match = holding("1a 1b 1c", "1d 2a", "")
    assert match.legal() == ["ask 1 1d"]
    assert "of which you hold a card" in refusal(match, "ask 1 2a")
    assert "already" in refusal(match, "ask 1 1a")
    assert "who has cards" in refusal(match, "ask 2 1d")


def test_a_card_that_is_given_earns_another_question_and_a_miss_passes_to_the_asked():
    match = holding("1a", "1b 2a", "1c 2b")
    match.play("ask 1 1b")
    assert (match.state.hands[0], match.actor) == (("1a", "1b"), 0)
    match.play("ask 2 1d")
    assert match.actor == 2


def test_a_miss_draws_a_card_which_may_fill_a_set_and_then_the_empty_hand_draws_again():
    match = holding("1a 1b 1c", "2a", stock="1d 2b 2c")
    match.play("ask 1 1d")
    assert (match.scores, match.state.hands[0], match.actor) == ((1, 0), ("2b",), 1)


def test_whoever_gives_away_a_last_card_draws_at_once():
    match = holding("1a", "1b", stock="2a 2b")
    match.play("ask 1 1b")
    assert (match.state.hands[1], match.actor) == (("2a",), 0)


def test_an_asker_who_goes_out_passes_to_the_next_seat_with_cards():
    match = holding("1a 1b 1c", "1d", "2a 2b", "2c 2d")
    match.play("ask 1 1d")
    assert (match.scores, match.actor) == ((1, 0, 0, 0), 2)


def test_it_ends_after_a_thousand_questions():
    match = holding("1a", "1b", "1c 1d", questions=999)
    match.play("ask 1 1c")
    assert match.actor is None


def test_the_clues_are_true_and_imagined_hands_fit_them():
    for players in (2, 4):
        for match in random_steps(played("quartets", players=players)):
            view = match.view(match.turn)
            clues = Clues(view.events)
            for state in (match.state, match.game.imagine(view, Random(1))):
                held = ((seat, it) for seat, hand in enumerate(state.hands) for it in hand)
                assert all(clues.allows(*it) for it in held)
