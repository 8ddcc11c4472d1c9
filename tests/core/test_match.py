"""The public contract of a match."""

import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import truhla
from support.playing import played, refusal
from truhla.core.chance import Shuffle, seeded
from truhla.core.game import Game
from truhla.core.options import Choice, Number, Switch


def test_the_catalogue_is_in_the_order_of_the_numbers():
    numbers = [entry.number for entry in truhla.catalog()]
    assert numbers[:116] == list(range(1, 117))
    assert numbers == sorted(set(numbers))
    ludo = truhla.catalog()[0]
    assert (ludo.id, ludo.number, ludo.family, ludo.players) == ("ludo", 1, "track", range(2, 5))
    assert ludo.players_for("six") == range(2, 7)
    pawns = ludo.options["pawns"]
    assert (pawns.type, pawns.range, pawns.default) == (int, range(1, 5), 4)
    assert all("book" in entry.presets for entry in truhla.catalog())


def test_the_engine_needs_only_the_standard_library_and_loads_no_game_unasked():
    engine = str(Path(truhla.__file__).parents[1])
    script = (
        f"import sys; sys.path.insert(0, {engine!r}); import truhla\n"
        "assert not [it for it in sys.modules if '.rules' in it]\n"
        "for entry in truhla.catalog(): entry.rules, entry.bot, entry.table\n"
        "print(truhla.Match('ludo').players)"
    )
    assert subprocess.check_output([sys.executable, "-IS", "-c", script], text=True) == "2\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "chess"}, "Unknown game 'chess'"),
        ({"game": ["ludo"]}, "Unknown game"),
        ({"players": 5}, "2 to 4 players, not 5"),
        ({"players": "3"}, "players, not '3'"),
        ({"preset": "fast"}, "Unknown preset 'fast'"),
        ({"options": {"moons": True}}, "Unknown option 'moons'"),
        ({"options": {"stars": 1}}, "'stars' must be False or True, not 1"),
        ({"options": {"pawns": True}}, "'pawns' must be a whole number from 1 to 4"),
        ({"options": {"pawns": 5}}, "'pawns' must be a whole number from 1 to 4, not 5"),
        ({"options": ["stars"]}, "must map names to values"),
        ({"seed": "7"}, "seed must be a whole number"),
    ],
)
def test_a_bad_argument_is_named(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        truhla.Match(**{"game": "ludo", **arguments})


def test_an_option_overrides_its_preset():
    game = truhla.Match("ludo", preset="classic", options={"stars": True}).game
    assert (game.stars, game.must_enter) == (True, True)


def test_a_variant_may_fix_an_option_or_change_its_default():
    class Base(Game):
        capture = Choice("huff", "forced")
        men = Number(12, 1, 20)
        flying = Switch()

    class Variant(Base):
        capture = Base.capture.fixed("forced")
        men = Base.men.defaulting(8)

    assert Variant.settle("book") == {"men": 8, "flying": False}
    assert Base.settle("book") == {"capture": "huff", "men": 12, "flying": False}


def test_the_dice_of_a_seed_never_change():
    match = truhla.Match("ones-and-fives", seed=7)
    assert (match.actor, match.dice_due, match.secret) == (truhla.CHANCE, 6, False)
    assert match.throw() == "roll 1 2 3 3 4 5"
    assert Shuffle(("7h", "8h", "9h", "As")).draw(seeded(7, 0)) == "shuffle 8h 9h 7h As"


def test_undo_does_not_change_the_dice_and_a_typed_throw_uses_its_place_up():
    thrown, typed = truhla.Match("ludo", seed=3), truhla.Match("ludo", seed=3)
    first = thrown.throw()
    thrown.undo()
    assert thrown.throw() == first
    typed.play("roll 2")
    for match in (thrown, typed):
        match.play(match.legal()[0])
    assert thrown.throw() == typed.throw()


def test_the_dice_are_fair():
    faces = Counter(seeded(1, nth)(6) for nth in range(6000))
    assert sum((count - 1000) ** 2 / 1000 for count in faces.values()) < 20.5  # χ², p = 0.001


def test_matches_without_a_seed_differ():
    assert truhla.Match("ludo").seed != truhla.Match("ludo").seed


def test_faces_are_recorded_in_rising_order():
    assert played("ones-and-fives", "roll 6 1 5 2 2 3").history == ("roll 1 2 2 3 5 6",)


def test_chance_refuses_what_could_not_have_happened():
    match = played("ludo")
    assert refusal(match, "roll 1 2") == "The number of dice must be 1"
    assert refusal(match, "roll 7") == "A die shows 1 to 6"
    assert refusal(match, "enter") == "The dice must be thrown first"
    assert refusal(match, 6) == "An action must be a text"
    cards = played("mau-mau")
    assert (cards.secret, cards.dice_due) == (True, 0)
    assert refusal(cards, "shuffle 7h") == "A shuffle must list each of its 32 cards once"


def test_throwing_or_undoing_at_the_wrong_time_raises():
    with pytest.raises(truhla.IllegalAction, match="nothing to take back"):
        played("ludo").undo()
    with pytest.raises(truhla.IllegalAction, match="Nothing is to be thrown"):
        played("ludo", "roll 6").throw()
    with pytest.raises(ValueError, match="no seat 2"):
        played("ludo").view(2)


def test_when_a_seat_resigns_the_best_of_the_others_wins():
    match = played("ludo", "roll 1", "pass", "roll 6", "enter", players=3, three_tries=False)
    assert "resign 0" in match.anytime()
    match.play("resign 0")
    assert (match.actor, match.winners) == (None, (1,))
    assert refusal(match, "roll 1") == "The game is over"
    match.undo()
    match.play("resign 1")
    assert match.winners == (0, 2)


def test_the_table_may_agree_a_draw_or_take_the_standings():
    assert played("ludo", "roll 6", "enter", "agree draw").winners == ()
    assert played("ludo", "roll 6", "enter", "take standings").winners == (0,)


def test_a_view_forgets_what_was_undone():
    match = played("ludo", "roll 6")
    assert match.view(0).events
    match.undo()
    match.play("roll 2")
    assert match.view(0) == played("ludo", "roll 2").view(0)


def test_choose_says_why_it_cannot():
    with pytest.raises(ValueError, match="chance acts next"):
        truhla.choose(played("ludo"))
    with pytest.raises(ValueError, match="game is over"):
        truhla.choose(played("ludo", "resign 0"))
    with pytest.raises(ValueError, match="Unknown level 'genius'"):
        truhla.choose(played("ludo", "roll 6"), level="genius")
    with pytest.raises(ValueError, match="'seconds' must be"):
        truhla.choose(played("ludo", "roll 6"), seconds=-1)
