"""The cup under a finger and in a shaken device, and the tap that skips the robots."""

import json
from dataclasses import replace

from playwright.sync_api import expect

from support.seated import participants
from tapping import SETTLED
from truhla import Match
from truhla.app.session.seating import new_game
from truhla.app.storage.records import Ruleset

# An iPad's way: it asks, and then reports sixty times a second.
DEVICE = """
window.asked = [];
window.felt = [];
window.answer = "denied";
navigator.vibrate = (pattern) => felt.push(pattern);
DeviceMotionEvent.requestPermission = async () => {
  asked.push(navigator.userActivation.isActive);
  return answer;
};
window.jolt = (...forces) => forces.forEach((x) => {
  const accelerationIncludingGravity = { x, y: 0, z: 9.8 };
  dispatchEvent(new DeviceMotionEvent("devicemotion", { accelerationIncludingGravity }));
});
setInterval(() => answer === "granted" && jolt(0), 16);
"""


def cup_of(page):
    cup = page.locator("[data-testid=board]:not([data-unseen]) [data-target=cup]")
    cup.wait_for()
    return cup


def tap(page):
    cup_of(page).click()


def flick(page):
    box = cup_of(page).bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    for across in (40, -40, 40, -40, -300):
        page.mouse.move(x + across, y + across / 4)
    assert page.get_by_test_id("board").get_attribute("data-actions") == "0"
    page.mouse.up()


def shake(page):
    cup_of(page)
    page.evaluate("jolt(0, 25, -12, 0)")  # being put down is no shake
    page.wait_for_timeout(500)
    assert page.get_by_test_id("board").get_attribute("data-actions") == "0"
    page.evaluate("jolt(20, -20, 20, -20, 20, 0)")


def test_a_tap_a_flick_and_a_shake_all_throw_the_same_dice(visit):
    visitor = visit()
    visitor.page.add_init_script(DEVICE)
    page = visitor.open("lang=en&seed=7", "#/settings")
    switch = page.get_by_role("switch", name="Shake to throw")
    assert page.evaluate("asked") == []
    switch.click()
    expect(page.get_by_text("The device has not allowed it")).to_be_visible()
    expect(switch).not_to_be_checked()
    page.evaluate("answer = 'granted'")
    switch.click()
    expect(page.get_by_text("If shaking stops working")).to_be_visible()

    thrown = []
    for seat, gesture in enumerate((tap, flick, shake)):
        visitor.resume(first_throw(seat))
        page.evaluate("felt.length = 0")
        gesture(page)
        page.locator("[data-actions='1'] button.target").first.wait_for()
        page.wait_for_function(SETTLED)
        thrown.append(json.loads(visitor.stored()[f"playing/{seat}"]["save"])["actions"])
        assert len(page.evaluate("felt")[-1]) == 1 + 2 * 5  # each die is felt to land
    assert thrown == [[Match("yatzy", 2, seed=7).throw()]] * 3
    assert page.evaluate("asked") == [True, True]


def first_throw(nth):
    game = new_game("yatzy", Ruleset("book", {}), participants("Eva", "Kuba"), 0, 7, 0)
    return replace(game, id=str(nth))


def test_one_tap_skips_three_robots(revisit):
    visitor = revisit()
    page = visitor.open("lang=en&seed=7")
    seated = participants("@easy", "@easy", "@easy", "Eva")
    visitor.resume(new_game("yatzy", Ruleset("book", {}), seated, 0, 7, 0))
    board = page.locator("[data-testid=board]:not([data-unseen]):not([data-actions='0'])")
    board.click(position={"x": 5, "y": 5})
    # From here on no pause ever ends, so only the skip can bring the game to Eva.
    page.evaluate("""() => {
      const { setTimeout } = window;
      window.setTimeout = (then, ms, ...rest) => (ms > 100 ? 0 : setTimeout(then, ms, ...rest));
    }""")
    page.locator("[data-target=cup]").wait_for(state="attached", timeout=10_000)
    assert visitor.actions >= 6
