"""Lessons and the robots' show in a real browser."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tapping import PHONE, TABLET

WORDS = {
    "cs": ("kdo tam má jako první", "Vysvětlovat při hře", "Ukázka", "Hrát"),
    "en": ("pawns there wins", "Explain as we play", "Watch", "Play"),
}


@pytest.mark.parametrize(("language", "size"), [("cs", PHONE), ("en", TABLET)])
def test_a_game_is_watched_then_learnt_by_playing_until_told_to_stop(revisit, language, size):
    aim, switch, watch, play = WORDS[language]
    visitor, random = revisit(size), Random(1)
    page = visitor.open(f"lang={language}&seed=7&speed=instant", "#/rules/ludo")
    note, board = page.get_by_test_id("lesson"), page.get_by_test_id("board")

    page.get_by_role("link", name=watch).click()
    page.wait_for_function("() => document.querySelector('.board')?.dataset.actions > 3")
    page.get_by_test_id("pause").click()
    expect(page.get_by_test_id("pause")).to_have_text(re.compile("Go on|Pokračovat"))
    actions = visitor.actions
    page.wait_for_timeout(300)
    assert visitor.actions == actions
    assert visitor.stored() == {}
    page.get_by_role("link", name=play, exact=True).click()

    page.get_by_test_id("start").click()
    expect(note).to_contain_text(aim)
    page.get_by_test_id("enough").tap()
    expect(note).to_have_count(0)
    visitor.tap(random)
    expect(board).not_to_have_attribute("data-actions", "0")
    expect(note).to_have_count(0)

    visitor.go("#/play/ludo/menu")
    page.get_by_role("switch", name=switch).check()
    page.keyboard.press("Escape")
    expect(note).to_contain_text(aim)
