"""Only a held cup shows what is under it."""

import pytest

from support.seated import Browser


def in_sight(browser):
    frame = browser.settle().frame
    sprites = [it for it in frame["sprites"] if "when" not in it]
    targets = [{**it, "tells": None} for it in frame["targets"]]
    scene = browser.screen.scene
    return sprites, targets, scene.status, scene.descriptions


@pytest.mark.parametrize("others", ["Kuba", "@hard"])
@pytest.mark.parametrize(
    ("game", "low", "high"), [("mia", "3 1", "2 1"), ("liar", "2 2 2", "1 1 1")]
)
def test_the_throwers_own_table_looks_the_same_whatever_was_thrown(game, low, high, others):
    one, other = (
        Browser.at_table(game, "Eva", others, actions=[f"roll {it}"]) for it in (low, high)
    )
    assert in_sight(one) == in_sight(other)
    assert one.screen.scene.targets["peek"].does != other.screen.scene.targets["peek"].does


def test_the_next_player_cannot_peek_but_can_lift_the_cup():
    browser = Browser.at_table("mia", "Eva", "Kuba", actions=["roll 4 3", "claim 65"]).settle()
    assert set(browser.screen.scene.targets) == {"believe", "doubt"}
    browser.tap("doubt")
    assert "Under the cup: 3, 4" in browser.screen.scene.descriptions
    assert "Eva takes a penalty chip" in browser.screen.scene.status


def test_nothing_vanishes_or_glides_to_give_the_loser_away_before_the_cup_is_up():
    before = ["roll 2 2 2", "claim 300", "doubt", "roll 1 1 1", "claim 300"]
    browser = Browser.at_table("liar", "Eva", "Kuba", actions=before).settle()
    mats = {it["id"]: it["at"] for it in browser.frame["sprites"] if it["id"].startswith("mats")}
    browser.tap("doubt")
    assert len(mats) == 2
    assert mats.items() <= {it["id"]: it["at"] for it in browser.frame["sprites"]}.items()
