"""One game on several screens: the page shows the public table, and each guest its own seats."""

import json
from random import Random

import pytest

from support.seated import SIZES, Browser, words_in
from truhla import text
from truhla.app.session.clock import ANSWER_MS
from truhla.core.game import CHANCE
from truhla.core.languages import LANGUAGES
from truhla.games.cards.scenes.deck.faces import card_art
from truhla.games.cards.scenes.deck.names import card_name
from truhla.scenes.taps import Play

PHONES = [(SIZES[1], "cs"), (SIZES[3], "en"), (SIZES[4], "cs")]


def three_phones(tile, **more):
    host = Browser.at_table(tile, "Eva", "Kuba", "Ája", **more)
    phones = [
        host.join(place, size=size, language=language)
        for place, (size, language) in enumerate(PHONES)
    ]
    return host, phones


def prsi():
    host, phones = three_phones("prsi", preset="prsi")
    return host.settle(), phones


def offers(device):
    return [it for it in device.frame["targets"] if not it["aside"]]


def step(host, phones, pick):
    """Move the game on, and return the phone that has tapped for it, if one has."""
    if host.frame["pause"] is not None:
        return host.tick()
    assert not offers(host)
    if not (ready := [it for it in phones if offers(it)]):
        return host.wait(host.frame["alarm"])
    phone = pick(ready)
    phone.step(pick)
    return phone


def try_everything(device, others):
    """Tap all that the others could tap, and every zone of its own."""
    for other in others:
        for target in offers(other):
            for serial in (device.frame["serial"], other.frame["serial"]):
                device.send("tap", serial=serial, target=target["id"])
    for zone in range(len(device.frame["zones"])):
        device.send("tap", serial=device.frame["serial"], zone=zone, picked=None)


def assert_own_results(host, phones):
    for device in (host, *phones):
        assert device.settle().find("result")
    for phone, (size, language) in zip(phones, PHONES, strict=True):
        assert {it["language"] for it in phone.replies} == {language}
        assert {tuple(it["frame"]["room"]) for it in phone.replies if "frame" in it} == {size}
        assert {"cs": "Další hra", "en": "next game"}[language] in words_in(phone.find("result"))
        assert not phone.find("again")
        assert not any("store" in it for it in phone.replies)
    assert sum(key.startswith("finished/") for key in host.records) == 1


def traces(card):
    """Whatever would give a card away: its sprite, its picture and its names."""
    found = [f'"card-{card}"', card_art(card, True).key]
    for language in LANGUAGES:
        text.speak(language)
        found.append(card_name(card, True))
    return found


def test_three_phones_play_prsi_to_its_end_and_each_is_sent_only_its_own_hand():
    host, phones = prsi()
    pick, known, read = Random(1).choice, [set(), set(), set(), set()], [0, 0, 0]
    pack = {*host.match.state.stock, *host.match.state.pile}.union(*host.match.state.hands)
    signs = {card: traces(card) for card in pack}
    while host.match.actor is not None:
        state = host.match.state
        news = [phone.replies[old:] for phone, old in zip(phones, read, strict=True)]
        read = [len(it.replies) for it in phones]
        for seat, sent in enumerate([*news, [host.tree, host.frame]]):
            hand = state.hands[seat] if seat < 3 else ()
            known[seat] |= {*state.pile, *hand}
            sent_text = json.dumps(sent, ensure_ascii=False)
            assert not [it for card in pack - known[seat] for it in signs[card] if it in sent_text]
        for phone, hand in zip(phones, state.hands, strict=True):
            assert {f"card-{it}" for it in hand} <= {it["id"] for it in phone.frame["sprites"]}
        assert not any(it.find("cover") for it in (host, *phones))
        length = host.match.length
        if (phone := step(host, phones, pick)) and host.match.length > length:
            assert host.match.step(length).actor == phones.index(phone)
    assert host.match.winners
    assert_own_results(host, phones)


def test_nobody_can_play_undo_resign_or_be_replaced_from_another_screen():
    host, phones = prsi()
    pick = Random(2).choice
    for _ in range(12):
        before, awaited = host.screen.session.saved, host.screen.session.awaited
        for seat, device in enumerate((*phones, host)):
            if seat != awaited:
                try_everything(device, phones)
                device.do("take", awaited)
                device.do("hint")
                assert not offers(device)
                assert not device.find("hint") or not device.find("hint")[1]["aria-pressed"]
        for phone in phones:
            phone.do("level", 0, value="easy")
            phone.do("open", 0, value=True)
            phone.do("ask", "resign 0")
            phone.do("end")
            phone.do("set", "language", value="cs")
        assert (host.screen.session.saved, host.reply["language"]) == (before, "en")
        mover, length = step(host, phones, pick), host.match.length
        for device in {host, *phones} - {mover}:
            device.do("undo")
        assert host.match.length == length
        host.settle()


def test_a_play_that_a_table_offers_out_of_turn_is_not_made_for_whoever_is_to_play():
    host, phones = prsi()
    length = host.match.length
    for phone, moved in ((phones[1], 0), (phones[0], 1)):
        scene = phone.screen.scene
        scene.target("stray", scene.box, "", Play(host.match.legal()[0]))
        phone.tap("stray")
        assert host.match.length == length + moved


