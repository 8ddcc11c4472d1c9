import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import truhla
from truhla.games.track.rules.ludo import Ludo

FORMAT_1 = (
    '{"format":1,"game":"ludo","players":3,"preset":"classic","options":{"stars":false,'
    '"three_tries":true,"must_enter":true,"missed_capture":false,"jump_in_goal":true,'
    '"head_start":false,"pawns":2,"play_on":false,"first_place":0},"seed":7,'
    '"actions":["roll 6","enter","roll 4","move 0"],"typed":[0,2]}'
)
RESAVED = FORMAT_1.replace('"first_place"', '"walls":false,"first_place"')
"""It gains the later options, with the values that keep its rules."""


def altered(**fields):
    return json.dumps({**json.loads(FORMAT_1), **fields})


def test_format_1_loads_whole():
    match = truhla.Match.loads(FORMAT_1)
    assert match.state.pawns == ((4, -1), (-1, -1), (-1, -1))
    assert match.dumps() == RESAVED


def test_only_typed_throws_are_marked():
    match = truhla.Match.loads(FORMAT_1)
    match.throw()
    assert json.loads(truhla.Match.loads(match.dumps()).dumps())["typed"] == [0, 2]


@pytest.mark.parametrize(
    "resaved",
    ["\ufeff" + FORMAT_1, FORMAT_1.encode("utf-16"), altered(note="mine").replace(", ", ",\r\n")],
)
def test_a_resaved_file_loads(resaved):
    assert truhla.Match.loads(resaved).dumps() == RESAVED


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "utf-32", "utf-32-le"])
def test_the_limit_on_depth_holds_in_every_encoding(encoding):
    with pytest.raises(ValueError, match="limit is 64 levels"):
        truhla.Match.loads(("[" * 65 + "]" * 65).encode(encoding))


def test_an_option_that_a_save_lacks_keeps_the_old_rules(monkeypatch):
    monkeypatch.setattr(Ludo, "three_tries", Ludo.three_tries.formerly(False))
    game = truhla.Match.loads(altered(options={})).game
    assert (game.three_tries, game.pawns, game.must_enter) == (False, 4, True)


def test_a_refused_action_is_named_or_with_partial_stopped_at():
    save = altered(actions=["roll 6", "enter", "roll 4", "move 9", "roll 1"])
    with pytest.raises(ValueError, match=r"action 4 is refused.*'move 9'"):
        truhla.Match.loads(save)
    assert truhla.Match.loads(save, partial=True).history == ("roll 6", "enter", "roll 4")


@pytest.mark.parametrize(
    ("save", "cause"),
    [
        (FORMAT_1[:80], "not valid JSON"),
        ("[" * 200_000, "nested too deeply|not valid JSON"),
        ("[]", "not a JSON object"),
        ("{}", "no 'format'"),
        (None, "is a JSON text"),
        (altered(format=3), "newer version"),
        (altered(game="chess"), "Unknown game"),
        (altered(players=9), "2 to 4 players"),
        (altered(seed=None), "'seed' must be a whole number"),
        (altered(actions=[6]), "'actions' must be a text"),
        (altered(options={"pawns": [4]}), "'pawns' must be"),
    ],
    ids=lambda it: str(it)[:24],
)
def test_a_bad_save_is_refused_with_its_cause(save, cause):
    with pytest.raises(ValueError, match=cause):
        truhla.Match.loads(save)


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)


@given(st.sampled_from(sorted(json.loads(FORMAT_1))), values)
def test_any_field_altered_gives_a_game_or_a_value_error(name, value):
    try:
        match = truhla.Match.loads(altered(**{name: value}))
    except ValueError:
        return
    assert truhla.Match.loads(match.dumps()).history == match.history


def test_a_typed_throw_that_is_taken_back_leaves_no_mark():
    match = truhla.Match("ludo", seed=3)
    match.play("roll 2")
    match.undo()
    thrown = match.throw()
    saved = json.loads(match.dumps())
    assert (saved["actions"], saved["typed"]) == ([thrown], [])
