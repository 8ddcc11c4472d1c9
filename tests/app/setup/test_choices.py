"""Nothing that is chosen at set-up is lost, or changed without a word."""

from random import Random

import pytest

from support.household import edit, id_of, rename, seat, seats
from support.seated import Browser, walk, words_in
from truhla.app.setup.house_rules import HouseRules
from truhla.app.storage.named_rules import NamedRules
from truhla.app.storage.players import party
from truhla.registry import TILES

FIVE = ["Eva", "Kuba", "Ája", "Děda", "Máma"]


def tap(browser, name):
    browser.do("player", id_of(browser, name))


def here(browser):
    return [it.name for it in party(browser.app.context.store) if not it.level]


def test_choices_outlast_the_rules_page_a_reload_and_a_new_name():
    browser = seat(Browser(), "ludo", "Eva", "Kuba")
    browser.do("ours", "save")  # The usual rules are the family's default.
    browser.do("handicap", 1, 2)
    browser.do("starter", 1)
    browser.do("real dice")
    browser.do("preset", "book")
    browser.do("option", "pawns", value="3")
    browser.go("#/rules/ludo")
    rename(browser, "Kuba", "Jakub")
    browser = Browser(browser.records, "#/game/ludo")
    browser.do("start")
    session, game = browser.screen.session, browser.match.game
    assert (session.players[0].name, game.handicap) == ("Jakub", (2, 0))
    assert (session.saved.real_dice, game.preset, game.pawns) == (True, "book", 3)


def test_a_head_start_and_the_first_move_follow_their_player():
    browser = seat(Browser(), "ludo", *FIVE[:3])
    browser.do("handicap", 2, 1)
    browser.do("starter", 2)
    tap(browser, "Eva")
    browser.do("seat", 0)
    browser.do("seat", 1)
    browser.do("add", "easy")
    browser.do("start")
    assert (browser.screen.session.players[0].name, browser.match.scores) == ("Ája", (1, 0, 0))


def test_a_head_start_follows_a_merge():
    browser = seat(Browser(), "mill", "Jakub", "Eva")
    seat(browser, "ludo", "Kuba", "Eva").do("handicap", 0, 2)
    edit(browser, "Jakub").do("same as", value=id_of(browser, "Kuba"))
    browser.do("merge")
    browser.go("#/game/ludo")
    assert "Jakub has a head start: 2 pawns home" in words_in(browser.tree)


def test_a_card_for_four_keeps_the_fifth_and_says_how():
    browser = seat(Browser(), "ludo", *FIVE)
    browser.do("preset", "quick")
    assert "Board for six" in words_in(browser.tree)
    browser.do("start")
    game = browser.match.game
    assert (game.players, game.arms, game.pawns) == (5, 6, 2)


def test_the_board_for_six_goes_with_the_fifth():
    browser = seat(Browser(), "ludo", *FIVE)
    browser.do("option", "pawns", value="3")
    tap(browser, "Máma")
    browser.do("start")
    game = browser.match.game
    assert (game.players, game.preset, game.pawns) == (4, "classic", 3)


def test_unsaved_rules_survive_a_tap_on_any_card():
    browser = Browser(address="#/game/ludo/house-rules")
    browser.do("option", "pawns", value="3")
    browser.do("preset", "classic")
    assert browser.screen.state.house.game.pawns == 3
    for away in (["preset", "book"], ["plain"]):
        browser.do(*away)
        assert browser.screen.state.house.game.pawns == 4
        assert "Your changes Pawns each: 3" in words_in(browser.tree)
        browser.do("unsaved", "classic")
        assert browser.screen.state.house.game.pawns == 3


def test_a_second_named_set_does_not_become_the_default():
    browser = Browser(address="#/game/ludo/house-rules")
    for name, pawns in (("First", "2"), ("Second", "3")):
        browser.do("option", "pawns", value=pawns)
        browser.do("ours", "type", value=name)
        browser.do("ours", "save")
    assert NamedRules.loads(browser.records["named/ludo"]).default == "First"


