import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.diagrams import placed
from support.playing import played, random_steps, refusal
from truhla.games.board.common.rules.pieces import Moved
from truhla.games.board.common.rules.squares import DARK, SQUARES, named, route_of
from truhla.games.board.draughts.rules.draughts import Crowned, Draughts, End, Huffed, Overlooked

PRESETS = tuple(Draughts.presets)


def captures(match):
    return [action for action in match.legal() if "x" in action]


def test_twelve_men_each_stand_on_the_dark_squares_and_white_begins():
    match = played("draughts")
    assert match.state.pieces(0) == named("a1 c1 e1 g1 b2 d2 f2 h2 a3 c3 e3 g3")
    assert match.state.pieces(1) == named("b6 d6 f6 h6 a7 c7 e7 g7 b8 d8 f8 h8")
    assert (match.actor, match.scores) == (0, (12, 12))


def test_the_book_huffs_and_every_other_preset_forces_captures():
    forced = [name for name in PRESETS if played("draughts", preset=name).game.capture == "forced"]
    assert forced == ["czech", "american", "russian", "brazilian"]
    assert list(Draughts.declared_options()) == ["capture", "men", "king_jumps_pairs", "lone_kings"]


def test_a_man_steps_and_captures_only_forward():
    assert placed("d4", "c3 e5").legal() == ["d4-c5", "d4xf6"]


def test_a_capture_goes_on_while_it_can_and_each_route_is_an_action():
    match = placed("e1", "d2 f2 d4 f4")
    assert match.legal() == ["e1xc3xe5", "e1xg3xe5"]
    match.play("e1xg3xe5")
    assert match.state.pieces(1) == named("d2 d4")
    assert match.step(0).events == (Moved(0, route_of("e1xg3xe5"), route_of("f2-f4")),)


def test_a_man_that_reaches_the_far_rank_is_crowned_and_its_move_ends():
    match = placed("b6", "c7 e7", "b6xd8")
    assert match.state.kings == named("d8")
    assert Crowned(0, SQUARES["d8"]) in match.step(0).events
    assert placed("h2", "b2", "h2-g3", "b2-a1").state.kings == named("a1")


def test_a_king_moves_any_distance_until_something_is_in_the_way():
    match = placed("Kc1 f4", "h8")
    assert [a for a in match.legal() if a[:2] == "c1"] == ["c1-a3", "c1-b2", "c1-d2", "c1-e3"]


def test_a_king_captures_from_afar_and_lands_on_any_free_square_beyond():
    assert captures(placed("Ka1", "d4 h8")) == ["a1xe5", "a1xf6", "a1xg7"]


def test_a_king_must_land_where_the_capture_goes_on():
    assert captures(placed("Ka1", "d4 g5")) == ["a1xf6xh4"]


def test_a_man_may_capture_a_king():
    match = placed("c3", "Kd4 h8", "c3xe5")
    assert (match.scores, match.state.kings) == ((1, 1), 0)


def test_a_victim_stays_in_the_way_until_the_move_is_over():
    # Were c3 lifted at once, the king could go on from d4 through it, and take b2.
    assert captures(placed("Ke1", "c3 b6 e7 e5 b2", capture="forced")) == [
        "e1xa5xc7xf4",
        "e1xa5xc7xg3",
        "e1xa5xc7xh2",
        "e1xa5xd8xf6xd4",
        "e1xb4xf8",
    ]


def test_a_capturing_piece_may_end_on_its_own_starting_square():
    match = placed("Ke1", "d2 d4 f4 f2 a7", "e1xc3xe5xg3xe1")
    assert (match.state.pieces(0), match.state.kings) == (named("e1"), named("e1"))
    assert match.scores == (1, 1)


def test_a_king_jumps_two_pieces_in_a_row_only_by_the_house_rule():
    assert captures(placed("Ka1", "e5 f6")) == []
    match = placed("Ka1", "e5 f6 a7", king_jumps_pairs=True)
    assert captures(match) == ["a1xg7", "a1xh8"]
    match.play("a1xg7")
    assert match.scores == (1, 1)


def test_that_house_rule_is_for_kings_and_pairs_only():
    assert captures(placed("Ka1", "d4 e5 f6", king_jumps_pairs=True)) == []
    assert captures(placed("c3", "d4 e5", king_jumps_pairs=True)) == []
    assert captures(placed("Kc3", "d4 e5", preset="american", king_jumps_pairs=True)) == ["c3xf6"]


def test_a_piece_that_passed_up_a_capture_is_huffed_and_the_huffer_still_moves():
    match = placed("c3 g1", "d4 h8", "g1-h2")
    assert Overlooked(0, (SQUARES["c3"],)) in match.step(0).events
    match.play("huff c3")
    assert match.step(1).events == (Huffed(1, SQUARES["c3"]),)
    assert (match.actor, match.scores) == (1, (1, 2))


