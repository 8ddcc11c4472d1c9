"""Players who cannot read yet."""

import json
from random import Random

import pytest

from support.seated import SIZES, Browser, walk, words_in
from truhla.app.setup.house_rules import HouseRules
from truhla.app.storage.roster import Profile
from truhla.app.ui.portraits import portrait
from truhla.games.charades.scenes.pictures import has_picture, picture, pictured
from truhla.registry import TILES
from truhla.scenes.subject import small_sprites

KUBA = Profile("kuba", "Kuba", 0, "fox", cannot_read=True)


def with_kuba(tile, *others, **more):
    table = Browser.at_table(tile, "Kuba", *others, **more)
    records = {**table.records, "player/kuba": KUBA.dumps()}
    browser = Browser(records, table.address, table.size, **table.query)
    browser.do("explain", False)
    return browser.settle()


def spoken(browser):
    return next((words_in(it).strip() for it in walk(browser.tree) if it[0] == "spoken"), None)


def shows_fox(browser):
    look = browser.screen.session.players[0].look
    return portrait(look, "fox") in walk(browser.find("prompt"))


@pytest.mark.parametrize("tile", TILES)
def test_every_game_calls_the_child_by_picture_and_by_voice(tile):
    house, random = HouseRules.usual(tile), Random(1)
    others = ["Eva", "Ája", "Děda"][: max(2, house.seats[0]) - 1]
    browser = with_kuba(tile, *others, preset=house.rules.preset, size=random.choice(SIZES))
    while browser.screen.session.awaited != 0 or not browser.screen.session.waits_for_tap:
        browser.step(random.choice)
    assert shows_fox(browser)
    assert spoken(browser)


def test_a_reader_is_neither_called_by_picture_nor_spoken_to():
    assert spoken(Browser.at_table("draughts", "Eva", "Ája")) is None
    browser = with_kuba("draughts", "Eva", actions=["c3-d4"])
    assert (shows_fox(browser), spoken(browser)) == (False, "")


def test_lessons_are_read_aloud_unless_the_sound_is_off():
    browser = with_kuba("ludo", "Eva")
    browser.do("explain", True)
    assert spoken(browser).startswith(words_in(browser.find("lesson")))
    assert "pawn" in spoken(browser)
    browser.do("set", "sound", value=False)
    assert spoken(browser) is None


def test_the_cover_shows_the_picture_large_and_names_the_child_aloud():
    browser = with_kuba("prsi", "Eva", preset="prsi")
    assert browser.find("cover")[2][1]["class"] == "called"
    assert spoken(browser) == "Over to Kuba"


@pytest.mark.parametrize("tile", ["prsi", "seventeen-and-four", "last-trick", "mia"])
def test_the_voice_never_gets_the_childs_own_view_or_a_refusal_that_might_betray_it(tile):
    house, random = HouseRules.usual(tile), Random(2)
    browser = with_kuba(tile, *["@easy"] * (max(2, house.seats[0]) - 1), preset=house.rules.preset)
    table = browser.screen.session.table
    draw = table.draw

    def indiscreet(scene, at):
        draw(scene, at)
        scene.status += " SECRET" * (at.viewer is not None)

    table.draw, heard = indiscreet, []
    while browser.match.length < 10 and browser.match.actor is not None:
        browser.screen.note = "SECRET"
        browser.do("nothing")
        assert "SECRET" in browser.screen.scene.status
        heard.append(spoken(browser))
        browser.step(random.choice)
    assert any(heard)
    assert "SECRET" not in "".join(heard)


def test_a_refusal_crosses_and_shakes_the_tapped_man_and_rings_those_that_must_capture():
    browser = with_kuba("draughts", "Eva", preset="czech", actions=["c3-d4", "b6-c5"])
    scene = browser.screen.scene
    choices = {key for key, it in scene.targets.items() if not (it.when or it.aside)}
    idle = max(
        (it for it in small_sprites(scene) if it.id.startswith(("piece", "stone"))),
        key=lambda it: it.at.y,
    )
    browser.tap_zone(idle.at)
    sprites = browser.screen.scene.sprites
    assert sprites[idle.id].keys
    assert sum(key.startswith("refused") for key in sprites) == 1
    assert {key.removeprefix("allowed-") for key in sprites if "allowed" in key} == choices
    assert spoken(browser) == browser.screen.note != ""


@pytest.mark.parametrize("language", ["cs", "en"])
def test_there_are_at_least_sixty_different_pictures(language):
    words = pictured(language)
    drawings = {json.dumps(list(picture(word).shapes())) for word in words}
    assert len(drawings) == len(set(words)) >= 60


@pytest.mark.parametrize("tile", ["charades", "compound-charades", "proverb-charades"])
@pytest.mark.parametrize("language", ["cs", "en"])
def test_the_child_mimes_pictures_even_where_the_others_type_words(tile, language):
    browser = with_kuba(tile, "Eva", "Ája", "Děda", options={"words": "typed"}, lang=language)
    word = browser.match.state.word
    assert word in pictured(language)
    assert has_picture(word)
    slip = json.dumps(list(browser.screen.scene.sprites["word"].art.shapes()))
    assert json.dumps(list(picture(word).shapes())) in slip
    assert word not in words_in(browser.tree)
    browser.screen.session.play("timeout")
    browser.do("nothing")
    assert browser.settle().find("question")