@pytest.mark.parametrize("tile", ["dice-tower", "killroy"])
def test_three_phones_play_a_buzzer_game_to_its_end_each_with_its_own_buzzer(tile):
    host, phones = three_phones(tile, options={"rounds": 2} if tile == "dice-tower" else None)
    pick, callers = Random(3).choice, set()
    while host.match.actor is not None:
        for seat, phone in enumerate(phones):
            buzzers = [it["label"] for it in phone.frame["targets"] if it["buzzer"]]
            assert all(it.startswith(("Eva", "Kuba", "Ája")[seat]) for it in buzzers)
        length, turn = host.match.length, host.match.turn
        if (phone := step(host, phones, pick)) and host.match.length > length:
            made, seat = host.match.step(length), phones.index(phone)
            if made.action.startswith("call"):
                assert made.action.split()[1] == str(seat)
                callers.add(seat)
            else:
                assert seat == (turn if made.actor == CHANCE else made.actor)
    assert callers == {0, 1, 2}
    assert_own_results(host, phones)


@pytest.mark.parametrize("tile", ["mia", "charades"])
def test_the_cup_and_the_envelope_can_be_peeked_into_on_one_phone_only(tile):
    host = Browser.at_table(tile, "Eva", "Kuba", "Ája", "Děda")
    phones, pick, peekers = [host.join(it) for it in range(4)], Random(1).choice, set()
    while len(peekers) < 2:
        step(host, phones, pick)
        for seat, device in enumerate((*phones, host)):
            if any(it["tells"] for it in device.frame["targets"]):
                assert seat == host.match.turn
                peekers.add(seat)


def buzzing(host, phones):
    while not host.screen.session.buzzing:
        step(host, phones, Random(1).choice)


def test_a_buzz_is_one_phones_draft_and_the_clock_is_everybodys():
    host, (eva, kuba, aja) = three_phones("dice-tower")
    buzzing(host, (eva, kuba, aja))
    serials = [it.frame["serial"] for it in (host, kuba, aja)]
    kuba.tap(offers(eva)[0]["id"])
    assert not kuba.screen.draft
    serials[1] = kuba.frame["serial"]
    eva.tap(offers(eva)[0]["id"])
    assert [bool(it.screen.draft) for it in (host, eva, kuba, aja)] == [False, True, False, False]
    counts = [len(it.replies) for it in (eva, kuba, aja)]
    host.wait(2000)
    assert [len(it.replies) - 1 for it in (eva, kuba, aja)] == counts
    assert [it.frame["serial"] for it in (host, kuba, aja)] == serials
    assert [it.frame["alarm"] for it in (eva, kuba, aja)] == [None] * 3


def test_a_robot_waits_for_a_phone_that_has_buzzed():
    lengths = []
    for buzzes in (False, True):
        host = Browser.at_table("dice-tower", "Eva", "@master")
        eva = host.join(0)
        buzzing(host, [eva])
        length = host.match.length
        if buzzes:
            eva.tap(offers(eva)[0]["id"])
        host.wait(ANSWER_MS - 100)
        lengths.append(host.match.length - length)
    assert lengths == [1, 0]


def test_only_the_pages_ticks_move_a_robot_and_a_phone_takes_back_only_its_own_move():
    host = Browser.at_table("draughts", "Eva", "@easy", preset="czech")
    eva = host.join(0)
    eva.step(Random(1).choice)
    assert (eva.frame["pause"], host.frame["pause"] is None) == (None, False)
    eva.tick()
    assert host.match.length == 1
    host.settle().do("undo")
    assert host.match.length == 2
    eva.do("undo")
    assert (host.match.length, eva.frame["actions"], host.frame["actions"]) == (0, 0, 0)


def test_the_seat_of_a_phone_that_has_left_is_played_on_the_page_under_the_cover():
    host, phones = prsi()
    phones[0].leave()
    assert (bool(host.find("cover")), host.screen.viewer.shown) == (True, None)
    host.do("take", 0)
    assert host.screen.viewer.shown == 0
    while host.match.turn == 0:
        host.step(Random(1).choice)
    assert host.settle().screen.viewer.shown is None
    assert not host.find("cover")
    assert any(map(offers, phones[1:]))


def test_a_phone_with_two_seats_has_a_cover_of_its_own():
    host = Browser.at_table("prsi", "Eva", "Kuba", "Ája", preset="prsi")
    phones, pick = [host.join(0, 1), host.join(2)], Random(1).choice
    covers = 0
    while host.match.length < 12:
        assert not host.find("cover")
        assert not phones[1].find("cover")
        covers += bool(phones[0].find("cover"))
        devices = (host, *phones)
        due = [it for it in devices if it.frame["pause"] is not None or it.find("cover")]
        (due or [it for it in phones if offers(it)])[0].step(pick)
    assert covers > 1


def test_a_place_that_is_taken_or_is_not_there_is_not_given():
    host, _phones = prsi()
    for place in (1, 3, -1):
        assert not host.join(place).replies


def test_phones_keep_their_places_in_a_rematch():
    host, phones = prsi()
    host.screen.session.play("take standings")
    host.do("again")
    host.settle()
    for phone, name in zip(phones, ("Eva", "Kuba", "Ája"), strict=True):
        assert host.screen.session.players[phone.screen.viewer.shown].name == name
    assert [bool(offers(it)) for it in phones] == [False, True, False]


def test_real_dice_are_tapped_in_only_on_the_throwers_phone():
    host, (eva, kuba, _aja) = three_phones("silly-one")
    host.do("real dice")
    for device in (host, kuba):
        device.do("face", 5)
    eva.tap("cup")
    assert host.match.history == ()
    eva.do("face", 4)
    kuba.do("erase")
    assert host.match.history == ("roll 4",)
