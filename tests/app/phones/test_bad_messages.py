"""Whatever one device sends, the other comes to no harm."""

import json
from random import Random

import pytest

from support.seated import walk
from support.wifi import move_on, with_phones

ODD = (None, True, -1, 2**70, 1e308, float("nan"), "", "x" * 300, "\ud800", [], [[]], {}, {"a": 1})


def spoilt(value, random):
    """With one part changed, added or left out."""
    if not (isinstance(value, list | dict) and value) or random.random() < 0.1:
        return random.choice(ODD)
    copy = value.copy()
    key = random.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if random.random() < 0.15:
        del copy[key]
    else:
        copy[key] = spoilt(copy[key], random)
    return copy


def prsi():
    host, phones = with_phones("prsi", "Eva", "Kuba", preset="prsi")
    return host.settle(), phones


def test_nothing_that_a_phone_sends_out_of_turn_changes_what_the_host_has_stored():
    host, (eva, kuba) = prsi()
    random, records = Random(1), dict(host.records)
    commands = [
        ["again"],
        ["ask", "resign 0"],
        ["end"],
        ["level", 0],
        ["set", "sound"],
        ["take", 0],
    ]
    commands += [["undo"], ["hurry"], ["real dice"], ["face", 3], ["answer"], ["explain", False]]
    acts = [{"type": "do", "command": it, "value": "easy"} for it in commands]
    acts += [{"type": it, "address": "#/"} for it in ("open", "route", "read", "alarm", "link")]
    acts += [{"type": "size", "width": 1, "height": 90_000}]
    for text in ("", "[", "[]", "7", "[" * 3000, '{"say":{}}', "x" * 5000):
        kuba.say(text)
    for nth in range(400):
        serial = random.choice((eva, kuba)).frame["serial"]
        taps = [{"type": "tap", "serial": serial, "target": it["id"]} for it in eva.offers]
        taps.append({"type": "tap", "serial": serial, "zone": 0, "at": [1, 1], "picked": "odd"})
        act = random.choice(acts + taps)
        message = {"say": "act", "board": random.choice((eva, kuba)).board, "act": act}
        kuba.say(spoilt(message, random) if nth % 2 else message)
    assert (host.records, host.address) == (records, "#/play/prsi")
    assert eva.offers


def test_a_phone_that_makes_the_host_open_links_without_end_is_sent_away():
    host, (eva, kuba) = prsi()
    for visit in range(30):
        kuba.say({"say": "hello", "language": "en", "looking": True, "visit": visit})
    assert (kuba.state, eva.state, len(host.sockets)) == ("scanning", "table", 4)


def last_show(phone):
    return json.loads([it for it in phone.received if it.startswith('{"say":"show"')][-1])


@pytest.mark.parametrize(
    "node",
    [
        ["a", {"href": "https://example.test/"}, "Tap"],
        ["script", {}, "alert(1)"],
        ["img", {"src": "x"}],
        ["camera", {}],
        ["div", {"dangerouslySetInnerHTML": {"__html": "<b>"}}],
        ["div", {"onclick": "alert(1)"}],
        ["div", {"style": {"--picture": "url(x)"}}],
        ["path", {"fill": "url(x)"}],
        ["button", {"reloads": True}],
        ["button", {"onClick": {"command": ["backup"], "archive": True}}],
        ["input", {"type": "file"}],
        ["form", {"action": "x"}],
        ["picture", {"src": "../../a/prsi.json"}],
        ["include", {"page": "shell", "part": "catalogue"}],
        ["include", {"page": "prsi"}],
        ["div", {}, ["board", {}], ["board", {}]],
        ["div", {}, *[["i", {}]] * 20_000],
    ],
    ids=lambda node: f"{node[0]} {' '.join(node[1])}",
)
def test_a_phone_shows_nothing_that_no_table_has(node):
    host, (eva,) = with_phones("prsi", "Eva", "@easy", preset="prsi")
    host.settle().say({**last_show(eva), "screen": ["main", {}, node]})
    assert eva.state == "unfit"
    assert host.offers
    eva.do("show again")
    assert eva.offers


def test_the_host_can_neither_store_on_a_phone_nor_use_its_controls():
    host, (eva, _kuba) = prsi()
    records, random, shown = dict(eva.records), Random(2), last_show(eva)
    button = ["button", {"onClick": {"command": ["show again"], "archive": False}}]
    host.say({**shown, "screen": ["main", {}, button]})
    assert eva.tree[2][1]["onClick"]["command"] == ["host", "show again"]
    for effect in ("store", "go", "download", "links", "read", "preview"):
        host.say({**shown, "visit": last_show(eva)["visit"], effect: {"settings": "{}"}})
        assert eva.state == "unfit"
        eva.do("show again")
    for _ in range(60):
        host.say(spoilt(last_show(eva) if eva.state == "table" else shown, random))
        json.dumps(eva.reply, allow_nan=False)
        eva.do("show again")
        eva.send("size", width=390, height=650)
    assert (eva.records, eva.address) == (records, "#/join")


def test_nothing_of_the_hosts_storage_reaches_a_phone():
    host, phones = with_phones("prsi", "Eva", "Kuba", preset="prsi", seed=918273645)
    pick = Random(1).choice
    while host.match.actor is not None:
        move_on(host, phones, pick)
    for phone in phones:
        assert phone.settle().find("result")
        assert not any(it[0] == "a" for it in walk(phone.tree))
        sent = "".join(phone.received)
        assert not [it for it in (host.game, "918273645", '"format"', "player/") if it in sent]
        assert not phone.records
