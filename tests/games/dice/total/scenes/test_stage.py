import pytest

from support.seated import SIZES, Browser

TO_54 = ["roll 6 6 6"] * 3


@pytest.mark.parametrize(
    ("game", "actions", "hint"),
    [
        ("damned-66", TO_54, "Exactly 12 wins the round"),
        ("damned-66", [*TO_54, "roll 2 3 4"], "One die now: a 3 wins the round"),
        ("damned-66", [*TO_54, "roll 4 6 6"], "The throw is taken off: a 4 wins the round"),
        ("sixty-six", TO_54, "12 or more costs a match"),
        ("sixty-six", [*TO_54, "roll 2 3 4"], "No escape: any throw costs a match"),
        ("splash", ["pick 9", "roll 5"], "4 or more means a splash"),
    ],
)
def test_the_prompt_says_what_the_next_throw_needs(game, actions, hint):
    browser = Browser.at_table(game, "Eva", "Kuba", "Ivo", actions=actions)
    assert browser.screen.scene.status.endswith(hint)


def test_thirty_numbers_are_finger_sized_on_a_phone():
    actions = ["pick 7", "roll 3", "roll 4"]
    browser = Browser.at_table("splash", *"ABCDEFGH", actions=actions, size=SIZES[1])
    keys = browser.screen.scene.targets.values()
    assert len(keys) == 30
    assert min(it.box.width for it in keys) >= 44
