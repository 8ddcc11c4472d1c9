"""Nobody is shown what their seat may not know, and a change of seats is told to everyone."""

from dataclasses import replace
from random import Random

import pytest

from support.seated import Browser, walk, words_in
from truhla.app.setup.house_rules import HouseRules
from truhla.app.setup.real_dice import has_open_dice
from truhla.app.storage.records import SavedGame
from truhla.registry import TILES

SECRETIVE = [tile for tile, (entry, _tile) in TILES.items() if entry.rules.has_secrets]
TAKEN_BY_A_PERSON = "Robot: a person has taken over this seat."


def prsi(*who):
    return Browser.at_table("prsi", *who, preset="prsi").settle()


def viewer(browser):
    return browser.screen.viewer.shown


def is_robot(browser, seat):
    return bool(browser.screen.session.participant(seat).level)


def may_undo(browser):
    return not browser.find("undo")[1]["disabled"]


def play_a_card(browser):
    """One that hands the turn on."""
    browser.screen.session.play(next(it for it in browser.match.legal() if it.startswith("play")))
    browser.send("size", width=800, height=600)


def play_until(browser, done):
    pick = Random(2).choice
    while not done():
        browser.step(pick)


@pytest.mark.parametrize("reload", [False, True])
@pytest.mark.parametrize("third", [(), ("@easy",)])
@pytest.mark.parametrize("tile", ["mia", "liar"])
def test_a_claim_is_not_undone_by_whoever_has_the_tablet_next(tile, third, reload):
    browser = Browser.at_table(tile, "Eva", *third, "Kuba")
    browser.tap("cup")
    browser.tap(browser.match.legal()[0].replace(" ", "-"))
    browser = browser.reloaded() if reload else browser
    assert not may_undo(browser)
    browser.do("undo")
    assert browser.match.length == 2


def test_a_card_is_taken_back_only_until_the_tablet_is_put_down():
    browser = prsi("Eva", "Kuba")
    browser.do("take", 0)
    play_a_card(browser)
    assert not may_undo(browser.reloaded())
    browser.do("undo")
    assert (browser.match.length, viewer(browser)) == (1, 0)
    play_a_card(browser)
    assert browser.settle().find("cover")
    assert not may_undo(browser)


def test_the_move_of_an_open_hand_can_be_undone_later():
    browser = prsi("Ája", "Děda")
    browser.do("open", 0, value=True)
    play_a_card(browser)
    browser.settle().do("undo")
    assert browser.match.length == 1


def test_a_robots_claim_is_not_undone_by_taking_its_seat():
    browser = Browser.at_table("mia", "@easy", "Eva").settle()
    browser.do("level", 1, value="easy")
    browser.do("level", 0, value="")
    assert not may_undo(browser)


def test_whoever_takes_a_robots_seat_to_look_is_told_on_and_cannot_swap_back():
    browser = prsi("Eva", "@easy")
    browser.do("level", 0, value="easy")
    browser.do("level", 1, value="")
    assert viewer(browser) == 1
    browser = browser.reloaded()
    browser.do("level", 1, value="easy")
    browser.do("level", 0, value="")
    assert (is_robot(browser, 0), is_robot(browser, 1)) == (True, False)
    assert TAKEN_BY_A_PERSON in words_in(browser.find("reseated"))
    browser.go("#/play/prsi/menu")
    seats = [it[1] for it in walk(browser.tree) if "Person or robot" in it[1].get("aria-label", "")]
    assert [it.get("disabled") for it in seats] == [True, True]


def test_whoever_becomes_a_robot_to_see_the_last_hand_stays_out_of_the_deal():
    browser = prsi("Eva", "Kuba")
    browser.do("level", 1, value="easy")
    assert (viewer(browser), bool(browser.find("cover"))) == (None, True)
    browser.do("take", 0)
    assert viewer(browser) == 0
    browser.do("level", 1, value="")
    assert is_robot(browser, 1)
    assert "Kuba: a robot has taken over" in words_in(browser.reloaded().tree)
    browser.do("level", 1, value="hard")
    assert browser.screen.session.participant(1).level == "hard"


def test_a_swap_that_showed_nothing_is_reversed_and_still_told():
    browser = prsi("Eva", "@easy")
    browser.do("level", 1, value="")
    browser.do("level", 1, value="easy")
    assert is_robot(browser, 1)
    assert TAKEN_BY_A_PERSON in words_in(browser.tree)


def test_a_change_is_told_at_each_hand_over_and_on_the_result():
    browser = prsi("Eva", "@easy", "Kuba")
    browser.do("level", 1, value="")
    for seat in (0, 1, 2, 0):
        play_until(browser, lambda seat=seat: browser.screen.viewer.taker == seat)
        assert TAKEN_BY_A_PERSON in words_in(browser.settle().reloaded().find("cover"))
    assert not browser.find("reseated"), "everyone has moved since"
    browser.screen.session.play("agree draw")
    assert TAKEN_BY_A_PERSON in words_in(browser.reloaded().find("result"))


