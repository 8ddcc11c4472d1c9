import pytest

from support.boards import SIZE, drawn, playable
from support.diagrams import placed
from support.playing import played, random_steps, refusal
from truhla.games.board.common.rules.squares import SQUARES, route_of
from truhla.games.board.common.scenes.checkerboard import Checkerboard
from truhla.games.board.common.scenes.layout import lay_out
from truhla.games.board.common.scenes.routes import Routes
from truhla.scenes.props.stones import king, man
from truhla.scenes.scene import Scene
from truhla.scenes.taps import Draft, PickUp, Play

BOARD = Checkerboard(lay_out(Scene(*SIZE)).board)


def spot(name):
    return BOARD.centre(SQUARES[name])


def tap(scene, name, holding=None):
    """What a tap on the square does."""
    for target in scene.targets.values():
        if target.when in (None, holding) and target.box.holds(spot(name)):
            return target.does
    return next(zone.does(holding) for zone in scene.zones if zone.box.holds(spot(name)))


def test_only_pieces_that_can_move_glow_and_can_be_dragged():
    scene = drawn(played("draughts"))
    glowing = {key for key, it in scene.sprites.items() if it.glow and not it.when}
    assert glowing == {"piece-a3", "piece-c3", "piece-e3", "piece-g3"}
    assert scene.targets["c3"].drags == "piece-c3"
    assert (tap(scene, "c3"), tap(scene, "d4", holding="c3")) == (PickUp(), Play("c3-d4"))


@pytest.mark.parametrize(
    ("bots", "places", "white_below"),
    [((1,), (1, 0), True), ((0,), (0, 1), False), ((), (0, 1), True), ((), (1, 0), False)],
)
def test_the_only_person_or_else_the_first_place_sits_at_the_bottom(bots, places, white_below):
    sprites = drawn(played("draughts"), bots=bots, places=places).sprites
    assert (sprites["piece-a1"].at.y > sprites["piece-h8"].at.y) == white_below


def test_a_chain_is_entered_hop_by_hop_or_by_its_end():
    match = placed("c3", "d4 f6 a7", preset="czech")
    assert tap(drawn(match), "g7", holding="c3") == Play("c3xe5xg7")
    assert tap(drawn(match), "e5", holding="c3") == Draft(("c3", "e5"))
    halfway = drawn(match, draft=("c3", "e5"))
    assert (tap(halfway, "g7").actions, tap(halfway, "c3")) == (("c3xe5xg7",), Draft(()))


def test_hops_that_were_entered_one_by_one_are_not_acted_out_again():
    position = "c3", "d4 f6 a7"
    last_tap = tap(drawn(placed(*position), draft=("c3", "e5")), "g7")
    scene = drawn(placed(*position, *last_tap.actions), left=last_tap.draft)
    stops = [key["at"] for key in scene.sprites["piece-c3"].keys if "at" in key]
    assert stops == [spot("e5"), spot("g7")]
    assert "a7" in scene.targets


def test_of_two_routes_to_one_square_the_player_chooses():
    match = placed("e1", "d2 f2 d4 f4", preset="czech")
    assert tap(drawn(match), "e5", holding="e1").words == "Go there one jump at a time"
    assert tap(drawn(match, draft=("e1", "g3")), "e5").actions == ("e1xg3xe5",)


def test_a_king_can_be_led_round_to_where_it_started():
    match = placed("Ke1", "d2 d4 f4 f2 a7", preset="american")
    scene = drawn(match, draft=("e1", "c3", "e5", "g3"))
    assert tap(scene, "e1").actions == ("e1xc3xe5xg3xe1",)


def test_a_chain_that_may_stop_early_is_not_played_at_its_first_hop():
    routes = Routes(["a1-c3", "a1-c3-e5"], ())
    assert routes.does(route_of("a1-c3")) == Draft(("a1", "c3"))


@pytest.mark.parametrize("preset", ["book", "russian"])
def test_every_legal_action_can_be_tapped(preset):
    for match in random_steps(played("draughts", preset=preset), seed=3):
        assert set(playable(match)) == set(match.legal())


