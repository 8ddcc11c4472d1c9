import json

from support.seated import Browser, words_in
from truhla.games.charades.rules.lists import word_list

FOUR = ("Eva", "Kuba", "Děda", "Ája")


def on_stage(word="slon", **more):
    return Browser.at_table("charades", *FOUR, actions=[f"word {word}"], **more)


def test_the_word_is_shown_only_under_the_mimes_finger():
    browser = on_stage()
    assert "slon" not in json.dumps(browser.tree)
    arts = browser.frame["arts"]
    showing = [it for it in browser.frame["sprites"] if "slon" in json.dumps(arts[it["art"]])]
    assert [it["when"] for it in showing] == ["peek"]


def test_the_clock_waits_for_the_start_and_its_seconds_are_scored():
    browser = on_stage()
    assert browser.frame["alarm"] is None
    browser.now += 90_000
    browser.tap("start")
    browser.wait(23_400)
    browser.tap("guessed")
    browser.tap("score")
    assert browser.match.history[-1] == "guessed 23"


def test_a_pause_and_the_rules_stop_the_clock_and_a_reload_does_not():
    browser = on_stage()
    browser.tap("start")
    browser.wait(5_100)
    browser.tap("pause")
    browser.now += 600_000
    browser.tap("resume")
    browser.go("#/play/charades/rules")
    browser.now += 600_000
    browser.go("#/play/charades")
    again = browser.reloaded()
    again.wait(10_000)
    again.tap("guessed")
    again.tap("score")
    assert again.match.history[-1] == "guessed 15"


def test_a_tap_long_after_the_time_is_up_comes_too_late():
    browser = on_stage()
    browser.tap("start")
    browser.now += 66_000
    browser.tap("guessed")
    assert browser.match.history[-1] == "timeout"


def test_only_the_last_ten_seconds_tick():
    browser, ticks = on_stage(), []
    browser.tap("start")
    while browser.match.length == 1:
        ticks.append("".join(name for _time, name in browser.frame["sounds"]))
        browser.wait(browser.frame["alarm"])
    assert ticks == [""] * 50 + ["tick"] * 10 + ["buzz"] + [""] * 4


def test_words_do_not_repeat_from_one_evening_to_the_next():
    rules, words = {"parts": 3, "rounds": 2}, []
    browser = Browser.at_table("compound-charades", *FOUR, options=rules)
    for _evening in range(4):
        while not browser.find("result"):
            browser.step(lambda targets: targets[0])
        words += browser.match.state.past
        browser = browser.reloaded()
        browser.do("again")
    assert sorted(words[:24]) == sorted(word_list("en", "compounds")["3"])
    assert len(set(words[24:])) == 8


def test_the_other_team_types_the_word_and_then_it_is_gone():
    browser = Browser.at_table("charades", *FOUR, options={"words": "typed"}).settle()
    assert "Blues, think of something" in words_in(browser.find("question"))
    browser.do("answer")
    browser.do("typing", value="  <b>ježek</b>   v kleci ")
    browser.do("answer")
    assert browser.match.history == ("word <b>ježek</b> v kleci",)
    assert "kleci" not in json.dumps(browser.tree)


def test_set_up_seats_no_bots():
    browser = Browser(address="#/game/charades")
    assert "obot" not in words_in(browser.tree)
    browser.do("start")
    assert browser.screen.session.people == [0, 1]
