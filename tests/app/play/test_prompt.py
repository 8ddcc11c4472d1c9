"""The line beside the board that says whose turn it is and what to do."""

import pytest

from support.seated import SIZES, Browser, walk, words_in


def at_table(tile, *who, **more):
    browser = Browser.at_table(tile, *who, **more)
    browser.do("explain", False)
    return browser


def said(browser):
    return words_in(browser.find("prompt"))


def waits_for(browser):
    return next(it[1].get("after") for it in walk(browser.find("prompt")) if it[0] == "settled")


@pytest.mark.parametrize(
    ("who", "headline"), [(("Eva", "@easy"), "Jsi na"), (("Eva", "Kuba"), "Hraje Eva")]
)
def test_only_one_of_several_people_is_called_by_name(who, headline):
    assert headline in said(at_table("draughts", *who, lang="cs"))


def test_a_refusal_says_why_in_the_place_of_a_lesson():
    browser = Browser.at_table("ludo", "Eva", "Kuba")
    assert browser.find("lesson")
    browser.tap_zone(browser.screen.scene.box.centre)
    assert words_in(browser.find("refusal")) == "Tap the die first"
    assert "Eva to play" in said(browser)
    assert not browser.find("lesson")


def test_the_line_waits_for_a_throw_and_not_for_a_refusal():
    browser = at_table("ludo", "Eva", "Kuba", speed="")
    browser.tap_zone(browser.screen.scene.box.centre)
    assert waits_for(browser) is None
    browser.tap("throw")
    assert waits_for(browser) == browser.frame["serial"]
    browser.send("size", width=400, height=700)
    assert waits_for(browser) is None


def test_it_turns_to_the_far_player_of_a_flat_tablet():
    browser = at_table("draughts", "Eva", "Kuba")
    browser.do("set", "flat", value=True)
    turned = []
    for action in ("c3-d4", "f6-g5"):
        browser.screen.session.play(action)
        browser.do("nothing")
        turned.append(any("away" in it[1].get("class", "") for it in walk(browser.find("prompt"))))
    assert turned == [True, False]


def test_a_cover_tells_whole_moves_and_fewer_on_a_phone():
    browser = at_table("prsi", "Eva", "Babička Anežka", "Kuba", "Maxmilián", "Ája", preset="prsi")
    while browser.match.length < 12 or not browser.find("cover"):
        browser.step(lambda targets: targets[0])
    told = []
    for width, height in (SIZES[2], SIZES[4]):
        browser.send("size", width=width, height=height)
        recap = next(it for it in walk(browser.find("cover")) if it[1].get("class") == "recap")
        told.append(words_in(recap).split(" · "))
    tablet, phone = told
    assert 0 < len(phone) < len(tablet)
    assert phone == tablet[-len(phone) :]