def test_a_wrong_tap_says_why():
    match = placed("c3 g1", "d4 a7", preset="czech")
    scene = drawn(match)
    assert scene.status == "Eva to play. You must capture from c3"
    assert refusal(match, *tap(scene, "g1").actions) == "You must capture from c3"
    assert refusal(match, *tap(scene, "b4", holding="c3").actions) == "You must capture from c3"
    assert refusal(match, *tap(scene, "a7").actions) == "That piece is your opponent’s"
    assert tap(scene, "d4", holding="c3").words.startswith("Jump over it")
    assert tap(scene, "e5").words == "First tap one of the pieces that glow"


def test_a_chain_is_acted_out_hop_by_hop_and_its_victims_leave_afterwards():
    scene = drawn(placed("c3", "d4 f6 a7", "c3xe5xg7"))
    hops = [key for key in scene.sprites["piece-c3"].keys if "at" in key]
    assert [key["at"] for key in hops] == [spot("c3"), spot("e5"), spot("g7")]
    for victim in (scene.sprites["piece-d4"], scene.sprites["piece-f6"]):
        assert victim.keys[1]["rests"]
        assert victim.keys[1]["t"] >= hops[-1]["t"]
        assert lay_out(scene).near.tray.holds(victim.at)


def test_a_man_stays_a_man_until_its_crown_has_come_down():
    scene = drawn(placed("c7", "h6", "c7-d8"))
    first, crowned = (key for key in scene.sprites["piece-c7"].keys if "art" in key)
    assert (first["art"], crowned["art"]) == (man(0), king(0))
    assert (crowned["t"] - 1, "good") in scene.sounds


def test_the_last_move_stays_marked():
    sprites = drawn(played("draughts", "c3-d4")).sprites
    assert {it.at for key, it in sprites.items() if "last" in key} == {spot("c3"), spot("d4")}


def test_a_huff_is_offered_on_the_piece_and_explained_to_both():
    match = placed("c3 g1", "d4 h8", "g1-h2")
    assert tap(drawn(match), "c3") == Play("huff c3")
    assert "Tap c3 to huff it" in drawn(match).status
    match.play("huff c3")
    assert "Now make your move" in drawn(match).status
    match.play("h8-g7")
    assert "The piece on c3 was huffed for not capturing" in drawn(match).status


@pytest.mark.parametrize(
    ("white", "black", "move", "jump"),
    [
        ("c3 g1", "d4 h8", "g1-h2", "c3 e5"),
        ("c3 g1", "d4 h8", "c3-b4", "c3 e5"),
        ("Kc3", "b2 h8", "c3-b4", "c3 a1"),
        ("c3 e7", "d4 d6", "e7-f8", "c3 e5"),
    ],
)
def test_an_arrow_shows_the_jump_that_was_missed(white, black, move, jump):
    arrows = [it for it in drawn(placed(white, black, move)).sprites if it.startswith("arrow-")]
    assert arrows == ["arrow-" + "-".join(str(SQUARES[it]) for it in jump.split())]


def test_a_draw_is_announced_before_it_comes():
    assert "draw" not in drawn(placed("Kc1", "Kb8", quiet=29)).status
    assert "A draw in 10 moves" in drawn(placed("Kc1", "Kb8", quiet=30)).status
    assert "A draw in 1 move," in drawn(placed("Kc1", "Kb8", quiet=49)).status
    assert "once more" in drawn(placed("Kc1", "Kb8", "c1-d2", "b8-a7", "d2-c1", "a7-b8")).status


def test_a_huff_is_explained_in_the_variants_that_have_it():
    for game in ("english-draughts", "french-draughts"):
        assert "Tap c3 to huff it" in drawn(placed("c3 g1", "d4 h8", "g1-h2", game=game)).status


@pytest.mark.parametrize(
    ("game", "options", "words"),
    [
        ("giveaway", {}, "Lose all your pieces to win"),
        ("italian-draughts", {}, "A man cannot take a king"),
        ("english-draughts", {}, "along rows and columns"),
        ("french-draughts", {}, "capture backwards too"),
        ("french-draughts", {"men_capture": "backward"}, "capture only backward"),
    ],
)
def test_a_variant_has_a_board_of_its_own_and_a_card_with_what_differs(game, options, words):
    scene = drawn(played(game, **options))
    assert words in " ".join(scene.descriptions)
    plain = drawn(played("draughts")).sprites
    assert all(scene.sprites[it].art != plain[it].art for it in ("board", "colour-0", "colour-1"))
