import pytest

from support.card_table import dealing, drawn, go, log, plays, shuffle
from support.playing import played
from support.seated import Browser
from truhla import text
from truhla.games.cards.rules.pack import PACK
from truhla.games.cards.scenes.deck.faces import face
from truhla.scenes.taps import Say

DEAL = dealing(
    "7s 10s 7h Ah 7d 8d 7c 8c",
    "8s Ks 8h 10h 9d 10d 9c 10c",
    "9s Js Qs As 9h Jh Jd Qd",
    "Qh Kh Kd Ad Jc Qc Kc Ac",
)


def faces_in(scene):
    arts = {sprite.art.key for sprite in scene.sprites.values()}
    return {card for card in PACK if face(card, False).key in arts}


@pytest.mark.parametrize("game", ["card-dice", "colour-or-rank"])
def test_no_cover_comes_where_nobody_has_a_secret(game):
    browser = Browser.at_table(game, "Eva", "Kuba")
    for _ in range(8):
        browser.step(lambda targets: targets[0])
        assert not browser.find("cover")
    assert browser.match.length > 3


def test_card_dice_says_what_is_needed_and_adds_the_throw():
    match = played("card-dice", shuffle("Qs"), "roll 3 5")
    assert drawn(match).status == "Kuba to play. Throw exactly 3, and the card is yours"
    assert log(match)[-1] == "Eva throws 3 + 5 = 8"


def test_a_shown_card_is_open_only_until_the_next_is_picked_and_the_log_names_none():
    match = played("colour-or-rank", shuffle("7h 9c"), "guess 1 red")
    assert faces_in(drawn(match, 1)) == {"9c"}
    assert not faces_in(drawn(match, 1, draft=("0",)))
    assert faces_in(drawn(go(match, "guess 1 7"))) == {"7h"}
    assert log(match)[1:] == ["Eva guesses wrong", "Kuba guesses right", "Eva pays 4 chips"]


@pytest.mark.parametrize(
    ("german", "labels"),
    [(False, ["červená", "černá"]), (True, ["srdce nebo kule", "zelené nebo žaludy"])],
)
def test_the_colours_are_named_as_the_pack_has_them(german, labels):
    text.speak("cs")
    scene = drawn(played("colour-or-rank", shuffle("")), draft=("3",), german_suits=german)
    assert [scene.targets[key].label for key in ("call-red", "call-black")] == labels
    assert scene.targets["call-red"].does.actions == ("guess 4 red",)


def test_cards_that_follow_suit_are_raised_and_the_others_say_why_not():
    scene = drawn(played("last-trick", DEAL, "play 7s", players=4), 1, german_suits=True)
    assert {it.id for it in scene.sprites.values() if it.glow} == {"card-8s", "card-Ks"}
    assert scene.zones[0].does(None) == Say("You must follow suit: leaves")


def test_a_trick_is_gathered_in_motion_and_can_be_seen_again():
    match = played("last-trick", DEAL, *plays("10s 8s 9s Jc"), players=4)
    gathered = drawn(match, since=match.length - 1).sprites["card-Jc"]
    assert (gathered.alpha, bool(gathered.keys)) == (0, True)
    assert not faces_in(drawn(match, None))
    draft = drawn(match).targets["trick-before"].does.parts
    assert faces_in(drawn(match, None, draft=draft)) == {"10s", "8s", "9s", "Jc"}


def test_a_partner_is_named_once_the_card_has_been_played():
    match = played("ace-ten-of-hearts", DEAL)
    assert drawn(match).status == "Eva leads. Your partner’s card is the ten of hearts"
    go(match, *plays("Ah 10h 9h Qh"))
    assert drawn(match).status == "Eva leads. On your side: Kuba"


def test_only_the_challenger_needs_the_cover():
    browser = Browser.at_table("seventeen-and-four", "Eva", "Kuba")
    browser.settle().tap("offer-2")
    assert browser.settle().find("cover")
    browser.do("take", 1)
    browser.tap("stop")
    assert not browser.settle().find("cover")
    assert "Kuba: 1 card" in browser.screen.scene.descriptions
    assert set(browser.screen.scene.targets) == {"pack", "stop"}


def test_a_finished_duel_stays_on_the_table_with_its_sums():
    cards = shuffle("10c 9h 8s 9d")
    match = played("seventeen-and-four", "stake 3", cards, "draw", "stop", "draw", "stop")
    lines = drawn(match, None).descriptions
    assert "Kuba: ten of clubs, eight of spades; 10 + 8 = 18" in lines
    assert "18 each, and a tie goes to the bank" in lines
