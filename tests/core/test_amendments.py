"""Corrections of the rules, and the saves from before them."""

import json

import pytest

import truhla
from support.diagrams import placed
from support.playing import refusal
from support.recorded import CASES
from support.seated import Browser
from truhla.app.session.bests import best_key
from truhla.scenes.props.stones import man

OLD = json.loads((CASES / "saves-before-amendments.json").read_text("utf-8"))
AMENDMENTS = {"italian": "later_kings", "czech": "lone_kings", "backgammon": "throw_to_open"}
WANDERING = ("c1-d2", "b8-a7", "d2-e1", "a7-b8", "e1-h4", "b8-a7", "h4-g5", "a7-b8", "g5-h6")


def old_match(name, **options):
    save = OLD[name]["save"]
    return truhla.Match.loads(json.dumps({**save, "options": {**save["options"], **options}}))


def test_in_italy_later_kings_decide_between_equal_captures():
    match = placed("Kd2", "Kc3 Kc5 Ke3 Kg7 c7 g5", game="italian-draughts", preset="federation")
    assert match.legal() == ["d2xb4xd6xb8"]
    assert "next king" in refusal(match, "d2xf4xh6xf8")


def test_czech_lone_kings_draw_after_five_moves_each():
    match = placed("Kc1", "Kb8", *WANDERING, preset="czech")
    assert match.actor == 1
    match.play("b8-a7")
    assert (match.actor, match.winners) == (None, ())


@pytest.mark.parametrize(
    ("white", "preset"), [("Kc1", "russian"), ("Kc1 Ka3", "czech"), ("Kc1 a3", "czech")]
)
def test_other_kings_play_on(white, preset):
    assert placed(white, "Kb8", *WANDERING, "b8-a7", preset=preset).actor == 0


@pytest.mark.parametrize(
    ("preset", "colour", "name"), [("american", 1, "black"), ("czech", 0, "white")]
)
def test_black_begins_in_america(preset, colour, name):
    screen = Browser.at_table("draughts", "Eva", "Kuba", preset=preset).screen
    session, sprites = screen.session, screen.scene.sprites
    assert session.words.standing(session.moment(), 0) == f"12 {name} pieces"
    assert {it.art for it in sprites.values() if it.glow} & {man(0), man(1)} == {man(colour)}
    assert (sprites["colour-0"].art, sprites["colour-1"].art) == (man(colour), man(1 - colour))
    assert "c3-d4" in session.match.legal()


@pytest.mark.parametrize("name", AMENDMENTS)
def test_an_old_save_keeps_its_rules_and_its_result(name):
    for match in (old_match(name), truhla.Match.loads(old_match(name).dumps())):
        assert match.actor is None
        assert [list(match.scores), list(match.winners)] == [
            OLD[name]["scores"],
            OLD[name]["winners"],
        ]
    with pytest.raises(ValueError, match="is refused"):
        old_match(name, **{AMENDMENTS[name]: True})


def test_an_old_game_that_was_stopped_keeps_its_winner_and_gets_its_stakes_back():
    match, old = old_match("las-vegas"), OLD["las-vegas"]
    assert list(match.winners) == old["winners"]
    assert list(match.scores) == [chips + 5 for chips in old["scores"]]


@pytest.mark.parametrize("name", AMENDMENTS)
def test_an_amendment_is_no_house_rule_and_a_rematch_has_it(name):
    save, amendment = OLD[name]["save"], AMENDMENTS[name]
    old = old_match(name).game
    today = truhla.Match(save["game"], preset=save["preset"], options=save["options"]).game
    assert best_key(name, old, "Eva") == best_key(name, today, "Eva")
    browser = Browser.at_table(
        save["game"], "Eva", "Kuba", preset=old.preset, options=old.options, actions=["resign 0"]
    )
    assert browser.match.game.options[amendment] is False
    assert amendment not in browser.screen.house.options
    browser.do("again")
    assert browser.match.game.options == today.options == {**old.options, amendment: True}
