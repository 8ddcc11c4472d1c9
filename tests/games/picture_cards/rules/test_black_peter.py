import truhla
from support.playing import arranged, played, refusal
from truhla.games.picture_cards.rules.black_peter import PACK, Fans


def holding(*hands):
    state = Fans(tuple(tuple(it.split()) for it in hands), ((),) * len(hands))
    return arranged(played("black-peter", players=len(hands)), state)


def draw(match, *cards):
    for card in cards:
        match.play("draw")
        match.play(f"take {card}")
    return match


def test_the_pairs_of_the_deal_are_laid_down_at_once():
    # In the pack's order twins lie fifteen apart, so each of three players gets both.
    match = played("black-peter", " ".join(["shuffle", *PACK]), players=3)
    assert [len(it) for it in match.state.pairs] == [5, 5, 5]
    assert (match.actor, match.winners) == (None, (1, 2))


def test_chance_picks_in_secret_from_the_previous_seat_that_has_cards():
    match = holding("fox owl", "fox owl peter", "")
    assert "unseen" in refusal(match, "take fox")
    match.play("draw")
    assert (match.actor, match.secret) == (truhla.CHANCE, True)
    assert match.legal() == ["take fox", "take owl", "take peter"]
    assert refusal(match, "take dog")


def test_only_the_two_concerned_see_the_card():
    match = draw(holding("fox", "fox owl", "owl peter"), "peter")
    assert [match.observe(it)["events"][-1]["card"] for it in range(3)] == ["peter", "?", "peter"]


def test_a_seat_without_cards_is_passed_over():
    match = draw(holding("fox owl", "fox", "owl peter"), "peter", "fox")
    assert (match.scores, match.actor, match.state.giver) == ((2, 0, 1), 2, 0)


def test_whoever_is_left_with_peter_loses_and_all_others_win():
    match = draw(holding("fox", "", "fox peter"), "peter", "fox")
    assert (match.actor, match.winners) == (None, (1, 2))
