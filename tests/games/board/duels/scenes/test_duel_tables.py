import pytest

from support.boards import drawn, playable
from support.diagrams import standing
from support.playing import played
from truhla.games.board.common.rules.squares import SQUARES
from truhla.games.board.duels.scenes.meadow import wolf


@pytest.mark.parametrize(
    "game", ["encirclement", "hasami-shogi", "wolf-and-sheep", "toads-and-frogs"]
)
def test_every_legal_action_can_be_tapped(game):
    match = played(game)
    for _ in range(4):
        assert set(playable(match)) == set(match.legal())
        match.play(match.legal()[-1])


def test_a_group_s_last_way_out_is_marked_and_the_hunter_sees_its_prey():
    position = ("encirclement", "d6 c5 a5", "a7 b6 b8 h6")
    hunted = drawn(standing(*position, turn=1))
    assert "c7 is your last way out" in hunted.status
    assert f"exit-{SQUARES['c7']}" in hunted.sprites
    rings = [it.when for key, it in drawn(standing(*position)).sprites.items() if "prey" in key]
    assert rings == ["d6"] * 3


def test_a_winning_row_lights_up():
    scene = drawn(standing("hasami-shogi", "b5 c5 e5 d4", "a8 b8 c8 d8", "d4-d5"))
    assert sum(key.startswith("row-") for key in scene.sprites) == 4


def test_the_flags_hang_between_the_rearmost_sheep_and_the_wolf():
    sprites = drawn(standing("wolf-and-sheep", "e5", "b4 c5")).sprites
    heights = [sprites[key].at.y for key in ("piece-b4", "bunting", "piece-e5")]
    assert heights == sorted(heights)


def test_a_penned_wolf_hangs_its_ears():
    scene = drawn(standing("wolf-and-sheep", "h8", "f6 a1", "f6-g7", turn=1))
    assert scene.sprites["piece-h8"].art == wolf(penned=True)


def test_frogs_and_toads_face_each_other_and_land_with_a_splash():
    scene = drawn(played("toads-and-frogs", "d6-d5"))
    assert 0 < scene.sprites["piece-d6"].turn % 360 < 180 < scene.sprites["piece-d3"].turn % 360
    assert [sound for _time, sound in scene.sounds] == ["hop", "splash"]


def test_a_lost_turn_on_the_pond_is_explained():
    assert "nowhere to hop" in drawn(standing("toads-and-frogs", "d8 d7 d6", "d5 d4 d1")).status
