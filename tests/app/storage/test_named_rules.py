import json

from support.seated import Browser, walk, words_in
from truhla.app.storage.named_rules import NamedRules
from truhla.app.storage.records import Ruleset

TWO, THREE = Ruleset("classic", {"pawns": 2}), Ruleset("classic", {"pawns": 3})


def with_grannys_rules():
    browser = Browser(address="#/game/ludo/house-rules")
    browser.do("option", "pawns", value="2")
    browser.do("ours", "type", value="  Granny’s   way ")
    browser.do("ours", "save")
    return browser


def chosen(browser):
    cards = (it for it in walk(browser.tree) if it[1].get("class") == "choice")
    return {it[2][2] for it in cards if it[1]["aria-pressed"]}


def test_named_rules_are_the_default_whatever_was_played_since():
    browser = with_grannys_rules()
    browser.do("preset", "book")
    assert chosen(browser) == {"By the book"}
    browser.do("start")
    browser = Browser(browser.records, "#/game/ludo")
    assert chosen(browser) == {"Granny’s way"}
    browser.do("starter", 1)
    browser.do("start")
    assert browser.match.game.options["pawns"] == 2
    assert "Granny’s way" in words_in(browser.tree)


def test_without_a_default_the_last_rules_are_remembered_and_the_named_are_a_tap_away():
    browser = with_grannys_rules()
    browser.do("ours", "default", value=False)
    browser.do("preset", "book")
    browser.do("start")
    browser = Browser(browser.records, "#/game/ludo")
    assert chosen(browser) == {"By the book"}
    browser.do("ours", "choose", "Granny’s way")
    assert browser.screen.state.house.rules == TWO


def test_rules_can_be_changed_under_their_name_and_deleted():
    browser = with_grannys_rules()
    browser.do("option", "pawns", value="3")
    browser.do("ours", "type", value="GRANNY’S WAY")
    assert "Replace" in words_in(browser.tree)
    browser.do("ours", "save")
    stored = NamedRules.loads(browser.records["named/ludo"])
    assert stored == NamedRules({"Granny’s way": THREE}, "Granny’s way")
    browser.do("ours", "forget")
    assert NamedRules.loads(browser.records["named/ludo"]) == NamedRules()


def test_rules_that_the_game_no_longer_has_give_way():
    gone = {"format": 1, "sets": {"Old": {"preset": "gone", "options": {}}}, "default": "Old"}
    browser = Browser({"named/ludo": json.dumps(gone)}, "#/game/ludo/house-rules")
    assert chosen(browser) == {"As usually played"}


def test_merging_keeps_both_of_one_name_once():
    here, there = NamedRules({"Ours": TWO}, "Ours"), NamedRules({"Ours": THREE, "B": TWO}, "B")
    merged = here.merged(there)
    assert merged == NamedRules({"Ours": TWO, "Ours (2)": THREE, "B": TWO}, "Ours")
    assert merged.merged(there) == merged
