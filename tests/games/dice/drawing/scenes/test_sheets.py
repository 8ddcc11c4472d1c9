from math import dist

from support.seated import Browser
from truhla.games.dice.drawing.scenes.pictures import HOUSE, LOUSE


def test_both_pictures_have_thirteen_different_strokes():
    assert len(set(LOUSE)) == len(set(HOUSE)) == 13


def test_the_pencil_goes_to_the_sheet_only_for_a_stroke():
    browser = Browser.at_table("louse", "Eva", "Kuba", actions=["pick 4", "pick 2"])
    assert browser.screen.scene.status == "Eva to play. A 4 draws the body"

    def after(action):
        browser.screen.session.play(action)
        browser.send("size", width=1180, height=762)
        return browser.screen.scene.sprites

    assert not after("roll 3")["pencil"].keys
    sprites = after("roll 2")
    stops = [key["at"] for key in sprites["pencil"].keys if "at" in key][:-1]
    assert len(stops) > 6
    assert all(sprites["ink-1"].box.holds(it) for it in stops)
    assert dist(stops[0], stops[-1]) < 0.1, "the body is a closed line"


def silent_table():
    return Browser.at_table("silent-betty", "Eva", "Kuba", "@easy", actions=["roll 1"] * 2)


def test_speaking_is_reported_in_two_taps_while_the_bot_waits():
    browser = silent_table()
    browser.tap("seat-1")
    browser.tap("seat-1")
    assert browser.match.scores == (1, 1, 0)
    assert browser.frame["pause"] > 10_000
    browser.tap("spoke")
    assert (browser.match.history[-1], browser.match.scores) == ("spoke 1", (1, 0, 0))


def test_a_report_can_be_withdrawn():
    browser = silent_table()
    browser.tap("seat-0")
    browser.tap("silent")
    assert browser.match.length == 2
    assert browser.frame["pause"] < 1000


def test_only_people_can_be_reported_and_at_any_time():
    targets = silent_table().frame["targets"]
    assert [(it["id"], it["aside"], it["buzzer"]) for it in targets] == [
        ("seat-0", True, True),
        ("seat-1", True, True),
    ]
