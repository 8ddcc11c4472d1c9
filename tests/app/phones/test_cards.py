from random import Random

import pytest

from truhla import text
from truhla.app.phones.cards import Address, address_of, as_answer, code_of, from_offer, read_card
from truhla.app.storage.fields import Unreadable

NAME = "0f3c9a52-77de-4b1c-9d3e-5a6b7c8d9e0f.local"
OFFER = "\r\n".join(
    (
        "v=0",
        f"a=candidate:1 1 udp 2113937151 {NAME} 50001 typ host generation 0",
        "a=candidate:2 1 UDP 2122252543 192.168.1.20 50002 typ host",
        "a=candidate:3 1 tcp 1518280447 192.168.1.20 9 typ host tcptype active",
        "a=candidate:4 1 udp 2122262783 2001:db8::5 50003 typ host",
        "a=candidate:5 1 udp 2122262783 fd00::5 50004 typ host",
        "a=ice-ufrag:a+/Z",
        "a=ice-pwd:abcdefghijklmnopqrstuvwx",
        "a=fingerprint:sha-256 " + bytes(range(32)).hex(":").upper(),
    )
)
CARD = from_offer(OFFER)
LINK = f"https://example.test/games/{address_of(CARD, 'one')}"


@pytest.fixture(autouse=True)
def _in_english():
    text.speak("en")


def test_a_card_has_the_offers_udp_addresses_in_the_home():
    assert CARD.addresses == (("192.168.1.20", 50002), ("fd00::5", 50004), (NAME, 50001))
    assert set(OFFER.split("\r\n")[-3:]) < set(as_answer(CARD, on_the_host=True).split("\r\n"))


def test_the_usual_code_is_short():
    assert len(code_of(CARD._replace(addresses=CARD.addresses[:1], answers=b"abc"), "one")) <= 130


@pytest.mark.parametrize(
    "written",
    [
        LINK,
        LINK.lower(),
        LINK.partition("#/join/")[2],
        f"Join us: {LINK}. See you",
        f"<{LINK}>\n",
        f"{LINK} quickly now",
        f"> {LINK[:70]}\r\n> {LINK[70:]}",
        LINK.replace("#", "%23"),
        f"{LINK}?fbclid=abc",
    ],
)
def test_a_code_is_read_as_people_pass_it_on(written):
    assert read_card(written, "one") == CARD


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("", "not a code"),
        ("https://example.test/menu", "not a code"),
        ("#/join/", "cut short"),
        (LINK[:-9], "cut short"),
        (address_of(CARD, "two"), "different versions"),
    ],
)
def test_a_refusal_names_the_cause(written, cause):
    with pytest.raises(Unreadable, match=cause):
        read_card(written, "one")


@pytest.mark.parametrize(
    "changes",
    [
        {"ufrag": "abcd\r\na=x"},
        {"password": "short"},
        {"addresses": (Address("203.0.113.9", 3478),)},
        {"addresses": (Address("2001:db8::5", 3478),)},
        {"addresses": (Address("192.168.1.20", 0),)},
        {"addresses": CARD.addresses * 2},
    ],
)
def test_no_code_adds_a_line_to_the_answer_or_names_an_address_outside_the_home(changes):
    with pytest.raises(Unreadable, match="damaged"):
        read_card(code_of(CARD._replace(**changes), "one"), "one")


def test_one_wrong_letter_is_noticed():
    code, random = code_of(CARD, "one"), Random(1)
    for at in range(len(code) - 1):
        other = random.choice([it for it in "ABCDEFGH234567" if it != code[at]])
        with pytest.raises(Unreadable):
            read_card(code[:at] + other + code[at + 1 :], "one")
