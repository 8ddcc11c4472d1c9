from support.boards import drawn, playable
from support.diagrams import milling
from support.playing import played, random_steps, refusal
from truhla.games.board.common.rules.squares import named
from truhla.scenes.taps import Play

BOTTOM = f"mill-{named('a1 d1 g1')}"


def test_every_legal_action_can_be_tapped():
    for match in random_steps(played("mill"), seed=4):
        assert set(playable(match)) == set(match.legal())


def test_a_man_flies_from_the_hand_to_its_point():
    waiting = drawn(played("mill")).sprites["man-0-8"]
    placed = drawn(played("mill", "d2")).sprites["man-0-8"]
    assert placed.keys[0]["at"] == waiting.at
    assert placed.at == drawn(played("mill")).targets["d2"].box.centre


def test_a_closed_mill_lights_up_and_the_sails_turn():
    match = played("mill", "a1", "b2", "d1", "b4")
    assert BOTTOM not in drawn(match).sprites
    match.play("g1")
    scene = drawn(match)
    assert scene.sprites[BOTTOM].glow
    assert scene.sprites["sails"].keys
    assert [target.does for target in scene.targets.values()] == [Play("xb2"), Play("xb4")]


def test_it_stays_marked_while_it_is_closed():
    match = played("mill", "a1", "b2", "d1", "b4", "g1", "xb4", "f4")
    assert not drawn(match).sprites[BOTTOM].glow


def test_a_tap_on_a_safe_man_says_why():
    match = milling("a1 g1 d2 c4", "a7 d7 g7 f4", "d2-d1")
    answers = [zone.does(None) for zone in drawn(match).zones]
    assert Play("xd7") in answers
    assert refusal(match, "xd7") == "A man in a closed mill is safe"


def test_a_mill_that_takes_nothing_is_explained():
    assert "nothing is taken" in drawn(milling("a1 g1 d2 c4", "a7 d7 g7", "d2-d1")).status


def test_flying_is_offered_in_words():
    assert "you may fly" in drawn(milling("a1 g1 d2", "a7 d7 f4 b4")).status
