from support.household import seat
from support.seated import Browser, words_in
from truhla.app.storage.choices import BY_THROW


def throwing(*who, real_dice=False):
    browser = seat(Browser(), "ludo", *who)
    browser.do("starter", BY_THROW)
    if real_dice:
        browser.do("real dice")
    browser.do("start")
    return browser


def tap_in(browser, *faces, after=0):
    for nth, face in enumerate(faces, after):
        browser.do("throw", nth, face)


def first_to_play(browser):
    browser.do("start")
    return browser.screen.session.players[0].name


def test_the_highest_real_die_starts_and_only_those_who_tie_throw_again():
    browser = throwing("Eva", "Kuba", "Děda", real_dice=True)
    tap_in(browser, 5, 2, 5, 1)
    assert "A tie, so throw again. Next to throw: Děda" in words_in(browser.tree)
    tap_in(browser, 2, after=4)
    assert first_to_play(browser) == "Děda"


def test_a_double_tap_is_one_throw_and_a_wrong_face_can_be_taken_back():
    browser = throwing("Eva", "Kuba", real_dice=True)
    tap_in(browser, 4)
    tap_in(browser, 4)
    assert "Next to throw: Kuba" in words_in(browser.tree)
    tap_in(browser, 3, after=1)
    browser.do("erase")
    tap_in(browser, 6, after=1)
    assert first_to_play(browser) == "Kuba"


def test_the_apps_dice_decide_once_and_the_choice_lasts():
    browser = throwing("@easy", "Eva", "@hard")
    while button := browser.find("throw"):
        browser.do(*button[1]["onClick"]["command"])
    said = words_in(browser.tree)
    browser.go("#/game/ludo")
    assert f"First to play: {first_to_play(browser)}" in said
    browser.go("#/game/ludo")
    browser.do("start")
    assert browser.find("throw")


def test_no_game_begins_before_the_throw_is_decided():
    browser = throwing("Eva", "Kuba")
    browser.do("start")
    assert not any(it.startswith("playing/") for it in browser.records)


def test_someone_who_plays_alone_is_not_asked_to_throw():
    browser = seat(Browser(), "yatzy", "Eva")
    browser.do("starter", BY_THROW)
    assert first_to_play(browser) == "Eva"
