from support.playing import arranged, played, refusal


def thrown(game, faces, *free, **options):
    """Only these boxes are free, and the others hold 50."""
    match = played(game, players=1, strict_chance=True, **options)
    sheet = tuple(None if it in free else 50 for it in match.game.boxes)
    arranged(match, match.state._replace(shared=(sheet,))).play(f"roll {faces}")
    return match


def boxes(match):
    return {it.removeprefix("box ") for it in match.legal() if it.startswith("box")}


def test_dice_that_score_somewhere_must_be_written_there():
    match = thrown("yatzy", "1 5 5 6 6", "ones", "twos", "chance")
    assert boxes(match) == {"ones"}
    assert refusal(match, "box chance") == "Chance is only for dice that score in no other box"


def test_dice_that_score_nowhere_go_in_chance_before_a_box_is_crossed_out():
    match = thrown("yatzy", "3 5 5 6 6", "ones", "twos", "chance")
    assert boxes(match) == {"chance"}
    assert refusal(match, "box ones").startswith("You may cross a box out only when")
    assert boxes(thrown("yatzy", "3 5 5 6 6", "ones", "twos")) == {"ones", "twos"}


def test_a_joker_scores_in_a_combination_and_so_not_in_chance():
    match = thrown("yatzy", "4 4 4 4 4", "ones", "full-house", "chance", extra_yatzy=True)
    assert boxes(match) == {"full-house"}
    assert refusal(match, "box ones").startswith("Five alike")


def test_marathon_keeps_chance_back_but_lets_any_box_be_crossed_out():
    assert boxes(thrown("marathon", "1 3 5 5 6 6", "ones", "twos", "chance")) == {"ones", "twos"}
    assert boxes(thrown("marathon", "3 3 5 5 6 6", "twos", "chance")) == {"twos", "chance"}
