from functools import partial

import pytest

import truhla
from support.diagrams import moves_from, placed
from support.playing import played, refusal
from truhla.games.board.common.rules.squares import named

giveaway = partial(placed, game="giveaway")
italian = partial(placed, game="italian-draughts")
federation = partial(italian, preset="federation")
english = partial(placed, game="english-draughts")
french = partial(placed, game="french-draughts")


@pytest.mark.parametrize(
    ("game", "presets", "options"),
    [
        ("giveaway", ("book",), ["men", "king_jumps_pairs"]),
        ("italian-draughts", ("book", "federation"), ["men", "king_jumps_pairs", "later_kings"]),
        ("english-draughts", ("book",), ["capture", "men", "king_jumps_pairs"]),
        ("french-draughts", ("book",), ["capture", "men", "king_jumps_pairs", "men_capture"]),
    ],
)
def test_each_starts_as_draughts_with_choices_of_its_own(game, presets, options):
    match = played(game)
    assert match.state == played("draughts").state
    assert (match.entry.presets, list(match.entry.options)) == (presets, options)


@pytest.mark.parametrize("game", ["giveaway", "italian-draughts"])
def test_capture_is_forced_and_there_is_no_huffing(game):
    assert placed("c3 g1", "d4", game=game).legal() == ["c3xe5"]
    with pytest.raises(ValueError, match="capture"):
        truhla.Match(game, options={"capture": "huff"})


@pytest.mark.parametrize("game", ["english-draughts", "french-draughts"])
def test_huffing_is_kept(game):
    assert "huff c3" in placed("c3 g1", "d4 h8", "g1-h2", game=game).legal()


def test_giveaway_the_first_with_no_pieces_wins():
    match = giveaway("b6 c5", "b8 f8", "b6-c7")
    assert match.legal() == ["b8xd6xb4"]
    match.play("b8xd6xb4")
    assert (match.winners, match.scores) == ((0,), (0, 2))


def test_giveaway_a_seat_with_no_move_wins_when_its_turn_comes():
    assert giveaway("g1 a1", "h2", "a1-b2").winners == (1,)
    blocked_for_now = giveaway("h6", "h8", "h6-g7")
    assert (blocked_for_now.actor, blocked_for_now.legal()) == (1, ["h8xf6"])


def test_giveaway_any_capture_may_be_chosen():
    assert giveaway("a3 g3", "b4 f4 f6 h8").legal() == ["a3xc5", "g3xe5xg7"]


def test_giveaway_has_the_draws_of_draughts():
    match = giveaway("Kc1", "Kb8", "c1-d2", quiet=49)
    assert (match.actor, match.winners) == (None, ())


def test_giveaway_stopped_early_is_won_with_fewer_pieces():
    assert giveaway("a1", "h8 f8", "take standings").winners == (0,)


def test_italian_men_cannot_capture_kings_but_kings_can():
    assert italian("d4", "Kc5 e5").legal() == ["d4xf6"]
    assert refusal(italian("d4", "Kc5"), "d4xb6") == "A man cannot capture a king"
    assert italian("Kg1", "Kc5").legal() == ["g1xa7", "g1xb6"]


def test_italian_the_capture_that_takes_most_is_forced():
    assert italian("a3 g3", "b4 f4 f6 h8").legal() == ["g3xe5xg7"]
    assert italian("d4 h4", "Kc5 e5 e7 g5 b8").legal() == ["d4xf6xd8", "h4xf6xd8"]


def test_italian_by_the_book_a_king_has_no_priority():
    assert italian("a3 Kg3", "b4 c7").legal() == ["a3xc5", "g3xb8"]


def test_federation_kings_are_short():
    assert federation("Kc1", "f4").legal() == ["c1-b2", "c1-d2"]


def test_federation_the_longest_capture_comes_before_a_king_s():
    assert federation("a3 Kh2", "b4 d6 g3").legal() == ["a3xc5xe7"]


def test_federation_then_capturing_with_a_king():
    match = federation("a3 Kh2", "b4 g3")
    assert match.legal() == ["h2xf4"]
    assert refusal(match, "a3xc5") == "A king takes as many here, so you must capture with the king"


def test_federation_then_taking_the_most_kings():
    match = federation("Ka3 Kh2", "Kb4 g3")
    assert match.legal() == ["a3xc5"]
    assert refusal(match, "h2xf4") == "You must choose the capture that takes the most kings"


def test_federation_then_meeting_a_king_earliest():
    match = federation("Ka3 Kh2", "b4 Kb6 Kg3 g5")
    assert match.legal() == ["h2xf4xh6"]
    assert refusal(match, "a3xc5xa7") == "You must choose the capture that meets a king soonest"


def test_english_kings_also_move_along_ranks_and_files_and_stand_on_light_squares():
    match = english("Ka1 a3 b2 c1", "h8")
    assert moves_from(match, "a1") == ["a1-a2", "a1-b1"]
    assert refusal(match, "a1-b3") == "A king moves in a straight line"


def test_english_kings_move_along_light_diagonals():
    assert "b1-h7" in english("Kb1", "b8").legal()


def test_english_kings_capture_along_ranks_and_files():
    match = english("Ka5 d4", "e5 g7 a7 h6 c7", "a5xg5xg8")
    assert (match.state.pieces(1), match.state.kings) == (named("a7 h6 c7"), named("g8"))


def test_english_kings_mix_straight_and_diagonal_jumps():
    assert english("Ka1", "a7 Kg2", capture="forced").legal() == ["a1xa8xh1"]


def test_english_men_keep_to_the_diagonals():
    assert english("d4", "Kd5").legal() == ["d4-c5", "d4-e5"]


def test_french_men_step_forward_and_capture_both_ways():
    assert french("d4", "c3 e5").legal() == ["d4-c5", "d4xb2", "d4xf6"]


def test_french_men_capture_only_backward_by_the_letter_of_the_book():
    match = french("d4", "c3 e5", men_capture="backward")
    assert match.legal() == ["d4-c5", "d4xb2"]
    assert refusal(match, "d4xf6") == "A man captures only backwards"


def test_french_a_man_on_the_far_rank_must_capture_on_and_stays_a_man():
    match = french("b6", "c7 e7 g5 h8")
    assert refusal(match, "b6xd8") == "Jump on: a capture must be finished"
    match.play("b6xd8xf6xh4")
    assert (match.scores, match.state.kings) == ((1, 1), 0)


def test_french_it_captures_on_only_as_a_man_and_is_crowned_where_it_ends():
    assert french("b6", "c7 g5", "b6xd8").state.kings == named("d8")
