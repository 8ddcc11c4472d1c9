from support.seated import Browser
from truhla.scenes.props.dice import die
from truhla.scenes.taps import Play

OPENING = ("roll 1 3", "8/5", "6/5")


def table(game, *actions, who=("Eva", "Kuba"), **more):
    return Browser.at_table(game, *who, actions=actions, **more)


def modern(*actions, **options):
    return table("backgammon", *actions, preset="modern", options=options)


def targets(browser):
    return browser.screen.scene.targets


def moving_on(browser):
    return {key for key, it in targets(browser).items() if not (it.aside or it.when)}


def sprites(browser, start):
    return [it for key, it in browser.screen.scene.sprites.items() if key.startswith(start)]


def test_a_tap_plays_the_higher_die_unless_the_other_is_picked():
    browser = modern("roll 1 3")
    assert targets(browser)["from-8"].does == Play("8/5")
    browser.tap("die-1")
    assert targets(browser)["from-8"].does == Play("8/7")


def test_a_drag_goes_by_either_die_or_by_both():
    onward = {it.does for it in targets(modern("roll 1 3")).values() if it.when == "from-8"}
    assert onward == {Play("8/7"), Play("8/5"), Play("8/5", "5/4")}


def test_two_ways_with_different_effects_are_left_to_the_player():
    browser = modern("roll 1 2", "6/4", "6/5", "roll 3 4")
    assert "from-24-to-20" in targets(browser)
    assert "from-24-to-21" in targets(browser)
    assert "from-24-to-17" not in targets(browser)


def test_moves_can_be_taken_back_until_the_dice_are_picked_up():
    browser = modern("roll 1 3")
    before = {it.id: it.at for it in sprites(browser, "man-")}
    browser.tap("from-8-to-4")
    assert moving_on(browser) == {"pick-up"}
    assert "Eva to play" in browser.screen.scene.status
    browser.do("undo")
    browser.do("undo")
    assert {it.id: it.at for it in sprites(browser, "man-")} == before
    browser.tap("from-8-to-4")
    browser.tap("pick-up")
    assert moving_on(browser) == {"cup"}


def test_a_turn_without_a_choice_needs_no_picking_up_and_can_play_itself():
    browser = table("puff", "roll 2 5")
    browser.tap("hurry")
    assert browser.settle().match.history == ("roll 2 5", "bar/23", "bar/20")
    assert moving_on(browser) == {"cup"}


def test_the_dice_turn_over_and_the_cup_declines_the_underside():
    browser = table("puff", "roll 6 6", "bar/19")
    assert [it.art for it in sprites(browser, "die-")][2:] == [die(1, flat=True)] * 2
    browser.tap("from-25")
    for underside in sprites(browser, "die-")[2:]:
        assert underside.art == die(1, flat=False)
        assert any(key.get("squash") == 0 for key in underside.keys)
    browser.tap("cup")
    assert browser.match.history[3] == "stop"


def test_lost_dice_are_crossed_out_and_explained_after_a_reload_too():
    closing = ("roll 2 2", "bar/23", "bar/23", "stop", "roll 2 6", "bar/23", "bar/19")
    browser = table("long-puff", *closing, "roll 2 5", "pass")
    assert sum(it.id.endswith("lost") for it in sprites(browser, "die-")) == 2
    assert [it.id for it in sprites(browser, "closed-")] == ["closed-2"]
    assert (
        "The 2 is lost: no man can enter on that point. The higher" in browser.screen.scene.status
    )


def test_a_man_that_cannot_move_says_why():
    browser = table("puff", "roll 2 5", "bar/23")
    browser.tap_zone(browser.screen.scene.sprites["man-0-26-14"].at)
    assert browser.screen.note == "All 15 men must enter before any moves on"


def test_a_hit_in_toccadille_moves_the_marker_and_no_man():
    opening = ("roll 5 6", "bar/20", "20/14", "roll 4 6", "bar/21", "21/15")
    browser = table("toccadille", *opening, "roll 4 5")
    before = {it.id: it.at for it in sprites(browser, "ma")}
    assert len(sprites(browser, "prey-")) == 1
    browser.tap("from-14")
    assert [it.id for it in sprites(browser, "ma") if it.at != before[it.id]] == ["marker-0"]


def test_the_cube_is_offered_answered_and_goes_to_its_taker():
    browser = modern(*OPENING, cube=True)
    assert moving_on(browser) == {"cup", "cube"}
    middle = browser.screen.scene.sprites["cube"].at
    browser.tap("cube")
    assert moving_on(browser) == {"take", "drop"}
    browser.tap("take")
    assert browser.screen.scene.sprites["cube"].at.y > middle.y


def test_the_next_game_of_a_match_says_who_won_the_last():
    browser = modern(*OPENING, "double", cube=True, match_to=2)
    browser.tap("drop")
    assert "Kuba wins 1 point. Now one game without the cube" in browser.screen.scene.status
    assert "cube" not in browser.screen.scene.sprites
