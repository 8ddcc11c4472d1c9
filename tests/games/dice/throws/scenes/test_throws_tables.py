"""What the tables of the pure throws show and say."""

import pytest

from support.seated import Browser


def table(game, throws, *who, **more):
    actions = [f"roll {' '.join(faces)}" for faces in throws.split()]
    return Browser.at_table(game, *(who or ("Eva", "Kuba")), actions=actions, **more)


def described(browser):
    return " | ".join(browser.screen.scene.descriptions)


@pytest.mark.parametrize(
    ("game", "throws", "made"),
    [
        ("silly-one", "5 4 1", "5 + 4 = 9"),
        ("naked-sparrow", "4", "Kuba gets 4"),
        ("trump", "4 2 6 1 4", "3 throws clear of the trump"),
        ("heaven-and-hell", "62", "25 + 61 = 86"),
        ("hope-for-five", "55", "5 × 5 = 25"),
        ("small-is-beautiful", "456", "6 + 4 − 5 = 5"),
        ("multiply", "35", "3 × 5 = 15"),
        ("twins", "33", "3 and 3: twins!"),
        ("julie-jumps", "35 4", "(3 + 5) × 4 = 32"),
        ("game-of-five", "666 122", "1 + 2 + 2 = 5"),
        ("criss-cross", "1 2 6", "1 + 2 − 6 = −3"),
        ("up-and-down", "5 4 3 6 4 5 6 3 2", "5 + 4 − 3 + 6 + 4 − 5 + 6 + 3 − 2 = 18"),
        ("eyes", "4 26 135", "12 + 1 + 3 + 5 = 21"),
        ("road-to-america", "124556", "Now a 3 is needed"),
        ("sevens", "123566", "1 + 6,  2 + 5"),
        ("three-thousand", "113562", "200 + 50 = 250"),
        ("evil-three", "6 4 5 3", "6 + 4 + 5 = 15"),
        ("forbidden-numbers", "25 124566 2334", "17 + 3 + 3 + 4 = 27"),
    ],
)
def test_the_last_turns_arithmetic_is_in_sight_after_a_reload(game, throws, made):
    assert made in described(table(game, throws))


@pytest.mark.parametrize(
    ("game", "throws", "need"),
    [
        ("silly-one", "4 4 1", "Needs 9 or more to lead"),
        ("silly-one", "4 4 1 6", "Needs 3 or more to lead"),
        ("silly-one", "4 4 1 6 6", "Leads by 4"),
        ("hope-for-five", "55", "25 behind the lead"),
        ("small-is-beautiful", "456", "Needs 4 or less to be the smallest so far"),
        ("multiply", "35", "Needs 16 or more to lead"),
        ("multiply", "66", "Needs 36 to draw level"),
        ("trump", "4 2 6 4 1", "Needs 2 more clear throws to lead"),
        ("twins", "33", "Needs 2 doubles to lead"),
        ("sevens", "123566 11 34", "Has 2 throws to take the lead"),
        ("sevens", "123456", "This throw can still draw level"),
        ("sevens", "123456 111111", "The round is lost"),
        ("three-thousand", "113562 222222", "Needs 2,750 more to win"),
    ],
)
def test_what_is_needed_is_said(game, throws, need):
    assert need in table(game, throws).screen.scene.status


def test_a_finished_round_keeps_its_results_until_the_next_throw():
    browser = table("multiply", "35 44")
    assert "Kuba wins the round | Eva: 0, 15 | Kuba: 1, 16" in described(browser)
    browser.tap("cup")
    assert "wins the round" not in described(browser)
    assert "Eva: 0, 15" not in described(browser)


@pytest.mark.parametrize(
    ("game", "throws"), [("heaven-and-hell", "66 11"), ("small-is-beautiful", "125 666")]
)
def test_the_pawn_in_front_is_the_one_that_is_winning(game, throws):
    sprites = table(game, throws).screen.scene.sprites
    assert sprites["runner-0"].at.x > sprites["runner-1"].at.x


def test_a_pawn_runs_only_after_the_dice_have_fallen():
    browser = table("heaven-and-hell", "")
    browser.tap("cup")
    scene = browser.screen.scene
    assert scene.sprites["runner-0"].keys[1] == {"t": scene.clock, "rests": True}


def test_someone_alone_races_the_average():
    assert "Average: 154" in described(table("heaven-and-hell", "66", "Eva"))


def test_nothing_on_julies_table_depends_on_the_hidden_dice_and_nobody_is_covered():
    low, high = table("julie-jumps", "11"), table("julie-jumps", "66")
    assert low.frame["sprites"] == high.frame["sprites"]
    assert described(low) == described(high)
    assert low.find("cover") is None
    low.tap("flick")
    assert "(1 + 1) ×" in described(low)


@pytest.mark.parametrize(
    ("game", "throws", "best"),
    [("silly-one", "5 4 1", "9 points"), ("small-is-beautiful", "456", "5 points")],
)
def test_a_personal_best_is_told_in_points(game, throws, best):
    session = table(game, throws, "Eva", options={"rounds": 1}).screen.session
    assert session.words.best(session.table.merit(session.match.state, 0)) == best
