from support.seated import Browser


def table(game, *actions, who=("Eva", "Kuba"), **options):
    return Browser.at_table(game, *who, actions=actions, options=options)


def said(browser):
    scene = browser.screen.scene
    return " | ".join([scene.status, *scene.descriptions])


def test_the_thousand_goes_round_anticlockwise():
    browser = table("thousand", "roll 2 2 3 3 4 6", who=("Eva", "Kuba", "Děda"))
    assert browser.screen.scene.status.startswith("Děda to play")


def test_four_twos_say_what_they_have_cost():
    turns = ("roll 1 1 1 2 3 4", "keep 1 1 1", "stop", "roll 2 2 3 3 4 6")
    browser = table("thousand", *turns, "roll 1 2 3 3 4 4", "keep 1", "again", "roll 2 2 2 2 5")
    assert "Four 2s take everything! Eva loses 110" in said(browser)


def test_a_lone_die_s_bonus_is_in_what_can_be_banked():
    lone = ("roll 1 3 4 4 4 5", "keep 1 4 4 4 5", "again", "roll 5")
    browser = table("thousand", *lone, "keep 5", "again", *lone)
    browser.tap("die-4-0")
    assert browser.screen.scene.targets["bank"].label == "Bank 220"


def test_the_cup_throws_again_and_the_button_stops():
    browser = table("bad-three", "roll 5")
    browser.tap("stop")
    assert browser.match.scores == (5, 0)
    browser = table("bad-three", "roll 5")
    browser.tap("cup")
    assert (browser.match.history[1], browser.match.length) == ("again", 3)


def test_a_bust_still_says_its_cost_after_a_reload():
    assert "A 3! Eva loses 11" in said(
        table("bad-three", "roll 5", "again", "roll 6", "again", "roll 3")
    )


def test_a_finished_round_stays_on_show_until_the_next_throw():
    browser = table("quinze", "roll 6", "stop", "roll 2", "stop")
    assert "Eva wins the round | Round 1 of 3 | Eva: 1 round won. 6 in 1 throw" in said(browser)
    browser.tap("cup")
    assert "Round 2 of 3" in said(browser)


def test_twenty_one_says_what_there_is_to_beat():
    browser = table("twenty-one", "roll 1 2 3", "roll 5 6 6")
    assert "The best of the others has 17" in said(browser)
    assert browser.screen.scene.targets["cup"].label == "Throw 2 dice"
