from itertools import combinations
from math import dist

import pytest

from support.seated import SIZES, Browser, participants, words_in
from truhla.app.session.seated_match import SeatedMatch
from truhla.app.session.seating import new_game
from truhla.app.storage.records import Ruleset
from truhla.games.track.scenes.bird_wedding import places
from truhla.games.track.scenes.course import Course
from truhla.games.track.scenes.forest import trail
from truhla.games.track.scenes.tote_board import lane_looks
from truhla.scenes.scene import Scene
from truhla.scenes.taps import PickUp, Play


def status(browser):
    return browser.screen.scene.status


def test_partners_stand_side_by_side_on_a_star():
    red = ["roll 6", "enter", "roll 4", "move 0", *["roll 1", "pass"] * 3]
    yellow = ["roll 6", "enter", *(it for n in (0, 6, 12, 18) for it in ("roll 6", f"move {n}"))]
    browser = Browser.at_table("ludo-teams", *"ABCD", actions=[*red, *yellow])
    sprites = browser.screen.scene.sprites
    assert 10 < dist(sprites["pawn-0-0"].at, sprites["pawn-2-0"].at) < 25


def test_pairs_are_warned_before_a_missed_capture():
    red = ["roll 6", "enter", "roll 6", "move 0", "roll 6", "enter", "roll 2", "move 0"]
    blue = ["roll 6", "enter", "roll 1", "move 0", *["roll 1", "pass"] * 6]
    browser = Browser.at_table("ludo-teams", *"ABCD", actions=[*red, *blue, "roll 5"])
    browser.tap("move 2")
    assert "not capturing costs a pawn" in status(browser)
    assert "warning" in browser.screen.scene.sprites
    assert browser.match.history[-1] == "roll 5"


def test_a_horse_runs_by_itself_and_the_obstacle_is_explained():
    options = {"start_throw": False}
    browser = Browser.at_table("horse-race", "Eva", "Ivo", options=options, actions=["roll 6"])
    assert status(browser) == "Eva to play. 0 + 6 = 6"
    assert "Blesk shies at the hedge" in status(browser.settle())


@pytest.mark.parametrize("size", SIZES)
def test_horses_that_run_level_stand_clear_of_each_other(size):
    level = [it for field in (0, 5) for it in ["roll 5", f"move {field}"] * 4]
    options = {"start_throw": False}
    browser = Browser.at_table("horse-race", *"ABCD", options=options, actions=level, size=size)
    horses = [browser.screen.scene.sprites[f"horse-{it}"] for it in range(4)]
    assert all(dist(one.at, other.at) > 40 * one.scale for one, other in combinations(horses, 2))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("throws", [(5,), (5, 5, 5)])
def test_bunched_horses_keep_to_their_field(size, throws):
    runs = [(f"roll {it}", f"move {sum(throws[:nth])}") for nth, it in enumerate(throws)]
    level, options = [it for run in runs for it in run * 4], {"start_throw": False}
    browser = Browser.at_table("horse-race", *"ABCD", options=options, actions=level, size=size)
    scene = browser.screen.scene
    course = Course(scene.box, ())
    for number in range(4):
        at = scene.sprites[f"horse-{number}"].at
        fields = {it: dist(at, course.spot(it, number + 1)[0]) for it in range(1, 20)}
        assert min(fields, key=fields.get) == sum(throws)


def test_in_a_rematch_each_lane_has_its_riders_colour():
    game = new_game("horse-race", Ruleset("book", {}), participants(*"ABC"), 1, 7, 0)
    assert lane_looks(SeatedMatch(game).moment()) == (2, 0, 3)


def test_a_person_taps_the_onlookers_bet_even_if_a_bot_has_the_first_lane():
    options = {"tote": True, "onlookers": 1}
    browser = Browser.at_table("horse-race", "@easy", "Eva", options=options).settle()
    for target in ("lane-1", "stake-2"):
        browser.tap(target)
    assert status(browser.settle()).startswith("Onlooker 1 bets")
    for target in ("lane-1", "lane-2", "stake-5"):
        browser.tap(target)
    assert browser.match.history[1:] == ("bet 1 2", "bet 2 5")


def test_the_result_says_what_the_tote_pays():
    options, bets = {"tote": True}, ["bet 1 3", "bet 2 4"]
    browser = Browser.at_table("horse-race", "Eva", "Ivo", options=options, actions=bets)
    while not browser.find("result"):
        browser.step(lambda targets: targets[0])
    winner = ("Eva", "Ivo")[browser.match.winners[0]]
    assert f"{winner} wins 7 chips" in words_in(browser.find("result"))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("players", [2, 4])
def test_the_forests_fields_do_not_overlap(size, players):
    laid = trail(places(Scene.fitting(*size), players).forest)
    assert laid.pitch > 25
    for one, other in combinations(laid.fields, 2):
        apart = dist(laid.fields[one], laid.fields[other])
        assert apart > laid.radius(one) + laid.radius(other) - 2


TO_THE_SONG = ["roll 6", "move 1", "roll 1", "move 1", "roll 3", "move 7"]


def test_a_forfeit_waits_for_the_child_who_does_it():
    browser = Browser.at_table("bird-wedding", "Eva", "Ivo", actions=TO_THE_SONG).settle()
    assert status(browser) == "A forfeit for Eva. Sing her a song!"
    assert set(browser.screen.scene.targets) == {"done", "refuse"}


def test_a_bot_does_its_forfeit_by_itself():
    browser = Browser.at_table("bird-wedding", "@easy", "Ivo", actions=TO_THE_SONG)
    assert browser.settle().match.history[6:] == ("done",)


CLOSING_IN = [
    *("roll 1", "roll 1", "roll 6", "enter", "roll 6", "move 6 12"),
    *("roll 6", "enter", "roll 6", "move 26 20", "roll 5", "move 12 17"),
]


def test_two_lone_enemies_side_by_side_are_announced():
    browser = Browser.at_table("knife-fight", "Eva", "Ivo", actions=[*CLOSING_IN, "roll 2"])
    browser.tap("18-None")
    assert "Muž na nůž!" in status(browser)
    assert {"cry", "knives-17"} <= set(browser.screen.scene.sprites)


def test_with_a_choice_of_men_a_tap_on_the_castle_only_picks_one_up():
    mustered = ["roll 2", "roll 2", "roll 6", "enter", "roll 6", "move 6 12", "roll 6", "enter"]
    browser = Browser.at_table("knife-fight", "Eva", "Ivo", actions=[*mustered, "roll 3"])
    targets = browser.screen.scene.targets
    assert targets["castle"].does == PickUp()
    assert [it.does for it in targets.values() if it.when == "castle"] == [Play("enter")]


def test_a_tap_on_the_enemy_shoots_him_and_he_lies_by_the_road():
    browser = Browser.at_table("knife-fight", "Eva", "Ivo", actions=[*CLOSING_IN, "roll 3"])
    assert browser.screen.scene.targets["17-None"].label == "Mikeš shoots, and Bivoj falls"
    browser.tap("17-None")
    assert "Ivo wins the battle" in status(browser)
    fallen = browser.reloaded().screen.scene.sprites["man-0"]
    assert fallen.alpha == 1
    assert 60 < abs(fallen.turn) < 120
