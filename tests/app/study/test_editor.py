"""Setting up a position by hand or from a text, and beginning a game from it."""

from random import Random

import pytest

import truhla
from support.coached import coach_of, follow, think_less
from support.household import begin, players
from support.playing import random_steps
from support.seated import SIZES, Browser, walk, words_in
from truhla.scenes.study import ERASER

STUDIED = [it for it in truhla.catalog() if it.study_at]
every_variant = pytest.mark.parametrize(
    ("game", "preset"), [(it.id, preset) for it in STUDIED for preset in it.presets]
)


def editor(tile, preset=None, **more):
    browser = Browser(address=f"#/position/{tile}", **more)
    if preset:
        browser.do("rules", value=f"{tile} {preset}")
    return browser


def put(browser, letter, *spots):
    browser.tap(f"take {letter}")
    for spot in spots:
        browser.tap(f"put {spot}")


def text(browser):
    return browser.find("position")[1]["value"]


def test_set_up_leads_there_only_in_games_that_have_it():
    for tile, offered in (("mill", True), ("ludo", False), ("puff", False)):
        links = {it[1].get("href") for it in walk(Browser(address=f"#/game/{tile}").tree)}
        assert (f"#/position/{tile}" in links) == offered
        assert bool(Browser(address=f"#/position/{tile}").find("position")) == offered


def test_draughts_is_set_up_by_hand_kept_over_a_reload_and_played_against_a_robot():
    browser = editor("draughts", "czech")
    browser.do("clear")
    assert browser.find("play")[1]["disabled"]
    put(browser, "a", "c3", "e3", "e3", "b8")
    put(browser, "B", "h4", "h6")
    put(browser, ERASER, "h6")
    browser.do("field", "turn", value="1")
    browser.do("clear")
    browser.do("undo")
    browser = browser.reloaded()
    assert text(browser) == "B:Wc3,Kb8:BKh4"
    browser.do("play")
    saved = browser.screen.session.saved
    assert browser.match.position == "B:Wc3,Kb8:BKh4"
    assert [it.level for it in saved.participants] == ["medium", ""]
    assert saved.practice


def test_mill_takes_its_men_from_the_hand():
    browser = editor("mill")
    put(browser, "a", "a1", "d2")
    put(browser, "b", "g7")
    assert text(browser) == "W:Wa1,d2:Bg7:H7,8"


def test_backgammon_has_the_bar_the_dice_the_cube_and_the_score():
    browser = editor("backgammon")
    browser.do("clear")
    put(browser, "a", "6", "6", "6", "24", "bar 1")
    put(browser, "b", "24", "19")
    put(browser, ERASER, "6")
    for name, value in {"length": "7", "cube": "2 1", "points 0": "3", "dice": "52"}.items():
        browser.do("field", name, value=value)
    assert text(browser) == "XGID=a-----B------------a----a-:1:-1:1:52:3:0:0:7:10"
    browser.do("play")
    assert (browser.match.scores, browser.match.game.options["match_to"]) == ((3, 0), 7)
    assert "6/1" in browser.match.legal()


@every_variant
def test_any_position_of_a_game_comes_back_from_the_board(game, preset):
    browser = editor(game, preset, size=SIZES[len(preset) % len(SIZES)])
    match = truhla.Match(game, preset=preset, seed=5)
    for step in random_steps(match):
        if step.actor is None or step.length > 60:
            break
        if step.length % 12 == 0 and ":X" not in match.position:
            browser.do("typed", value=match.position)
            browser.do("field", "turn", value=browser.screen.draft.arrangement.settings["turn"])
            assert not browser.screen.draft.stored.text
            assert browser.screen.draft.match(text(browser)).position == match.position


@pytest.mark.parametrize("entry", STUDIED, ids=lambda it: it.id)
def test_whatever_is_tapped_is_either_refused_or_playable(entry):
    browser, random = editor(entry.id), Random(2)
    for _ in range(60):
        browser.tap(random.choice(browser.frame["targets"])["id"])
        draft = browser.screen.draft
        name, field = random.choice(list(draft.study.fields(draft.arrangement).items()))
        browser.do("field", name, value=random.choice(list(field.choices)))
        if not browser.screen.draft.objection:
            game = browser.reloaded()
            game.do("play")
            assert game.match.actor is not None
        elif random.random() < 0.3:
            browser.do("reset")


def test_an_impossible_text_says_why_and_leaves_the_board():
    browser = editor("draughts", "czech", lang="cs")
    before = browser.screen.draft.arrangement
    browser.do("typed", value="W:Wb8:Bf6")
    browser.do("play")
    assert "b8" in words_in(browser.find("play") and browser.tree)
    assert "would be" not in words_in(browser.tree)
    assert browser.screen.draft.arrangement == before


def test_other_rules_read_a_pasted_text_anew_and_keep_what_was_placed_by_hand():
    browser = editor("draughts", "american")
    browser.do("typed", value="W:W21:B12")
    browser.do("rules", value="draughts russian")
    assert browser.screen.draft.arrangement.pieces == {"a3": "a", "h6": "b"}
    put(browser, "a", "c1")
    browser.do("rules", value="giveaway book")
    assert (browser.address, text(browser)) == ("#/position/giveaway", "W:Wc1,a3:Bh6")


def test_a_player_changes_sides_and_the_game_displaces_none_and_is_not_counted():
    browser = begin(Browser(), "mill", "Eva", "Kuba")
    browser.screen.session.play("a1")
    browser.go("#/position/mill")
    eva, _kuba = browser.screen.sides.keys(0)
    browser.do("side", 1, value=eva)
    browser.do("play")
    assert [it.name for it in browser.screen.session.players] == ["Kuba", "Eva"]
    browser.screen.session.play("d2", "resign 1")
    assert players(browser) == {"Eva": (0, 0), "Kuba": (0, 0)}
    browser.go("#/play/mill")
    assert browser.match.history == ("a1",)


@pytest.mark.parametrize("setup", [("draughts", 2, "czech"), ("mill", 2, "standard")])
def test_in_a_study_the_coach_advises_both_sides_unasked(setup, monkeypatch):
    think_less(monkeypatch, setup)
    browser = editor(setup[0], setup[2])
    browser.do("study")
    for _ in range(2):
        assert coach_of(browser).hinting
        follow(browser)
        browser = browser.reloaded()
    assert browser.match.length == 2
    assert players(browser) == {}
