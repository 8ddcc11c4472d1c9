"""A tap or a command for something that is no longer there changes nothing."""

from random import Random

from support.seated import Browser


def test_two_taps_on_one_undo_button_take_back_one_move():
    browser = Browser.at_table("mill", "Eva", "Kuba")
    for _ in range(2):
        browser.step(Random(1).choice)
    command = browser.find("undo")[1]["onClick"]["command"]
    browser.do(*command)
    browser.do(*command)
    assert browser.match.length == 1


def test_a_second_again_starts_no_second_game():
    browser = Browser.at_table("mill", "Eva", "Kuba", actions=["resign 0"])
    browser.do("again")
    game = browser.screen.session.saved
    browser.do("again")
    assert browser.screen.session.saved == game


def test_a_second_take_or_end_is_ignored():
    browser = Browser.at_table("prsi", "Eva", "Kuba", preset="prsi").settle()
    for command in (("take", 0), ("take", 0), ("ask", "resign 0"), ("end",), ("end",)):
        browser.do(*command)
    assert browser.match.history[1:] == ("resign 0",)


def test_a_finished_game_keeps_its_seats_and_its_dice():
    browser = Browser.at_table("ludo", "Eva", "Kuba", actions=["resign 0"])
    before = dict(browser.records)
    browser.do("level", 0, value="easy")
    browser.do("real dice")
    browser.do("hurry")
    assert browser.records == before


def test_a_tap_on_nothing_and_a_tick_on_a_persons_turn_are_ignored():
    browser = Browser.at_table("ludo", "Eva", "Kuba")
    browser.tap("gone")
    browser.send("tap", serial=browser.frame["serial"], zone=999, picked=None)
    browser.tick()
    assert browser.match.length == 0


def test_a_second_end_does_not_give_up_the_next_game_of_a_match_too():
    options = {"match_to": 7}
    browser = Browser.at_table("backgammon", "Eva", "Kuba", preset="modern", options=options)
    concession = next(it for it in browser.match.anytime() if it.startswith("concede"))
    browser.do("ask", concession)
    for _ in range(2):  # the second comes before the page has followed the first one's address
        browser.screen.command(["end"], {})
    assert browser.match.history == (concession,)