def test_the_piece_that_moved_is_huffed_on_its_new_square():
    assert "huff b4" in placed("c3 g1", "d4 h8", "c3-b4").legal()


def test_only_one_piece_is_huffed():
    match = placed("c3 e3 g1", "d4", "g1-h2")
    assert {"huff c3", "huff e3"} < set(match.legal())
    match.play("huff c3")
    assert "huff e3" not in match.legal()


def test_a_seat_declines_to_huff_by_moving():
    match = placed("c3 g1", "d4 h8", "g1-h2", "d4xb2", "h2-g3")
    assert not any(action.startswith("huff") for action in match.legal())


def test_a_move_that_captures_anything_cannot_be_huffed():
    match = placed("a3 g3", "b4 f4 f6 h8", "a3xc5")
    assert not match.state.huffable


def test_what_the_huffer_could_capture_is_judged_after_the_huff():
    match = placed("c3 g1", "d4 h8", "g1-h2", "huff c3", "h8-g7")
    assert not match.state.huffable


def test_huffing_the_last_piece_wins():
    match = placed("c3", "d4", "c3-b4", "huff b4")
    assert (match.actor, match.winners) == (None, (1,))


def test_a_seat_with_no_move_but_a_huff_must_huff():
    match = placed("a3 c3 d2 g1", "b4", "g1-h2")
    assert match.legal() == ["huff a3", "huff c3"]
    match.play("huff a3")
    assert match.legal() == ["b4-a3"]


def test_it_loses_if_it_still_has_no_move_after_the_huff():
    match = placed("e1 Ka3 Kh6", "d2", "a3-c1")
    assert match.legal() == ["huff e1", "huff h6"]
    match.play("huff h6")
    assert (match.state.end, match.winners) == (End.NO_MOVE, (0,))


def test_with_forced_capture_nothing_else_is_legal():
    assert placed("c3 g1", "d4", capture="forced").legal() == ["c3xe5"]


def test_a_seat_with_no_piece_loses():
    match = placed("c3", "d4", "c3xe5")
    assert (match.state.end, match.winners) == (End.NO_PIECES, (0,))


def test_a_seat_with_no_move_loses():
    match = placed("g1 a1", "h2", "a1-b2")
    assert (match.state.end, match.winners) == (End.NO_MOVE, (0,))


def test_the_third_occurrence_of_a_position_is_a_draw():
    there_and_back = ("c1-d2", "b8-a7", "d2-c1", "a7-b8")
    match = placed("Kc1", "Kb8", *there_and_back, *there_and_back[:3])
    assert match.actor == 1
    match.play("a7-b8")
    assert (match.state.end, match.winners) == (End.REPETITION, ())


def test_twenty_five_moves_each_of_kings_alone_are_a_draw():
    match = placed("Kc1", "Kb8")
    for _turn in range(50):
        for action in match.legal():
            match.play(action)
            if match.state.occurrences < 3 and not captures(match):
                break
            match.undo()
    assert (match.length, match.state.end, match.winners) == (50, End.NO_PROGRESS, ())


def test_a_man_moving_or_a_capture_or_a_huff_starts_the_count_again():
    assert placed("Kc1 a3", "Kb8", "c1-d2", quiet=40).state.quiet == 41
    assert placed("Kc1 a3", "Kb8", "a3-b4", quiet=49).state.quiet == 0
    assert placed("Kc1", "Kb8 d2", "c1xe3", quiet=49).state.quiet == 0
    assert placed("Kc1 Kg1", "Kb8 d2", "c1-a3", "huff a3", quiet=40).state.quiet == 0


def test_a_draw_that_is_due_comes_before_the_huff():
    match = placed("Kc1", "Kb8 d2", "c1-a3", quiet=49)
    assert (match.actor, match.winners) == (None, ())


def test_leaving_no_move_wins_even_when_a_draw_is_due():
    assert placed("Kf2", "h2", "f2-g1", quiet=49).winners == (0,)


def test_czech_a_king_that_can_capture_must():
    assert placed("Kh2 a3", "b4 d6 c7 g3", preset="czech").legal() == ["h2xe5", "h2xf4"]
    assert "a3xc5xe7" in placed("Kh2 a3", "b4 d6 c7 g3", capture="forced").legal()


def test_czech_with_huffing_only_the_king_was_bound_to_capture():
    match = placed("Kh2 a3 a1", "b4 g3", "a1-b2", preset="czech", capture="huff")
    assert match.state.huffable == named("h2")


def test_american_kings_go_one_square_at_a_time():
    assert placed("Kc1", "f4", preset="american").legal() == ["c1-b2", "c1-d2"]
    assert placed("Ke5", "d4", preset="american").legal() == ["e5xc3"]


