"""“I count myself” in a real browser: the keyboard, blind taps, and a board that keeps still."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tapping import TABLET
from truhla.app.session.seating import new_game
from truhla.app.storage.records import Participant, Ruleset
from truhla.app.storage.roster import Profile

EVA = Profile("eva", "Eva", 0, "fox", learns_to_count=True)


def seat_eva(visitor, tile, *, real_dice=False):
    visitor.store_meanwhile({"player/eva": EVA.dumps()})
    seats = (EVA.participant(), Participant(level="easy"))
    game = new_game(tile, Ruleset("book", {}), seats, 0, 7, 0)
    visitor.resume(replace(game, real_dice=real_dice))


@pytest.mark.parametrize("size", [(360, 640), (780, 360), TABLET])
def test_a_slip_and_an_answer_by_keyboard_leave_the_board_where_it_is(revisit, size):
    visitor = revisit(size)
    page = visitor.open()
    seat_eva(visitor, "multiply", real_dice=True)
    board, pad = page.get_by_test_id("board"), page.get_by_test_id("sum")
    room = board.bounding_box()
    page.keyboard.type("46")
    pad.wait_for()
    for key in pad.locator("button:visible").all():
        box = key.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert box["x"] >= room["x"] + room["width"] or box["y"] >= room["y"] + room["height"]
    page.keyboard.type("25")
    expect(pad.get_by_role("img")).to_be_visible()
    assert (board.bounding_box(), visitor.actions) == (room, 0)
    page.keyboard.type("24")
    expect(board).not_to_have_attribute("data-actions", "0")
    assert board.bounding_box() == room


def test_blind_taps_lead_a_learner_to_the_result(revisit):
    visitor = revisit((360, 640))
    visitor.open()
    seat_eva(visitor, "multiply")
    visitor.tap_on()
    assert len(visitor.stored()["answers/eva"]["latest"]) == 3
