"""What can be rattled, and the setting that lets a shaken device throw."""

import pytest

from support.seated import Browser, words_in


@pytest.mark.parametrize(
    ("tile", "sprite"), [("yatzy", "cup"), ("puff", "cup"), ("mia", "cup"), ("ludo", "die")]
)
def test_the_target_that_throws_names_what_a_finger_rattles(tile, sprite):
    browser = Browser.at_table(tile, "Eva", "@easy").settle()
    assert [it["shakes"] for it in browser.frame["targets"] if "shakes" in it] == [sprite]


def test_dice_under_the_cup_never_roll_into_sight():
    browser = Browser.at_table("mia", "Eva", "@easy")
    browser.tap("cup")
    dice = [
        it
        for it in browser.screen.scene.sprites.values()
        if "die" in next(iter(it.art.shapes()), {})
    ]
    assert [(it.when, it.keys) for it in dice] == [("peek", [])] * 2
    assert not any("shakes" in it for it in browser.frame["targets"])


def test_shaking_is_off_until_the_device_has_agreed_and_then_is_remembered():
    browser = Browser(address="#/settings")
    assert browser.reply["shake"] is False
    browser.do("shake", value="on")
    assert Browser(browser.records).reply["shake"] is True
    browser.do("shake", value=False)
    assert Browser(browser.records).reply["shake"] is False


@pytest.mark.parametrize(
    ("answer", "words"), [("refused", "has not allowed it"), ("absent", "Tap the cup instead")]
)
def test_a_device_that_will_not_or_cannot_tell_of_shakes_is_said_to(answer, words):
    browser = Browser(address="#/settings")
    browser.do("shake", value=answer)
    assert browser.reply["shake"] is False
    assert words in words_in(browser.tree)
    browser.do("shake", value="on")
    assert words not in words_in(browser.tree)
