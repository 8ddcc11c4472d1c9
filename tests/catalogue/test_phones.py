"""Every game on phones: whole apps on a pretended Wi-Fi, with a recording of what each is sent."""

import re
from random import Random

import pytest

from support.running import FULL
from support.seated import tile_of
from support.twins import replayed, twin_of
from support.walking import every_entry, random_history
from support.wifi import move_on, with_phones
from truhla import catalog
from truhla.app.setup.house_rules import HouseRules

NAMES = ("Eva", "Kuba", "Ája", "Děda", "Teta", "Ota")
STEPS = 3000 if FULL else 12
HORIZON = 24
WITH_SECRETS = [it.id for it in catalog() if HouseRules.usual(it.id).game.has_secrets]


def seated(game):
    """The arguments of a match under the usual rules, for as near three people as may play."""
    house = HouseRules.usual(game)
    return game, min(max(3, house.seats[0]), house.seats[-1]), house.rules.preset


def table(setup, **more):
    game, players, preset = setup
    return with_phones(tile_of(game, preset), *NAMES[:players], preset=preset, **more)


@every_entry
def test_it_is_played_from_phones_alone_each_for_its_own_seat(entry):
    host, phones = table(seated(entry.id))
    session, pick = host.screen.session, Random(1).choice
    for _ in range(STEPS):
        if host.match.actor is None:
            break
        assert not host.offers
        length = host.match.length
        device = move_on(host, phones, pick)
        if device is not host and host.match.length > length:
            actor = host.match.step(length).actor
            assert actor < 0 or session.place(actor) == phones.index(device)
        assert not any(it.find("cover") for it in (host, *phones))
        assert [it.state for it in phones] == ["table"] * len(phones)
    assert host.match.length
    phones[0].do("host", "rules", True)
    if host.match.actor is not None:
        ending = "take standings" if "take standings" in host.match.anytime() else None
        host.do("ask", ending or host.match.anytime()[0])
        host.do("end")
    for phone in phones:
        assert phone.settle().find("result")


def recording(setup, actions, seat):
    """All that the seat's phone is sent of the game, without the numbers that name frames."""
    host, phones = table(setup)
    session = host.screen.session
    phone = phones[session.place(seat)]
    phone.received.clear()
    for action in actions:
        session.play(action)
        host.send("link", event="visible", id=0)
    assert phone.state == "table"
    return [re.sub(r'"(serial|key|board|after)":\d+', "", it) for it in phone.received]


@pytest.mark.parametrize(
    "game", [pytest.param(it, marks=pytest.mark.game(it)) for it in WITH_SECRETS]
)
def test_a_phone_is_sent_the_very_same_whatever_the_other_seats_secrets_are(game):
    setup, random = seated(game), Random(1)
    history = random_history(setup)[: 160 if FULL else HORIZON]
    for length in range(len(history) - 1, 0, -1):
        match = replayed(setup, history[:length])
        for seat in range(match.players):
            if twin := twin_of(setup, match, seat, random):
                sent = recording(setup, match.history, seat)
                assert len(sent) >= length
                assert sent == recording(setup, twin.history, seat)
                return
    pytest.fail("nothing was ever hidden")
