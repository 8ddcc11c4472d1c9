import truhla
from support.playing import arranged, played, refusal
from support.walking import positions
from truhla.games.track.rules.ludo import YARD


def table(*pawns, die, preset="book", **options):
    """Seat 0 has thrown. Each seat's other pawns are in the yard."""
    match = played("ludo", players=len(pawns), preset=preset, **options)
    count = match.game.pawns
    filled = tuple((*own, *[YARD] * (count - len(own))) for own in pawns)
    return arranged(match, match.state._replace(pawns=filled, tries=1, die=die))


def out(match):
    return [sorted(it for it in own if it != YARD) for own in match.state.pawns]


def after(match, *actions):
    for action in actions:
        match.play(action)
    return match


def test_each_of_three_tries_has_its_pass():
    match = played("ludo", "roll 1", "pass", "roll 5", "pass", "roll 2")
    assert (match.turn, match.legal()) == (0, ["pass"])
    assert after(match, "pass").turn == 1


def test_without_three_tries_there_is_one():
    assert played("ludo", "roll 1", "pass", three_tries=False).turn == 1


def test_three_tries_need_the_goal_to_be_closed_up():
    assert after(table([3], [42, 43], die=1), "move 3").state.tries == 3
    assert after(table([3], [41, 43], die=1), "move 3").state.tries == 1


def test_the_throw_that_a_six_earns_is_a_single_one():
    assert played("ludo", "roll 6", "enter", "roll 2", "move 0").turn == 1


def test_a_six_that_cannot_be_played_still_earns_a_throw():
    match = after(table([39, 41, 42, 43], [], die=6), "pass")
    assert (match.actor, match.turn) == (truhla.CHANCE, 0)


def test_the_pawn_just_entered_must_leave_the_start():
    match = after(table([20], [], die=6), "enter", "roll 3")
    assert match.legal() == ["move 0"]
    assert refusal(match, "move 20") == "First move the new pawn off the start"


def test_if_it_cannot_the_duty_lapses():
    match = after(table([6], [], die=6), "enter", "roll 6")
    assert match.legal() == ["move 6"]
    assert after(match, "move 6", "roll 1").legal() == ["move 0", "move 12"]


def test_two_players_sit_opposite_and_three_side_by_side():
    assert out(after(table([21], [3], die=2), "move 21")) == [[23], []]
    assert out(after(table([21], [13], [], die=2), "move 21")) == [[23], [], []]
    assert out(after(table([21], [], [3], die=2), "move 21")) == [[23], [], []]


def test_whoever_starts_three_players_keep_their_corners():
    assert played("ludo", players=3, first_place=1).game.corners == (1, 2, 0)


def test_pawns_pass_others_but_do_not_land_on_their_own():
    match = table([5, 8], [26], die=3)
    assert refusal(match, "move 5") == "Your own pawn is standing there"
    assert out(after(table([5, 6], [27], die=3), "move 5")) == [[6, 8], [27]]


def test_entering_captures_an_enemy_and_is_barred_by_ones_own():
    assert out(after(table([], [20], die=6), "enter")) == [[0], []]
    assert table([0], [], die=6).legal() == ["move 0"]


def test_a_seat_that_can_move_must():
    assert refusal(table([5], [], die=1), "pass") == "You can move, so you must"


def test_a_star_holds_one_pawn_and_is_safe():
    match = table([11], [34], die=3)
    assert match.legal() == ["pass"]
    assert "star" in refusal(match, "move 11")
    assert out(after(table([11], [34], die=3, stars=False), "move 11")) == [[14], []]


def test_the_goal_needs_an_exact_throw():
    assert refusal(table([39], [], die=5), "move 39") == "The goal needs an exact throw"
    assert after(table([39], [], die=4), "move 39").scores == (1, 0)


def test_pawns_pass_each_other_in_the_goal_unless_that_is_off():
    assert "move 38" in table([38, 40], [], die=3).legal()
    assert table([38, 40], [], die=3, jump_in_goal=False).legal() == ["move 40"]


def test_a_pawn_in_the_goal_captures_nobody():
    assert out(after(table([38], [21], die=3), "move 38")) == [[41], [21]]


def test_the_first_with_all_pawns_home_wins_even_on_a_six():
    match = after(table([34, 41, 42, 43], [], die=6), "move 34")
    assert (match.actor, match.winners, match.scores) == (None, (0,), (4, 0))


def test_playing_on_skips_who_is_home_and_ends_with_one_left():
    match = after(table([34], [5], [38], die=6, pawns=1, play_on=True), "move 34")
    assert (match.turn, match.winners) == (1, ())
    after(match, "roll 1", "move 5", "roll 1", "move 38")
    assert match.turn == 1
    after(match, "roll 1", "move 6", "roll 1", "move 39")
    first, last, second = match.game.standings(match.state)
    assert (match.actor, match.winners) == (None, (0,))
    assert first > second > last


def test_classic_makes_a_six_enter():
    assert table([7], [], die=6).legal() == ["enter", "move 7"]
    match = table([7], [], die=6, preset="classic")
    assert refusal(match, "move 7") == "With a 6 you must bring a pawn out"


def test_a_missed_capture_costs_the_foremost_pawn_that_had_one():
    def position():
        return table([5, 15, 30], [27, 37], die=2, missed_capture=True)

    assert out(after(position(), "move 30")) == [[5, 32], [27, 37]]
    assert out(after(position(), "move 5")) == [[7, 15, 30], [37]]


def test_a_capture_missed_from_the_yard_costs_nothing():
    assert out(after(table([5], [20], die=6, missed_capture=True), "move 5")) == [[11], [20]]


def test_quick_has_two_pawns_and_one_on_the_start():
    assert played("ludo", preset="quick").state.pawns == ((0, YARD), (0, YARD))


def test_the_board_for_six_has_sixty_fields():
    match = after(table([58], [], [], [], [], [9], die=1, preset="six"), "move 58")
    assert out(match) == [[59], [], [], [], [], []]
    assert after(table([59], [], die=4, preset="six"), "move 59").scores == (1, 0)


def test_no_two_pawns_ever_share_a_field():
    for match in positions(("ludo", 4, "classic"), 500):
        game = match.game
        spots = [
            game.field(seat, steps) if steps < game.track else (seat, steps)
            for seat, own in enumerate(out(match))
            for steps in own
        ]
        assert len(spots) == len(set(spots))
