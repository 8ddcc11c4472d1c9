"""In every game the coach says only what is so, and the same on a slow device as on a fast one."""

import re
from random import Random

import truhla
from support.coached import (
    ADVISED,
    NAMES,
    WITH_CHOICES,
    WITH_HINTS,
    analysed,
    ask,
    follow,
    may_hint,
    reviewed,
    seated,
    set_clock,
    setups,
    think_less,
)
from support.seated import SIZES, walk, words_in
from support.walking import positions, random_history
from truhla.app.review.headings import heading

FAST, SLOW = 1e-9, 0.004
"""Seconds between two readings of the clock."""
OPENING, MOST_STEPS = 24, 240
WITH_ODDS = [
    it
    for it in ADVISED
    # In these two, nobody is asked to throw.
    if it.id not in ("dice-tower", "magic-number") and it.adviser(truhla.Match(it.id).game).has_odds
]


def opening(setup):
    """A random game, stopped early if it is long."""
    actions = random_history(setup)
    return (*actions[:OPENING], "take standings") if len(actions) > OPENING else actions


def cards(browser):
    """Each moment's heading and figures."""
    buttons = (it for it in walk(browser.tree) if it[1].get("data-testid") == "moment")
    return [[words_in(it) for it in walk(card) if it[0] in ("b", "small")] for card in buttons]


def until_a_hint(browser, random):
    for _step in range(MOST_STEPS):
        if may_hint(browser) or browser.find("result"):
            break
        browser.step(random.choice)
    return may_hint(browser)


@setups(WITH_HINTS, usual=True)
def test_a_hint_ignores_the_clock_and_can_be_followed_and_is_never_faulted(setup, monkeypatch):
    think_less(monkeypatch, setup)
    browser, random = seated(setup, size=SIZES[1]), Random(1)
    hinted = []
    for nth in range(3):
        if not until_a_hint(browser, random):
            break
        if not nth:
            set_clock(monkeypatch, 10)
            slowly = ask(browser).hints
            browser.do("hint")
            set_clock(monkeypatch, FAST)
            assert ask(browser).hints == slowly
        guide = ask(browser)
        assert not re.search(r"Hint: *(\.|$)", words_in(browser.tree))
        before = browser.match.length
        follow(browser)
        hinted += range(before, browser.match.length)
        steps = map(browser.match.step, range(before, browser.match.length))
        assert tuple(it.action for it in steps if it.actor != truhla.CHANCE) == guide.actions
    assert hinted
    history = browser.match.history
    ending = () if browser.match.actor is None else ("take standings",)
    review = reviewed(seated(setup, actions=(*history, *ending)))
    assert not {it.start for it in review.mistakes} & set(hinted)


@setups(ADVISED, usual=True)
def test_a_review_ignores_the_clock_and_agrees_with_itself(setup, monkeypatch):
    think_less(monkeypatch, setup)
    browser = seated(setup, actions=opening(setup), seed=11)
    session = browser.screen.session
    assert bool(browser.find("review")) == session.table.has_choices
    address = f"#/review/{session.saved.id}"
    set_clock(monkeypatch, SLOW)
    slowly = reviewed(browser).prospects, words_in(browser.tree)
    set_clock(monkeypatch, FAST)
    browser.go("#/")
    browser.go(address)
    review = analysed(browser)
    assert (review.prospects, words_in(browser.tree)) == slowly
    assert list(review.prospects) == list(range(review.match.length + 1))
    assert all(0 <= it <= 1 + 1e-9 for seats in review.prospects.values() for it in seats)
    check_the_counts(review)
    check_the_cards(browser, review)
    check_the_headings(browser.screen.session, review)
    check_the_replay(browser, review)


def check_the_counts(review):
    """The choices that are not good are the mistakes, and some of those are marked."""
    for seat in range(review.match.players):
        account = review.account(seat)
        assert account.choices - account.good == sum(it.seat == seat for it in review.mistakes)
    marked = [it for it in review.moments if it.better]
    assert bool(marked) == bool(review.mistakes)
    assert set(marked) <= set(review.mistakes)


def check_the_cards(browser, review):
    """Each compares two chances, and what is called better is so."""
    for moment, (head, figures) in zip(review.moments, cards(browser), strict=True):
        assert head == heading(browser.screen.session, review, moment.start)
        first, second = map(int, re.findall(r"(\d+)%", figures))
        assert first < second if moment.better else first != second


def check_the_headings(session, review):
    """Whichever action might become a moment, its heading says who did what."""
    for index in range(review.match.length):
        step, words = review.match.step(index), heading(session, review, index)
        assert words.strip() not in ("", *NAMES)
        if step.actor >= 0:
            assert NAMES[step.actor] in words
            assert words != f"{NAMES[step.actor]}: {step.action}"
            assert not words.startswith(NAMES[: step.actor] + NAMES[step.actor + 1 :])


def check_the_replay(browser, review):
    for nth in range(len(review.moments)):
        browser.do("moment", nth)
        assert browser.find("try")
    for index in (review.match.length // 2, review.match.length - 1):
        browser.do("seek", value=str(index))
        browser.do("step", 1)
        assert browser.frame["actions"] == index + 1
        assert not browser.frame["targets"]
    assert "Game over" in words_in(browser.tree)


@setups(WITH_CHOICES, usual=True)
def test_no_average_is_offered_against_more_points_in_hand(setup):
    """Unless it names those points too, and so owns that it is a gamble."""
    for match in positions(setup, 4):
        if match.actor not in range(match.players) or match.game.has_secrets:
            continue
        seat, adviser, legal = match.actor, match.entry.adviser(match.game), match.legal()
        holding = [it for it in legal if it.startswith("keep")][-2:]
        view = match.view(seat)
        for reason in (adviser.reason(view, it) for it in holding):
            if mean := re.search(r"([\d.]+) (points )?on average(?!, against)", reason):
                after = (match.game.scores(adviser.consequences(view, it)[0]) for it in legal)
                assert float(mean[1]) >= max(it[seat] for it in after) - match.scores[seat]


@setups(WITH_ODDS, usual=True)
def test_odds_say_which_throws_they_cover(setup):
    browser, random, shown = seated(setup), Random(1), False
    browser.do("set", "odds", value=True)
    for _step in range(MOST_STEPS):
        if shown or browser.find("result"):
            break
        if odds := words_in(browser.find("odds")).strip():
            assert re.match(r"(Next throw|In \d throws|In the end) .*%", odds)
            shown = True
        browser.step(random.choice)
    assert shown
