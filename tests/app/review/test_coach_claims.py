"""Scenes in which the coach could easily say what is not so."""

import re
from random import Random

import pytest

import truhla
from support.coached import ask, follow, may_hint, reviewed, set_clock
from support.seated import Browser, walk, words_in


def odds_at(tile, *actions, who=("Eva", "Kuba")):
    browser = Browser.at_table(tile, *who, actions=actions)
    browser.do("set", "odds", value=True)
    return browser.settle()


def odds(browser):
    return " ".join(words_in(browser.find("odds")).split())


def headings(browser):
    buttons = (it for it in walk(browser.tree) if it[1].get("data-testid") == "moment")
    return [next(words_in(it) for it in walk(card) if it[0] == "b") for card in buttons]


def random_game(game, players, seed, most=400):
    match, random = truhla.Match(game, players, seed=seed), Random(seed)
    while match.actor is not None:
        if match.length == most:
            match.play("take standings")
        elif match.actor == truhla.CHANCE:
            match.throw()
        else:
            match.play(random.choice(match.legal()))
    names = ("Eva", "Kuba", "Děda")[:players]
    return Browser.at_table(game, *names, actions=match.history, seed=seed)


def test_a_long_review_finishes_on_a_slow_device_with_progress_and_the_same_findings(monkeypatch):
    fast = random_game("ludo", 2, seed=1, most=336)
    slow, shown = fast.reloaded(), []
    set_clock(monkeypatch, 1e-9)
    reviewed(fast)
    set_clock(monkeypatch, 0.05)
    slow.go(slow.find("review")[1]["href"])
    while bar := slow.find("progress"):
        shown.append(next(it[1]["value"] for it in walk(bar) if it[0] == "progress"))
        slow.tick()
    assert words_in(slow.tree) == words_in(fast.tree)
    assert shown == sorted(shown)
    assert len(set(shown)) > 20


@pytest.mark.parametrize("game", ["craps", "las-vegas", "max-and-moritz"])
def test_a_moment_is_headed_by_what_its_own_player_did(game):
    for seed in range(4):
        browser = random_game(game, 3, seed)
        review = reviewed(browser)
        match, names = review.match, [it.name for it in browser.screen.session.players]
        assert review.moments
        for moment, words in zip(review.moments, headings(browser), strict=True):
            actor = match.step(moment.start).actor
            doer = actor if actor >= 0 else match.game.turn(match.state_after(moment.start))
            assert words.startswith(f"{names[doer]} ")
            assert sum(it in words for it in names) == 1


def test_a_marked_mistake_is_missing_from_the_good_choices():
    actions = ["roll 2 2 6 6 6", "box full-house", "take standings"]
    browser = Browser.at_table("yatzy", "Eva", "Kuba", actions=actions)
    review = reviewed(browser)
    (mistake,) = (it for it in review.moments if it.better)
    assert review.account(mistake.seat)[1:] == (0, 1)


def test_holding_and_writing_are_told_by_the_same_measure():
    match = truhla.Match("yatzy", 1)
    match.play("roll 2 2 6 6 6")
    adviser, view = match.entry.adviser(match.game), match.view(0)
    truhla.choose(match, "master", nodes=1)
    holding, writing = (
        int(re.search(r"on course for about (\d+)", adviser.reason(view, it))[1])
        for it in ("keep 6 6 6", "box full-house")
    )
    assert min(holding, writing) > 200
    assert abs(holding - writing) < 15


def test_a_hint_and_the_odds_each_say_how_many_throws_they_count():
    browser = odds_at("yatzy", "roll 2 3 4 5 5")
    assert ask(browser).hints[0].reason.endswith("56% of the time (in 2 throws)")
    assert odds(browser).startswith("Next throw ")


@pytest.mark.parametrize(
    ("tile", "actions", "words"),
    [
        ("ludo", [], "In 3 throws A six: 42%"),
        ("under-or-over-nine", [], "In 3 throws Under nine: 26%"),
    ],
)
def test_odds_of_several_throws_say_so(tile, actions, words):
    assert words in odds(odds_at(tile, *actions))


@pytest.mark.parametrize("game", ["mia", "liar"])
def test_there_is_no_claim_to_beat_before_one_is_made(game):
    assert odds(odds_at(game)) == ""


def test_whoever_follows_every_hint_on_a_slow_device_makes_only_good_choices(monkeypatch):
    browser = Browser.at_table("ones-and-fives", "Eva", "Kuba", options={"target": 2000})
    set_clock(monkeypatch, 0.05)
    while not browser.find("result"):
        if may_hint(browser):
            ask(browser)
            follow(browser)
        else:
            browser.step(lambda targets: targets[0])
    set_clock(monkeypatch, 1e-9)
    review = reviewed(browser)
    assert not any(it.better for it in review.moments)
    assert all(it.good == it.choices > 0 for it in map(review.account, (0, 1)))


@pytest.mark.parametrize("called", [[], ["call 0 1"]], ids=["buzzed", "called-wrongly"])
def test_the_hint_is_for_whoever_may_call(called):
    tower = ["roll 2", "roll 3", "roll 5"]
    browser = Browser.at_table("dice-tower", "Eva", "Kuba", actions=tower + called).settle()
    browser.tap(next(it["id"] for it in browser.frame["targets"] if "Kuba" in it["label"]))
    assert ask(browser).actions == ("call 1 16",)
    assert "Hint: ." not in words_in(browser.tree)
    follow(browser)
    assert browser.match.scores[1] == 1


def test_a_conceded_game_of_a_match_is_told_as_such_and_is_nobodys_luck():
    actions = ["concede 0 1", "opens 1", "concede 0 2"]
    browser = Browser.at_table(
        "backgammon", "Eva", "Kuba", preset="modern", options={"match_to": 3}, actions=actions
    )
    review = reviewed(browser)
    assert review.prospects[0][0] > review.prospects[1][0] > review.prospects[3][0] == 0
    assert [it.split()[0] for it in headings(browser)] == ["Eva"]
    assert abs(review.account(0).luck) < 0.02
    for _step in actions:
        browser.do("step", 1)
    assert browser.frame["actions"] == 3
