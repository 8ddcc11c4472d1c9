from fractions import Fraction

import pytest

from support.playing import played
from support.seated import Browser
from truhla import text
from truhla.games.dice.sheets.scenes.vabank_words import figure


def table(game, *actions, who=("Eva", "Kuba")):
    return Browser.at_table(game, *who, actions=actions)


def labels(browser):
    return {key: target.label for key, target in browser.screen.scene.targets.items()}


def test_each_free_box_says_what_it_would_score():
    offered = labels(table("yatzy", "roll 1 1 1 2 3", "box ones", "roll 1 4 6 6 6", who=("Eva",)))
    assert offered["box-sixes"] == "Write 18 for Sixes"
    assert offered["box-full-house"] == "Write 0 for Full house"
    assert "box-ones" not in offered


def test_looking_at_another_sheet_keeps_the_dice_held_and_cannot_write_in_it():
    browser = table("yatzy", "roll 1 4 6 6 6")
    browser.tap("die-1-4")
    browser.tap("tab-1")
    assert not any(key.startswith("box") for key in labels(browser))
    browser.tap("back")
    assert "box-sixes" in labels(browser)
    browser.tap("cup")
    assert browser.match.history[1] == "keep 6"


def test_the_last_entry_stays_on_top_until_the_next_throw():
    browser = table("good-ten", "roll 5 5 6", "box 9")
    assert "Eva writes 9 × 16 = 144" in browser.screen.scene.status
    assert "entry-8" in browser.screen.scene.sprites
    browser.tap("cup")
    assert "entry-8" not in browser.screen.scene.sprites


def test_the_third_digit_places_itself():
    browser = table("hidden-house-number", "roll 2", "box units", "roll 4", "box tens", "roll 1")
    assert "Under the 1 is a 6" in browser.screen.scene.status
    assert browser.settle().match.scores == (642, 0)


def test_the_lowest_total_is_the_better_personal_best():
    match = played(
        "low-house-number",
        "roll 6",
        "box units",
        "roll 2",
        "box hundreds",
        "roll 3",
        "box tens",
        rounds=1,
    )
    drawn = match.entry.table(match.game)
    assert drawn.merit(match.state, 0) == -236
    assert drawn.words(match.game).best(-236) == "236 points"


def test_each_key_of_vabank_says_its_result():
    offered = labels(table("vabank", "roll 4", "roll 2", "pick *", "roll 5"))
    assert offered == {"key-+": "8 + 5 = 13", "key--": "8 − 5 = 3", "key-/": "8 ÷ 5 = 1.6"}


@pytest.mark.parametrize(("value", "written"), [("5", "5"), ("-9/4", "−2,25"), ("8/3", "2,66…")])
def test_how_a_result_is_written_in_czech(value, written):
    text.speak("cs")
    assert figure(Fraction(value)) == written
