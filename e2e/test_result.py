"""The result and the podium on the smallest phone, with a long name."""

import time
from dataclasses import replace

from support.seated import participants
from truhla import Match
from truhla.app.session.seating import new_game
from truhla.app.storage.night import NIGHT, Night
from truhla.app.storage.records import Ruleset

SMALLEST = (360, 640)
LONG = "Nejkulaťoulinkatější Maxmiliánek"

BROKEN_WORDS = """(root) => {
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), broken = [];
  while (texts.nextNode()) {
    if (texts.currentNode.parentElement.closest(".unseen")) continue;
    for (const word of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map((it) => it.top)).size > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""
OUT_OF_REACH = """(controls) => controls.filter((it) => {
  const { x, y, width, height } = it.getBoundingClientRect();
  const edges = [y + 2, y + height - 2].map((at) => document.elementFromPoint(x + width / 2, at));
  return !edges.every((found) => it.contains(found));
}).map((it) => it.textContent)"""


def test_the_result_leaves_the_table_in_sight_and_hides_no_button(revisit):
    visitor = revisit(size=SMALLEST)
    page = visitor.open("lang=cs&speed=instant")
    who = participants("@easy", LONG)
    game = new_game("ones-and-fives", Ruleset("book", {"target": 1000}), who, 0, 7, 0)
    match = Match.loads(game.save)
    match.play("roll 2 2 3 3 4 6")
    visitor.resume(replace(game, save=match.dumps(), real_dice=True))
    for face in "111234":
        page.locator(f"[data-face='{face}']").tap()
    visitor.tap_on()
    result = page.get_by_test_id("result")
    result.wait_for()
    page.wait_for_function("() => !document.querySelector('.sheet').getAnimations().length")
    board = page.get_by_test_id("board").bounding_box()
    assert board["height"] > 150
    assert board["y"] + board["height"] <= result.bounding_box()["y"] + 1
    assert result.evaluate(BROKEN_WORDS) == []
    buttons = result.locator(".ways-on :is(a, button)")
    assert "Opravit poslední hod" in buttons.all_text_contents()
    assert buttons.evaluate_all(OUT_OF_REACH) == []
    tallest = max(buttons.all(), key=lambda it: it.bounding_box()["height"])
    assert tallest.get_attribute("data-testid") == "again"

    who = participants("Kuba", LONG, "Eva", "Děda", "@hard")
    now = round(time.time() * 1000)
    night = Night(participants=who, tiles=("ludo",), points=((5, 4, 4, 4, 1),), time=now)
    visitor.store_meanwhile({NIGHT: night.dumps()})
    page.goto("about:blank")
    podium = visitor.open("lang=cs&speed=instant", "#/night").get_by_test_id("podium")
    assert podium.evaluate(BROKEN_WORDS) == []
    first, second = (podium.locator(f".rank-{it} .on").bounding_box() for it in (1, 2))
    assert first["y"] < second["y"]
