import json
from dataclasses import replace
from pathlib import Path

import pytest

import truhla
from playing import random_steps
from seated import Browser, sitters, walk, words_in
from truhla.app import links
from truhla.app.fields import Unreadable
from truhla.app.records import KeptGame
from truhla.app.seating import tile_of
from truhla.app.sitting import Sitting
from walking import every_entry

VERSION_1 = json.loads((Path(__file__).parent / "links-version-1.json").read_text("utf-8"))
OPENING = ["roll 6", "enter"]


def seated(match):
    who = sitters("Žofie", *["@easy"] * (match.players - 1))
    return Sitting(KeptGame("1", tile_of(match), "", who, 0, match.dumps(), 0, False, 0))


def shared(browser):
    """The address that the table's dialog offers, if it offers one."""
    browser.go(f"#/play/{browser.screen.tile}/share")
    return next((it[1]["address"] for it in walk(browser.tree) if it[0] == "share"), None)


def games(browser, shelf):
    kept = (json.loads(it) for key, it in browser.records.items() if key.startswith(shelf))
    return [json.loads(it["save"])["actions"] for it in kept]


def link_of(**changes):
    fields = {"g": "ludo", "p": "book", "o": {}, "h": [], "s": 7, "f": 0, "a": []}
    return links.sealed(json.dumps({**fields, "w": [["A", ""], ["B", ""]], **changes}).encode())


@every_entry
def test_every_game_comes_back_from_its_link(entry):
    match = truhla.Match(entry.id, seed=3)
    for step in random_steps(match):
        if step.length >= 80:
            break
    there = links.unpack(links.pack(seated(match)))
    assert there.kept.save == match.dumps()
    assert there.kept.sitters[0].name == "Žofie"


@pytest.mark.parametrize("sample", VERSION_1, ids=lambda it: it["tile"])
def test_links_of_version_1_open_whole(sample):
    for link in (sample["link"], sample["link"].lower()):
        there = links.unpack(link)
        assert json.loads(there.kept.save) == sample["save"]
        assert (there.kept.tile, there.refused) == (sample["tile"], 0)


def test_seeded_throws_do_not_travel():
    match = truhla.Match("twenty-one-ones", seed=3)
    for _step in random_steps(match):
        pass
    assert match.length > 150
    assert len(links.pack(seated(match))) < 220


def test_a_link_stores_nothing_until_someone_plays_on():
    address = shared(Browser.at_table("ludo", "Eva", "@easy", actions=OPENING))
    away = Browser(address=address)
    assert "A shared game: Eva and Robot Pepa" in words_in(away.tree)
    assert (away.frame["actions"], away.frame["targets"], away.records) == (2, [], {})
    away.do("play on")
    assert (away.address, list(away.match.history)) == ("#/play/ludo", OPENING)


def test_a_link_asks_before_it_replaces_a_game_which_can_then_be_brought_back():
    address = shared(Browser.at_table("ludo", "Eva", "Kuba", actions=OPENING))
    away = Browser.at_table("ludo", "Kuba", "Eva", actions=["roll 1"])
    before = dict(away.records)
    away.go(address)
    assert "already have a game in progress" in words_in(away.tree)
    assert away.records == before
    away.do("play on")
    assert (games(away, "playing/"), games(away, "replaced/")) == ([OPENING], [["roll 1"]])


def test_a_game_that_comes_back_further_on_is_still_one_game():
    home = Browser.at_table("draughts", "Eva", "Kuba", actions=["c3-d4"])
    away = Browser(address=shared(home))
    away.do("play on")
    away.screen.play("b6-a5")
    home.go(shared(away))
    home.do("play on")
    assert (games(home, "playing/"), games(home, "replaced/")) == ([["c3-d4", "b6-a5"]], [])


def test_a_game_with_secrets_is_shared_only_when_it_is_over():
    home = Browser.at_table("prsi", "Eva", "@easy", preset="prsi").settle()
    assert shared(home) is None
    assert "secrets" in words_in(home.tree)
    home.screen.play("resign 0")
    away = Browser(address=shared(home))
    assert "Robot Pepa wins!" in words_in(away.find("result"))
    assert away.records == {}


@pytest.mark.parametrize(
    ("limit", "said"), [("LONGEST_IN_QR", "too long for a QR"), ("LONGEST", "too long for a link")]
)
def test_a_game_that_is_too_long_says_so(monkeypatch, limit, said):
    monkeypatch.setattr(links, limit, 50)
    browser = Browser.at_table("ludo", "Eva", "Kuba")
    assert bool(shared(browser)) == (limit == "LONGEST_IN_QR")
    assert said in words_in(browser.tree)
    assert browser.find("qr") is None


def test_a_link_with_a_refused_move_opens_up_to_there():
    away = Browser(address=f"#/shared/{link_of(a=[['roll 6', 1], 'fly', 1])}")
    assert "opens after step 1 of 3" in words_in(away.tree)


def test_every_cut_and_every_changed_letter_is_noticed():
    link = VERSION_1[0]["link"]
    for at, letter in enumerate(link):
        for bad in (link[:at], link[:at] + ("B" if letter == "A" else "A") + link[at + 1 :]):
            with pytest.raises(Unreadable, match="cut short or has been changed"):
                links.unpack(bad)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("2" + link_of()[1:], "novější verze"),
        ("1-" + "A" * links.LONGEST, "Je delší"),
        (links.sealed(b" " * (links.LARGEST_UNPACKED + 1)), "Je delší"),
        (links.sealed(b"[" * 100_000), "žádná hra"),
        (link_of(g="chess"), "žádná hra"),
        (link_of(a=[10**9]), "žádná hra"),
        (link_of(a=[1] * (links.MOST_STEPS + 1)), "žádná hra"),
        ("", "Není celý"),
    ],
    ids=range(8),
)
def test_a_bad_link_is_refused_in_the_users_language(link, cause):
    browser = Browser(address=f"#/shared/{link}", lang="cs")
    assert cause in words_in(browser.tree)
    assert browser.records == {}


def test_a_link_leaves_out_who_the_players_are_to_the_family():
    sitting = seated(truhla.Match("ludo"))
    known = replace(sitting.kept.sitters[0], player="old name", open_hand=True)
    sitting.reseat(0, known)
    assert links.unpack(links.pack(sitting)).kept.sitters == sitters("Žofie", "@easy")
