import json
from dataclasses import replace

import pytest

import truhla
from support.household import begin, players, rename, shared
from support.playing import random_steps
from support.samples import SAMPLES
from support.seated import Browser, participants, words_in
from support.walking import every_entry
from truhla.app.session.seated_match import SeatedMatch
from truhla.app.session.seating import tile_of
from truhla.app.sharing import links
from truhla.app.storage.fields import Unreadable
from truhla.app.storage.records import SavedGame

VERSION_1 = json.loads((SAMPLES / "links-version-1.json").read_text("utf-8"))
OPENING = ["roll 6", "enter"]


def seated(match):
    who = participants("Žofie", *["@easy"] * (match.players - 1))
    return SeatedMatch(SavedGame("1", tile_of(match), who, 0, match.dumps(), 0, False, 0))


def unseeded(save):
    return {**json.loads(save), "seed": None}


def games(browser, shelf):
    kept = (json.loads(it) for key, it in browser.records.items() if key.startswith(shelf))
    return [json.loads(it["save"])["actions"] for it in kept]


def link_of(**changes):
    fields = {"g": "ludo", "p": "book", "o": {}, "h": [], "i": "1", "b": "", "f": 0, "a": []}
    return links.sealed(
        json.dumps({**fields, "w": [["A", "", "a"], ["B", "", "b"]], **changes}).encode()
    )


@every_entry
def test_every_game_comes_back_from_its_link(entry):
    match = truhla.Match(entry.id, seed=3)
    for step in random_steps(match):
        if step.length >= 80:
            break
    there = links.unpack(links.pack(seated(match))).seated
    assert unseeded(there.saved.save) == unseeded(match.dumps())
    assert there.saved.participants[0].name == "Žofie"


@pytest.mark.parametrize("sample", VERSION_1, ids=lambda it: it["tile"])
def test_links_of_version_1_open_whole(sample):
    for link in (sample["link"], sample["link"].lower()):
        there = links.unpack(link).seated
        assert unseeded(there.saved.save) == unseeded(json.dumps(sample["save"]))
        assert (there.saved.tile, there.refused) == (sample["tile"], 0)


def test_a_link_holds_the_past_throws_and_foretells_none():
    home = Browser.at_table("twenty-one-ones", "Eva", "Kuba", actions=["throw"], seed=123456789)
    link = shared(home)
    assert b"123456789" not in links.unsealed(links.link_in(link))[1]
    futures = set()
    for each in (home, Browser(address=link), Browser(address=link)):
        each.do("play on")
        assert each.match.history == home.match.history[: each.match.length]
        futures.add(ahead(each.match))
    assert len(futures) == 3


def ahead(match):
    copy = truhla.Match.loads(match.dumps())
    return tuple(copy.throw() for _ in range(30))


def test_a_link_stores_nothing_until_someone_plays_on():
    address = shared(Browser.at_table("ludo", "Eva", "@easy", actions=OPENING))
    away = Browser(address=address)
    assert "A shared game: Eva and Simple Jack" in words_in(away.tree)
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
    away.screen.session.play("b6-a5")
    home.go(shared(away))
    home.do("play on")
    assert (games(home, "playing/"), games(home, "replaced/")) == ([["c3-d4", "b6-a5"]], [])


def test_a_game_with_secrets_is_shared_only_when_it_is_over():
    home = Browser.at_table("prsi", "Eva", "@easy", preset="prsi").settle()
    assert shared(home) is None
    assert "secrets" in words_in(home.tree)
    home.screen.session.play("resign 0")
    away = Browser(address=shared(home))
    assert "Simple Jack wins this time" in words_in(away.find("result"))
    assert away.records == {}


@pytest.mark.parametrize(
    ("limit", "said"), [("LONGEST_IN_QR", "too long for a QR"), ("LONGEST", "too long for a link")]
)
def test_a_game_that_is_too_long_says_so(monkeypatch, limit, said):
    monkeypatch.setattr(links, limit, 50)
    browser = Browser.at_table("ludo", "Eva", "Kuba")
    assert bool(shared(browser)) == (limit == "LONGEST_IN_QR")
    browser.go("#/play/ludo/share")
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
        ("3" + link_of()[1:], "novější verze"),
        ("1-A" + "A" * links.LONGEST, "Je delší"),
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


def test_a_link_says_who_the_players_are_but_not_whose_hand_is_open():
    session = seated(truhla.Match("ludo"))
    known = replace(session.saved.participants[0], open_hand=True)
    session.saved = replace(session.saved, participants=(known, *session.saved.participants[1:]))
    assert links.unpack(links.pack(session)).seated.saved.participants == participants(
        "Žofie", "@easy"
    )


def wrapped(link, between):
    return between.join(link[at : at + 50] for at in range(0, len(link), 50))


