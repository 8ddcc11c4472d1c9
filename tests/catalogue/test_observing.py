"""Every game can be copied, printed, and observed as plain data."""

import json

import pytest

import truhla
from support.playing import played
from support.walking import every_entry, positions
from truhla.registry import TILES

NO_BITBOARD = 10**6


def leaves(data):
    if isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from leaves(item)
    else:
        yield data


@every_entry
def test_an_observation_is_plain_data_and_the_table_is_text(entry):
    for match in positions((entry.id, None, "book"), 3):
        data = match.observe(match.players - 1)
        assert json.loads(json.dumps(data)) == data
        assert all(abs(it) < NO_BITBOARD for it in leaves(data) if isinstance(it, int))
        assert not any(" object at " in it for it in leaves(data) if isinstance(it, str))
        assert str(match).replace("\n", "").isprintable()
        assert str(match).count("\n") >= 2


def test_a_tile_is_its_game_with_its_preset():
    tiles = [(entry, tile) for entry, tile in TILES.values() if tile.id != entry.id]
    assert tiles
    for entry, tile in tiles:
        match = truhla.Match(tile.id)
        assert (match.entry, match.game.preset) == (entry, tile.preset)


def test_a_copy_goes_its_own_way_with_the_same_dice():
    match = played("ludo", "roll 6", "enter")
    seen, twin = match.view(0), match.copy()
    thrown = twin.throw()
    twin.view(0)
    twin.tags["Event"] = "Cup"
    assert (match.view(0), match.tags) == (seen, {})
    assert match.throw() == thrown


def test_a_sheet_names_its_boxes():
    match = played("yatzy", "roll 1 1 1 2 3")
    assert list(match.observe(0)["table"]["sheets"][0]) == list(match.game.boxes)


def test_there_is_no_observing_from_a_seat_that_is_not_there():
    with pytest.raises(ValueError, match="no seat 2"):
        truhla.Match("prsi").observe(2)
