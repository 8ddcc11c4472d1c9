"""What holds of the coach in every game."""

from fractions import Fraction
from random import Random

from support.coached import ADVISED, WITH_CHOICES, setups
from support.walking import every_entry, positions
from truhla import text
from truhla.bots.bot import Effort, finish
from truhla.core.game import View


def hint_for(adviser, view):
    return finish(adviser.hint(view, Effort("master", nodes=30, seed=1)))


@every_entry
def test_every_game_but_charades_has_an_adviser(entry):
    charades = entry.id in ("charades", "compound-charades", "proverb-charades")
    assert bool(entry.adviser_at) != charades


@setups(WITH_CHOICES)
def test_a_hint_is_legal_and_explained_and_blind_to_secrets(setup):
    for match in positions(setup, 3):
        if match.actor is None or match.actor < 0:
            continue
        game, view = match.game, match.view(match.actor)
        adviser = match.entry.adviser(game)
        text.speak("cs")
        czech = hint_for(adviser, view)
        text.speak("en")
        dealt_anew = game.view(game.imagine(view, Random(3)), view.seat)
        english = hint_for(adviser, View(view.seat, dealt_anew, view.events))
        assert czech.action == english.action
        assert english.action in match.legal()
        assert len({"", czech.reason, english.reason}) == 3


@setups(ADVISED)
def test_odds_are_exact_fractions_and_few(setup):
    for match in positions(setup, 8):
        if match.actor is not None:
            adviser = match.entry.adviser(match.game)
            for seat in (match.turn, None) if match.game.has_secrets else (match.turn,):
                odds = adviser.odds(match.view(seat))
                assert len(odds) <= 3
                for what, chance, _throws in odds:
                    assert what
                    assert type(chance) is Fraction
                    assert 0 <= chance <= 1


@setups(ADVISED, usual=True)
def test_positions_from_start_to_end_can_be_weighed(setup):
    for match in positions(setup, 3):
        adviser, effort = match.entry.adviser(match.game), Effort("master", nodes=1, seed=1)
        chances = list(finish(adviser.prospects(match.state, effort)))
        if match.entry.table.has_choices and match.actor in range(match.players):
            chances += finish(adviser.weigh(match.view(match.actor), match.legal()[:2], effort))
        assert all(0 <= it <= 1 + 1e-9 for it in chances)