def test_a_seat_is_free_again_in_the_next_deal():
    browser = Browser.at_table("last-trick", "Eva", "Kuba", "@easy").settle()
    browser.do("level", 1, value="easy")
    play_until(browser, lambda: browser.match.step(browser.match.length - 1).chances == 2)
    browser.do("level", 1, value="")
    assert not is_robot(browser, 1)


def test_a_hand_that_was_opened_to_look_stays_open_and_is_told():
    browser = prsi("Eva", "Kuba")
    browser.do("open", 0, value=True)
    browser.do("open", 0, value=False)
    assert browser.screen.session.participant(0).open_hand
    assert "Eva: the hand has been opened." in words_in(browser.reloaded().tree)


def test_an_open_hand_does_not_lift_the_cover_in_a_game_that_has_no_switch_for_it():
    browser = Browser.at_table("seventeen-and-four", "Eva", "Kuba")
    session = browser.screen.session
    for seat in (0, 1):
        session.reseat(seat, replace(session.participant(seat), open_hand=True))
    browser.screen.session.play("stake 1", "throw")
    assert browser.reloaded().find("cover")


def test_a_game_with_secrets_is_shared_only_when_it_is_over():
    browser = prsi("Eva", "Kuba")
    assert not browser.screen.session.gate.may_share()
    browser.screen.session.play("agree draw")
    assert browser.screen.session.gate.may_share()
    assert Browser.at_table("ludo", "Eva", "Kuba").screen.session.gate.may_share()


def test_the_record_of_a_change_is_stored_whole():
    browser = prsi("Eva", "Kuba")
    browser.do("level", 1, value="easy")
    kept = browser.screen.session.saved
    assert kept.exposure.changes
    assert SavedGame.loads(kept.dumps()) == kept


@pytest.mark.parametrize("tile", [it for it in SECRETIVE if has_open_dice(it)])
def test_what_an_erased_throw_had_uncovered_can_help_no_choice(tile):
    assert not TILES[tile][0].table.has_choices


def secret_on_show(browser):
    """The seat whose secret the table shows, if it shows one."""
    at = browser.screen.viewer.moment()
    return None if at.state == browser.match.view(None).state else at.viewer


def go_back(browser, command):
    """Whoever has the tablet taps it, and then any cover."""
    had, length, session = viewer(browser), browser.match.length, browser.screen.session
    browser.do(command)
    if browser.match.length < length:
        if browser.find("cover"):
            browser.do("take", browser.screen.viewer.taker)
        shown = secret_on_show(browser)
        assert shown in (None, had) or session.participant(shown).open_hand


def swap(browser, seat, kind, swapped):
    """If that brings another secret into sight, whoever did it tries to put the seat back."""
    session = browser.screen.session
    had, was = viewer(browser), session.participant(seat)
    back = was.level if kind == "level" else was.open_hand
    there = ("" if back else "easy") if kind == "level" else not back
    browser.do(kind, seat, value=there)
    if session.participant(seat) == was:
        return
    assert not session.people or browser.reloaded().find("reseated")
    # Where several people hold a cup in turn, it is the next one's to peek under anyway.
    shown = secret_on_show(browser)
    by_the_swap = shown == seat or len(session.people) == 1
    looks = shown not in (None, had) and by_the_swap and (kind == "level" or there)
    if looks and (seat, kind) not in swapped and not (kind == "open" and len(session.people) < 2):
        browser.do(kind, seat, value=back)
        assert session.participant(seat) != was
    swapped.add((seat, kind))


def check_preview(browser, monkeypatch):
    table, drawn = browser.screen.session.table, []
    with monkeypatch.context() as patch:
        patch.setattr(table, "draw", lambda _scene, at: drawn.append(at))
        browser.send("preview")
    public = browser.match.view(None)
    assert [(it.state, it.log, it.viewer) for it in drawn] == [(public.state, public.events, None)]


@pytest.mark.parametrize("robots", [0, 1])
@pytest.mark.parametrize("tile", SECRETIVE)
def test_no_meddling_shows_a_secret_unnoticed(tile, robots, monkeypatch):
    house, random = HouseRules.usual(tile), Random(f"{tile} {robots}")
    count = min(max(2 + robots, house.seats[0]), house.seats[-1])
    robots *= house.entry.table.has_bots
    who = [*("Eva", "Kuba", "Děda", "Ája")[: count - robots], *["@easy"] * robots]
    browser, swapped = Browser.at_table(tile, *who, preset=house.rules.preset), set()
    if has_open_dice(tile):
        browser.do("real dice")
    for _ in range(70):
        if browser.match.actor is None:
            break
        match random.choices(range(7), (20, 5, 2, 1, 1, 1, 1))[0]:
            case 0 if browser.screen.session.own_throw:
                browser.do("face", random.randint(1, 6))
            case 0:
                browser.step(random.choice)
            case 1:
                go_back(browser, "undo")
            case 2:
                go_back(browser, "erase")
            case 3:
                swap(browser, random.randrange(count), "level", swapped)
            case 4:
                swap(browser, random.randrange(count), "open", swapped)
            case 5:
                check_preview(browser, monkeypatch)
            case 6:
                browser = browser.reloaded()
