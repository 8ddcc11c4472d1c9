"""Holding dice by tapping."""

from support.seated import Browser


def tap_label(browser, label):
    browser.tap(next(it["id"] for it in browser.frame["targets"] if it["label"] == label))


def test_tapped_dice_are_held_and_the_cup_throws_the_others():
    browser = Browser.at_table("ten-thousand", "Eva", actions=["roll 1 1 2 3 5"])
    for label in ("Hold the 5", "Hold the 1", "Hold the 2", "Put the 2 back", "Throw 3 dice"):
        tap_label(browser, label)
    assert browser.match.history[1] == "keep 1 5"
    assert {"Held: 1, 5", "1 throw left"} <= set(browser.screen.scene.descriptions)


def test_a_locked_die_says_why_it_stays():
    actions = ["roll 1 2 3", "keep 1", "roll 4 5"]
    browser = Browser.at_table("max", "Eva", "Kuba", actions=actions)
    browser.tap_zone(browser.screen.scene.sprites["die-1-0"].at)
    assert "stays aside" in browser.screen.scene.status


def test_a_free_hold_can_be_given_up():
    actions = ["roll 1 1 2 3 4 5", "keep 1 1", "roll 5 5 6 6"]
    browser = Browser.at_table("three-pairs", "Eva", "Kuba", actions=actions)
    for label in ("Put the 1 back", "Put the 1 back", "Throw 6 dice"):
        tap_label(browser, label)
    assert browser.match.history[3] == "keep"


def test_the_hand_to_beat_and_the_limit_are_shown():
    browser = Browser.at_table("max", "Eva", "Kuba", actions=["roll 6 6 5", "stop"])
    scene = browser.screen.scene
    assert "To beat: Pair 665" in scene.status
    assert {"Eva: Pair 665", "1 throw left"} <= set(scene.descriptions)


def test_the_personal_best_is_the_fewest_turns():
    turns = ["roll 2 2 3 4 6", "stop", "roll 1 2 3 4 5", "stop"]
    browser = Browser.at_table("ten-thousand", "Eva", options={"target": 2000}, actions=turns)
    session = browser.screen.session
    assert session.words.best(session.table.merit(session.match.state, 0)) == "2 turns"
