"""Wherever the app shows a game's rules, they are the ones in force."""

import pytest

from support.household import begin
from support.seated import Browser, walk, words_in


def fitted(browser):
    """The words that replace those of the static page."""
    (instead,) = [it[1]["instead"] for it in walk(browser.tree) if "instead" in it[1]]
    return " ".join(map(words_in, instead.values()))


@pytest.mark.parametrize("address", ["#/game/ludo", "#/rules/ludo", "#/print/ludo"])
def test_the_rules_follow_what_is_chosen_at_set_up(address):
    browser = Browser(address=address)
    assert "all 4 pawns" in fitted(browser)
    browser.go("#/game/ludo")
    browser.do("preset", "quick")
    browser.go(address)
    assert "both pawns" in fitted(browser)
    assert "4 pawns" not in fitted(browser)


@pytest.mark.parametrize(
    ("who", "said"), [("AB", "You play together"), ("ABCD", "the team with less time")]
)
def test_the_rules_at_the_table_are_for_those_who_play(who, said):
    browser = Browser.at_table("charades", *who)
    browser.go("#/play/charades/rules")
    assert said in fitted(browser)


@pytest.mark.parametrize(("who", "offered"), [("ABC", True), ("ABCD", False)])
def test_a_second_horse_is_offered_only_while_a_lane_is_free(who, offered):
    browser = Browser()
    begin(browser, "horse-race", *who)
    browser.go("#/game/horse-race/house-rules")
    assert any(it[1].get("data-option") == "horses" for it in walk(browser.tree)) == offered


@pytest.mark.parametrize("stars", [False, True])
def test_a_presets_line_never_stands_above_a_house_rule_that_undoes_it(stars):
    browser = Browser(address="#/game/ludo")
    browser.do("option", "stars", value=stars)
    browser.do("start")
    browser.go("#/play/ludo/rules")
    assert ("Nowhere is safe" in words_in(browser.tree)) != stars
    assert ("Safe stars: yes" in words_in(browser.tree)) == stars
    assert ("on a star is safe" in fitted(browser)) == stars
