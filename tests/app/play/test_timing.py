"""Timers and bots that buzz go by the time that passes, whatever the device's clock is set to."""

import pytest

from support.seated import Browser
from truhla.app.session.clock import ANSWER_MS, Clock

HOUR = 3_600_000


@pytest.fixture(params=[-HOUR, HOUR])
def set_clock(request, monkeypatch):
    """Sets a browser's clock an hour back or forward, while no time passes."""
    offset = 0

    def jump(browser):
        nonlocal offset
        offset += request.param
        browser.now += request.param

    passed = property(lambda clock: clock._context.now - offset)
    monkeypatch.setattr(Clock, "now", passed, raising=False)
    return jump


def miming():
    browser = Browser.at_table("charades", "Eva", "Kuba", actions=["word slon"])
    browser.tap("start")
    browser.wait(10_000)
    return browser


def tower_stands(*who):
    browser = Browser.at_table("dice-tower", *who, speed="normal").begin().settle()
    browser.tap("cup")
    return browser.settle()


def ms_until_the_next_action(browser):
    length, waited = browser.match.length, 0
    while browser.match.length == length and waited < 100_000:
        waited += (ms := min(browser.frame["alarm"], 1000))
        browser.wait(ms)
    return waited


def test_a_timer_neither_freezes_nor_expires(set_clock):
    browser = miming()
    set_clock(browser)
    browser.wait(2_000)
    assert (browser.match.length, browser.screen.session.clock.seconds) == (1, 12)
    ms_until_the_next_action(browser)
    assert browser.match.history[-1] == "timeout"


def test_a_reload_carries_on_from_the_time_that_was_spent(set_clock):
    before = miming()
    browser = Browser(before.records)
    browser.now = before.now
    set_clock(browser)
    browser.go(before.address)
    browser.wait(2_000)
    assert (browser.match.length, browser.screen.session.clock.seconds) == (1, 12)


def test_a_bot_buzzes_when_it_would_have(set_clock):
    usual = ms_until_the_next_action(tower_stands("Eva", "@hard"))
    browser = tower_stands("Eva", "@hard")
    set_clock(browser)
    assert ms_until_the_next_action(browser) == pytest.approx(usual, abs=20)
    assert browser.match.history[-1].startswith("call 1")


def test_bots_wait_as_long_as_ever_for_someone_who_has_buzzed(set_clock):
    browser = tower_stands("Eva", "@hard")
    browser.tap("buzzer-1-0")
    set_clock(browser)
    assert ms_until_the_next_action(browser) >= ANSWER_MS - 20
    assert browser.match.history[-1].startswith("call 1")