FORWARDED = [
    *(lambda link, end=end: link + end for end in (*".),>= \u200b!/", "%20", "%E2%80%8B", ").")),
    *(lambda link, gap=gap: wrapped(link, gap) for gap in ("\n", "\r\n> ", "%20", "%0A", "=\n")),
    lambda link: link.replace("-", "%2D"),
    lambda link: link.replace("/", "%2F").replace("-", "%2d"),
    lambda link: link.replace("/", "%252F"),
    lambda link: link.replace("-", "\N{EN DASH}"),
    lambda link: link + "?utm_source=mail&utm_medium=2",
    lambda link: link + "&fbclid=IwAR2-x_y",
    str.lower,
]


@pytest.mark.parametrize("forward", FORWARDED, ids=range(len(FORWARDED)))
def test_a_link_opens_however_it_was_passed_on(forward):
    link = forward(shared(Browser.at_table("ludo", "Eva", "Kuba", actions=OPENING)))
    pasting = Browser(address="#/open")
    pasting.do("pasted", value=f"Jsi na tahu: https://example.org/hry/?a=1{link}\n\nBabička, 2027")
    for away in (Browser(address=link), pasting):
        assert list(away.match.history) == OPENING


@pytest.mark.parametrize(
    ("text", "cause"), [("Ahoj", "No game"), ("#/shared/" + link_of()[:-3] + " bye", "cut short")]
)
def test_a_pasted_text_without_a_whole_link_says_so(text, cause):
    browser = Browser(address="#/open")
    browser.do("pasted", value=text)
    assert cause not in words_in(browser.tree)
    browser.do("open")
    assert cause in words_in(browser.tree)


def test_any_address_may_have_a_tag_or_a_full_stop_after_it():
    for address in ("#/game/mill.", "#%2Fgame%2Fmill?fbclid=1", "#/game/mill/)"):
        assert Browser(address=address).find("start")


def test_a_renamed_player_is_the_same_one_when_the_link_comes_back():
    home = Browser()
    begin(home, "draughts", "Mum", "Kuba").screen.session.play("c3-d4")
    rename(home, "Mum", "M")
    home.go("#/play/draughts")
    away = Browser()
    begin(away, "mill", "Kuba", "Děda")
    away.go(shared(home))
    away.do("play on")
    away.screen.session.play("b6-a5")
    rename(home, "M", "Máma")
    home.go(shared(away))
    home.do("play on")
    home.screen.session.play("resign 1")
    assert players(home) == {"Kuba": (1, 0), "Máma": (1, 1)}
    assert (games(home, "playing/"), games(home, "replaced/")) == ([], [])
    assert players(away).keys() == {"Děda", "Kuba", "M"}


def test_a_game_that_was_finished_elsewhere_ends_here_too():
    home = Browser.at_table("draughts", "Eva", "Kuba", actions=["c3-d4"])
    away = Browser(address=shared(home))
    away.do("play on")
    away.screen.session.play("resign 1")
    link = shared(away)
    for _again in range(2):
        home.go(link)
        if "See how it ended" in words_in(home.tree):
            home.do("play on")
        assert players(home) == {"Eva": (1, 1), "Kuba": (1, 0)}


@pytest.mark.parametrize("since", [["roll 2"], ["resign 0"]])
def test_an_old_link_of_ones_own_is_practice(since):
    home = Browser.at_table("ludo", "Eva", "Kuba", actions=OPENING)
    link = shared(home)
    home.screen.session.play(*since)
    before = players(home), games(home, "playing/")
    home.go(link)
    assert "only practice" in words_in(home.tree)
    home.do("play on")
    home.screen.session.play("resign 1")
    assert (players(home), games(home, "playing/")) == before


def test_a_shared_practice_game_stays_practice():
    home = Browser.at_table("ludo", "Eva", "Kuba", actions=[*OPENING, "resign 0"])
    home.go(f"#/review/{home.screen.session.saved.id}")
    home.do("try", 1)
    away = Browser(address=shared(home))
    assert "practice" in words_in(away.tree)
    away.do("play on")
    away.screen.session.play("resign 1")
    assert players(away) == {"Eva": (0, 0), "Kuba": (0, 0)}


def test_a_game_played_on_at_both_ends_is_kept_both_ways():
    home = Browser.at_table("draughts", "Eva", "Kuba", actions=["c3-d4"])
    away = Browser(address=shared(home))
    away.do("play on")
    away.screen.session.play("b6-a5")
    home.screen.session.play("h6-g5")
    home.go(shared(away))
    home.do("play on")
    assert not home.screen.session.saved.practice
    assert games(home, "playing/") == [["c3-d4", "b6-a5"]]
    assert games(home, "replaced/") == [["c3-d4", "h6-g5"]]
