"""Buzzers, the clock, Killroy's sum and the tower's sides."""

from support.seated import Browser
from truhla.games.dice.calling.scenes.cubes import sides

TOWER = ["roll 2", "roll 4", "roll 6"]


def test_two_presses_on_one_frame_both_count_in_their_order():
    browser = Browser.at_table("dice-tower", "Eva", "Kuba", actions=TOWER)
    serial = browser.frame["serial"]
    for seat in (1, 0):
        browser.send("tap", serial=serial, target=f"buzzer-1-{seat}")
    browser.tap("number-14")
    browser.tap("number-15")
    assert browser.match.history[3:] == ("call 1 14", "call 0 15")


def test_a_bot_takes_its_time_and_waits_for_someone_who_has_buzzed():
    browser = Browser.at_table(
        "dice-tower", "Eva", "@master", actions=TOWER, speed="normal"
    ).begin()
    browser.wait(1400)
    browser.tap("buzzer-1-0")
    browser.wait(5_900)
    assert browser.match.length == 3
    browser.tap("number-14")
    browser.wait(0)
    assert browser.match.history[-1].startswith("call 1 ")


def test_a_bot_does_not_wait_for_someone_who_buzzes_first_and_thinks_later():
    browser = Browser.at_table(
        "dice-tower", "Eva", "@master", actions=TOWER, speed="normal"
    ).begin()
    browser.tap("buzzer-1-0")
    browser.wait(12_000)
    assert browser.match.history[-1].startswith("call 1 ")


def test_the_time_runs_out():
    browser = Browser.at_table("dice-tower", "Eva", "Kuba", actions=TOWER, speed="normal").begin()
    browser.wait(29_000)
    assert browser.match.length == 3
    browser.wait(1100)
    assert browser.match.history[-1] == "timeout"
    assert "3 × 7 − 6 = 15" in browser.screen.scene.descriptions


def test_killroys_sum_is_built_by_tapping():
    actions = ["roll 2 3 5", "call 1 16", "timeout"]
    browser = Browser.at_table("killroy", "Eva", "Kuba", actions=actions)
    for target in ("use-1", "sign--", "rubber", "sign-+", "use-2"):
        browser.tap(target)
    assert "3 + 5 = 8" in browser.screen.scene.descriptions
    browser.tap("sign-*")
    browser.tap("use-0")
    assert browser.match.scores == (0, 8)
    assert "(3 + 5) × 2 = 16" in browser.screen.scene.descriptions


def test_every_die_of_a_tower_is_one_real_die_turned_some_way():
    axes = {1: (1, 0, 0), 2: (0, 1, 0), 3: (0, 0, 1), 4: (0, 0, -1), 5: (0, -1, 0), 6: (-1, 0, 0)}
    corners = {(top, *sides(top, turns)) for top in range(1, 7) for turns in range(4)}
    assert len(corners) == 24
    for top, left, right in corners:
        (a, b, c), (x, y, z) = axes[top], axes[left]
        assert axes[right] == (b * z - c * y, c * x - a * z, a * y - b * x)
