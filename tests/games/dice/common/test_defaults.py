"""The table, bot and adviser that a dice game gets from its rules alone.

`tests/test_adding_a_game.py` takes the same games through the app and the catalogue's tests.
"""

from fractions import Fraction
from random import Random

import pytest

from support.plain_dice_games import Alike, Guess, Luck, Race
from truhla.bots.bot import Effort, finish
from truhla.core.events import Rolled, ignore
from truhla.core.game import View
from truhla.games.dice.common.bots.default_bot import DefaultBot
from truhla.games.dice.common.coach.default_adviser import DefaultAdviser
from truhla.games.dice.common.scenes.default_table import DefaultTable
from truhla.games.dice.common.scenes.default_words import DefaultWords
from truhla.games.dice.daring.rules.throwing_on import BadThree
from truhla.scenes.moment import Moment, Player
from truhla.scenes.scene import Scene
from truhla.scenes.taps import THROW, Play

PLAYERS = (Player("Eva", 0, 0), Player("Kuba", 1, 1))


def moment(game, *actions, draft=()):
    state, log = game.start(), []
    for action in actions:
        state = game.play(state, action, log.append)
    due = game.dice_due(state) > 0
    legal = () if due else tuple(sorted(game.legal(state)))
    throws = sum(isinstance(it, Rolled) for it in log)
    seats = None, game.actor(state), state.seat, ()
    return Moment(state, state, (), tuple(log), PLAYERS, *seats, legal, due, throws, draft)


def taps(game, *actions, draft=()):
    """What each target does, by its label."""
    scene = Scene.fitting(360, 560)
    DefaultTable(game).draw(scene, moment(game, *actions, draft=draft))
    return {it.label: it.does for it in scene.targets.values()}


def choice(game, state, level="hard", seed=1):
    effort = Effort(level, nodes=1000, seed=seed)
    return finish(DefaultBot(game).choose(View(state.seat, state), effort))


def throwing_on(*faces):
    return [action for face in faces for action in ("again", f"roll {face}")][1:]


def test_only_a_game_with_choices_has_levels_and_hints():
    assert DefaultTable.for_rules(Race).has_choices
    assert not DefaultTable.for_rules(Luck).has_choices


def test_the_cup_throws_again_and_a_button_says_what_stopping_scores():
    assert taps(Race(2), *throwing_on(5, 4)) == {
        "Throw 1 die": Play("again", THROW),
        "Bank them · +9": Play("bank"),
    }


def test_dice_are_kept_by_tapping_them():
    game = Alike(2)
    draft = taps(game, "roll 2 4 5")["Keep the 5"].parts
    draft = taps(game, "roll 2 4 5", draft=draft)["Keep the 2"].parts
    offered = taps(game, "roll 2 4 5", draft=draft)
    assert offered["Throw 1 die"] == Play("keep 2 5", THROW)
    assert set(offered) == {"Throw 1 die", "Put back the 2", "Put back the 5", "Stop"}


@pytest.mark.parametrize("free", [False, True])
def test_a_held_die_stays_held_and_can_be_let_go_only_with_free_holds(free):
    offered = taps(Alike(2, options={"free_holds": free}), "roll 2 4 5", "keep 5", "roll 1 3")
    assert offered["Throw 2 dice"] == Play("keep 5" if free else "keep", THROW)
    assert ("Put back the 5" in offered) == free


def test_many_choices_are_on_pages_in_the_order_of_their_numbers():
    first = taps(Guess(2))
    second = taps(Guess(2), draft=first.pop("More…").parts)
    del second["More…"]
    assert [*first.values(), *second.values()] == [Play(f"pick {it}") for it in range(3, 19)]


def test_labels_name_options_and_events_and_a_missing_one_is_spelt_out():
    words = DefaultWords(Race(2))
    robber = words.house_rules()["robber"]
    assert (robber.name, robber.values) == ("The robber", {"one": "A one", "six": "Six"})
    at = moment(words.game, *throwing_on(5, 4, 1))
    assert "Eva loses 9" in [words.tell(it, at) for it in at.log]
    assert words.summary() == "Beware of the robber."


@pytest.mark.parametrize(
    ("faces", "wanted"),
    [((2,), "again"), ((5, 4), "again"), ((6, 6, 6, 6, 6), "stop")],
)
def test_the_bot_throws_on_with_little_at_stake_and_stops_with_much(faces, wanted):
    game = BadThree(2)
    assert choice(game, moment(game, *throwing_on(*faces)).state) == wanted


def test_in_its_last_turn_the_bot_throws_until_it_leads_and_no_longer():
    game = BadThree(2, options={"rounds": 1})
    behind = [*throwing_on(*[6] * 10), "stop", *throwing_on(*[6] * 6)]
    assert choice(game, moment(game, *behind).state) == "again"
    ahead = ["roll 2", "stop", "roll 4"]
    assert choice(game, moment(game, *ahead).state) == "stop"


def test_the_bot_keeps_a_pair_and_stops_on_the_best_hand():
    game = Alike(2)
    assert choice(game, moment(game, "roll 2 5 5").state) == "keep 5 5"
    assert choice(game, moment(game, "roll 6 6 6").state) == "stop"


def test_hard_beats_easy():
    game, won = Race(2), 0
    for seed in range(100):
        state, random = game.start(), Random(seed // 2)
        while not state.over:
            if game.dice_due(state):
                action = game.chance(state).draw(random.randrange)
            else:
                level = "hard" if state.seat == seed % 2 else "easy"
                action = choice(game, state, level, random.random())
            state = game.play(state, action, ignore)
        won += game.winners(state) == (seed % 2,)
    assert won > 60


def test_the_adviser_gives_the_exact_risk_and_the_points_at_stake():
    game = BadThree(2)
    adviser, view = DefaultAdviser(game, DefaultBot(game)), View(0, moment(game, "roll 5").state)
    assert adviser.odds(view)[0][:2] == ("Ends with nothing", Fraction(1, 6))
    assert adviser.reason(view, "again") == "A 17% risk of ending with nothing is worth taking"
    assert adviser.reason(view, "stop") == "This makes sure of 5 points"