def test_a_game_for_two_forgets_nobody_and_its_robot_is_a_robot():
    browser = seat(Browser(), "ludo", *FIVE)
    browser.go("#/game/mill")
    assert "Waiting for another game: Ája, Děda and Máma" in words_in(browser.tree)
    browser.do("seat", 1)
    browser.do("add", "hard")
    tap(browser, "Eva")
    tap(browser, "Děda")
    browser = Browser(browser.records, "#/game/mill")
    browser.do("start")
    robot = browser.screen.session.saved.participants[1]
    assert (browser.screen.session.players[0].name, robot.name, robot.player) == ("Děda", "", "")
    browser.go("#/game/ludo")
    assert seats(browser) == FIVE


def test_at_a_full_table_a_face_waits_for_a_seat_and_a_newcomer_joins_the_party():
    browser = seat(seat(Browser(), "ludo", *FIVE[:3]), "ludo", *FIVE[:2])
    browser.go("#/game/mill")
    tap(browser, "Ája")
    assert seats(browser) == ["Eva", "Kuba"]
    browser.do("seat", 0)
    browser.go("#/game/mill/new-player")
    browser.do("typing", value="Děda")
    browser.do("done")
    assert (seats(browser), here(browser)) == (["Ája", "Kuba"], ["Ája", "Kuba", "Děda"])


def test_partners_are_shown_and_changed_and_stay_when_someone_leaves():
    browser = seat(Browser(), "ludo-teams", *FIVE[:4])
    assert words_in(browser.find("teams")) == "against Eva and Ája Kuba and Děda"
    browser.do("seat", 1)
    browser.do("seat", 2)
    assert "Eva and Kuba" in words_in(browser.find("teams"))
    tap(browser, "Ája")
    browser = Browser(browser.records, "#/game/ludo-teams")
    assert seats(browser) == ["Eva", "@medium", "Kuba", "Děda"]


def test_partners_outlast_another_order_at_another_game():
    browser = seat(Browser(), "ludo-teams", *FIVE[:4])
    seat(browser, "ludo", "Kuba", "Eva", "Ája", "Děda").go("#/game/ludo-teams")
    assert seats(browser) == FIVE[:4]


def test_changes_that_were_played_by_stay_a_tap_away_from_the_default():
    browser = Browser(address="#/game/ludo")
    browser.do("ours", "save")
    browser.do("option", "pawns", value="3")
    browser.do("start")
    browser.go("#/game/ludo")
    assert browser.screen.state.house.game.pawns == 4
    assert "Your changes Pawns each: 3" in words_in(browser.tree)


def test_a_game_without_robots_does_not_send_them_home():
    browser = seat(Browser(), "ludo", "Eva", "@hard")
    seat(browser, "charades", "Eva", "Kuba").go("#/game/ludo")
    assert seats(browser) == ["Eva", "Kuba", "@hard"]


@pytest.mark.parametrize(("tile", "line"), [("ludo", "Two pawns"), ("thousand", "Target: 500")])
def test_a_child_is_offered_the_short_version_and_it_is_not_chosen_for_them(tile, line):
    browser = seat(Browser(), tile, "Eva", "Kuba")
    assert line not in words_in(browser.tree)
    edit(browser, "Kuba").do("learns to count", value=True)
    browser.go(f"#/game/{tile}")
    (card,) = (it for it in walk(browser.tree) if it[0] == "button" and "child" in words_in(it))
    assert line in words_in(card)
    assert not card[1]["aria-pressed"]
    browser.do(*card[1]["onClick"]["command"])
    assert browser.screen.state.house.same_as(HouseRules.usual(tile).short_version())


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_tapped_a_reload_shows_the_same_and_play_starts_it(seed):
    random, browser = Random(seed), seat(Browser(), "ludo", *FIVE)
    for _game in range(8):
        tile = random.choice(["ludo", "ludo-teams", "mill", "yatzy", "charades", "prsi"])
        browser.go(f"#/game/{tile}")
        for _tap in range(15):
            commands = [
                it[1]["onClick"]["command"] for it in walk(browser.tree) if "onClick" in it[1]
            ]
            browser.do(*random.choice([it for it in commands if it[0] not in ("start", "resume")]))
            named = [it for it in seats(browser) if it in FIVE]
            assert len(set(named)) == len(named)
            assert set(named) <= set(here(browser))
        shown = seats(browser)
        browser = Browser(browser.records, f"#/game/{tile}")
        assert seats(browser) == shown
        browser.do("start")
        assert browser.match.entry is TILES[tile][0]
        started = browser.screen.session.saved.participants
        assert [it.level for it in started] == [it[1:] * it.startswith("@") for it in shown]