def test_russian_men_capture_backward_and_may_choose_the_shorter_capture():
    assert placed("d4", "c3 e5 g7", preset="russian").legal() == ["d4xb2", "d4xf6xh8"]


def test_russian_a_man_crowned_in_mid_capture_goes_on_as_a_king():
    match = placed("b6", "c7 g5 a3", "b6xd8xh4", preset="russian")
    assert match.state.kings == named("h4")
    assert Crowned(0, SQUARES["d8"]) in match.step(0).events


def test_brazilian_the_longest_capture_is_forced():
    assert placed("d4", "c3 e5 g7", preset="brazilian").legal() == ["d4xf6xh8"]


def test_brazilian_a_man_that_only_passes_the_far_rank_stays_a_man():
    assert placed("b6", "c7 e7 a3", "b6xd8xf6", preset="brazilian").state.kings == 0


@pytest.mark.parametrize(
    ("preset", "white", "black", "action", "reason"),
    [
        ("book", "c3", "h8", "h8-g7", "That piece is your opponent’s"),
        ("book", "c3", "h8", "e3-f4", "There is no piece on e3"),
        ("book", "a1 b2", "h8", "a1", "That piece has nowhere to go"),
        ("book", "c3", "h8", "c3", "Choose where the piece should go"),
        ("book", "c3", "h8", "c3-c4", "Move diagonally, along the dark squares"),
        ("book", "c3", "h8", "c3-b2", "A man moves only forward"),
        ("book", "c3", "h8", "c3-e5", "A man moves only one square"),
        ("book", "c3", "h8", "c3-d4-e5", "A move goes on only by capturing again"),
        ("book", "c3 d4", "h8", "c3-d4", "There is already a piece on d4"),
        ("book", "c3 d4", "h8", "c3xe5", "You cannot jump over your own piece"),
        ("book", "c3", "b2", "c3xa1", "A man captures only forward"),
        ("book", "c3", "d4", "c3xf6", "A man jumps one piece next to it, and lands just behind it"),
        ("book", "c3", "d4", "c3-e5", "That move is written c3xe5"),
        ("book", "c3", "d4 f6", "c3xe5", "Jump on: a capture must be finished"),
        ("book", "Kc3", "d4", "c3xe5xb2", "No piece can be jumped twice"),
        ("book", "Ka1", "d4 e5", "a1xf6", "A king cannot jump two pieces that stand in a row"),
        ("book", "Ka1", "c3 e5", "a1xf6", "That is too many pieces for one jump"),
        ("book", "Ka1", "d4 g5", "a1xe5", "The king must land where it can capture again"),
        ("czech", "c3 g1", "d4", "g1-h2", "You must capture from c3"),
        ("czech", "c3 e3", "d4", "c3-b4", "You must capture from c3 or e3"),
        ("czech", "Kh2 a3", "b4 g3", "a3xc5", "When a king can capture, a king must"),
        ("american", "Ka1", "h8", "a1-c3", "In this game a king goes only one square at a time"),
        (
            "brazilian",
            "d4",
            "c3 e5 g7",
            "d4xb2",
            "You must choose the capture that takes the most pieces",
        ),
    ],
)
def test_a_wrong_move_is_told_why(preset, white, black, action, reason):
    assert refusal(placed(white, black, preset=preset), action) == reason


def test_a_wrong_huff_is_told_why():
    assert "capturing is forced" in refusal(played("draughts", preset="czech"), "huff b6")
    assert "only just after" in refusal(played("draughts"), "huff b6")
    assert "could have captured" in refusal(placed("c3 g1", "d4", "g1-h2"), "huff h2")


@pytest.mark.parametrize("preset", PRESETS)
@given(
    st.lists(
        st.sampled_from(["c3", "e5", "g7", "d4", "b2", "a1", "h2", "f4", "d6", "c5", "e4"]),
        min_size=1,
        max_size=4,
    ).map("x".join)
    | st.text(max_size=8)
)
def test_any_text_is_played_or_refused(preset, action):
    match = placed("c3 Kh2 a3", "d4 f6 g3 b4 d6", preset=preset)
    assert action in match.legal() or refusal(match, action)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("capture", ["huff", "forced"])
@pytest.mark.parametrize("pairs", [False, True])
def test_every_piece_is_on_the_board_or_was_seen_to_be_taken(preset, capture, pairs):
    match = played("draughts", preset=preset, capture=capture, king_jumps_pairs=pairs)
    for _ in random_steps(match, seed=len(preset)):
        white, black = match.state.pieces(0), match.state.pieces(1)
        assert not white & black
        assert not (white | black) & ~DARK
        assert not match.state.kings & ~(white | black)
    lost = [0, 0]
    for event in match.view(0).events:
        lost[1 - event.seat] += isinstance(event, Huffed) + len(getattr(event, "victims", ()))
    assert match.scores == (12 - lost[0], 12 - lost[1])
