from itertools import islice, permutations
from random import Random

import pytest

import truhla
from support.card_table import drawn
from support.playing import arranged, played, random_steps
from truhla import text
from truhla.games.cards.rules.pack import PACK, in_order
from truhla.games.cards.rules.shedding import Deal, Phase
from truhla.games.cards.scenes.deck.faces import face
from truhla.games.cards.scenes.deck.names import card_name
from truhla.scenes.frame import Framer
from truhla.scenes.taps import Play, Say

SIZES = [(390, 640), (390, 780), (470, 640), (740, 450), (920, 450)]


def table(preset, top, *hands):
    match = played("mau-mau", players=len(hands), preset=preset)
    held = tuple(in_order(hand.split()) for hand in hands)
    stock = tuple(card for card in PACK if card not in sum(held, (top,)))
    return arranged(match, Deal(held, stock, match.state.chips, (top,), 0, Phase.PLAY, 1))


def test_the_hint_names_what_may_be_played():
    text.speak("cs")
    scene = drawn(table("prsi", "9h", "Kh 8c", "7s"))
    assert scene.status.endswith("Polož srdce, devítku nebo svrška")


def test_playable_cards_glow_and_the_others_say_why_not():
    scene = drawn(table("german", "9h", "Kh 8c", "7s"))
    assert [it.does for it in scene.targets.values()] == [Play("play Kh"), Play("draw")]
    assert {it.id for it in scene.sprites.values() if it.glow} == {"card-Kh", "stock"}
    zone = next(it for it in scene.zones if it.box.holds(scene.sprites["card-8c"].at))
    assert zone.does(None) == Say("That card does not go. You need hearts, a nine or a jack")


def test_a_suit_is_chosen_on_tokens_and_then_stays_in_sight():
    match = table("prsi", "9h", "Qc 8c", "7s")
    match.play("play Qc")
    labels = [it.label for it in drawn(match).targets.values()]
    assert labels == ["hearts", "leaves", "bells", "acorns"]
    match.play("suit d")
    assert [key for key in drawn(match).sprites if key.startswith("suit")] == ["suit-d"]


def test_a_penalty_is_shown_on_the_pile():
    match = table("prsi", "9h", "7h 8c", "7s 8d")
    match.play("play 7h")
    match.play("play 7s")
    assert "+4" in drawn(match).descriptions
    assert drawn(match).targets["stock"].label == "Draw 4 cards"


def test_the_end_of_a_deal_opens_the_hands_and_lingers():
    match = table("german", "9h", "Kh", "As Kd")
    match.play("play Kh")
    scene = drawn(match, since=0)
    assert scene.status == "Eva wins the deal. Kuba pays 15"
    assert scene.sprites["card-As"].keys
    assert scene.linger >= 2000


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("count", [1, 8, 9, 14, 23, 30])
def test_every_card_of_a_hand_has_room_for_a_finger(size, count):
    match = table("german", PACK[31], " ".join(PACK[:count]), PACK[30])
    scene = drawn(match, size=size)
    boxes = [it.box for it in (*scene.targets.values(), *scene.zones)]
    cards = [box for box in boxes if scene.private.holds(box.centre)]
    assert len(cards) == count
    assert min(box.width for box in cards) >= 19
    assert not any(one.holds(other.centre) for one, other in permutations(cards, 2))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_cover_hides_nothing_but_the_backs_of_one_hand(size, players):
    match = truhla.Match("mau-mau", players, seed=1)
    match.throw()
    scene = drawn(match, None, size)
    assert scene.private.width >= 300
    assert scene.private.height >= 170
    under = {key for key, it in scene.sprites.items() if it.box.bottom > scene.private.y}
    assert under == {"tablecloth", *(f"back-0-{index}" for index in range(5))}


@pytest.mark.parametrize("preset", ["book", "german", "prsi"])
def test_no_face_reaches_the_painter_that_the_viewer_may_not_see(preset):
    match, random = truhla.Match("mau-mau", 3, preset, seed=2), Random(1)
    faces = {face(card, preset == "prsi").key: card for card in PACK}
    for _ in islice(random_steps(match), 1, 120):
        viewer, since = random.choice([None, 0, 1]), match.length - 1
        seen = match.view(viewer).state
        allowed = set(sum(seen.hands, seen.pile + match.state_after(since).pile))
        arts = Framer().frame(drawn(match, viewer, since=since))["arts"]
        assert {faces[key] for key in arts if key in faces} <= allowed


def test_czech_card_names_follow_the_pack_and_the_gender():
    text.speak("cs")
    cards = ("Qs", "7d", "Ac")
    assert [card_name(it, True) for it in cards] == [
        "zelený svršek",
        "kulová sedma",
        "žaludové eso",
    ]
    assert [card_name(it, False) for it in cards] == ["piková dáma", "kárová sedma", "křížové eso"]
