"""What holds for the rules of every game."""

from random import Random

import pytest

import truhla
from support.walking import SETUPS, every_entry, every_setup, played_out, positions, random_history
from truhla.games.dice.common.rules.paying import Paid, Staked

NONSENSE = [
    "",
    " ",
    "x",
    "roll",
    "roll 7",
    "move",
    "move x",
    "keep x",
    "play",
    "a1-",
    "x1x",
    "pick ²",
    "resign 99",
]


def has_inventory(setup):
    match = truhla.Match(*setup)
    return match.game.inventory(match.state) is not None


def outward(match):
    views = [match.view(seat) for seat in range(match.players)]
    return match.actor, match.turn, match.legal(), match.scores, match.winners, match.history, views


@every_setup
def test_a_random_game_ends_with_a_result(setup):
    for match in positions(setup, 60):
        assert match.turn in range(match.players)
        assert len(match.scores) == match.players
        assert len(match.game.standings(match.state)) == match.players
        assert hash(match.state) is not None, "a state is an immutable value"
        if match.actor is not None:
            assert not match.winners
            assert match.actor == truhla.CHANCE or match.legal()
            assert match.legal() == sorted(set(match.legal()))
            assert not set(match.legal()) & set(match.anytime())
    assert (match.actor, match.legal(), match.anytime(), match.dice_due) == (None, [], [], 0)
    assert list(match.winners) == sorted(set(match.winners) & set(range(match.players)))


@every_entry
def test_a_game_ends_with_any_one_option_changed(entry):
    random = Random(3)
    for name, option in entry.options.items():
        others = [it for it in option.offered if it != option.default]
        for value in {*others[:1], *random.sample(others, min(1, len(others)))}:
            for preset in {"book", entry.presets[-1]}:
                match = truhla.Match(entry.id, preset=preset, options={name: value}, seed=2)
                assert played_out(match).actor is None


@every_setup
def test_legal_actions_play_and_undo_takes_them_back(setup):
    random = Random(1)
    for match in positions(setup, 12):
        before, actions = outward(match), match.legal() + match.anytime()
        for action in random.sample(actions, min(8, len(actions))):
            match.play(action)
            assert match.history[-1] == action
            match.undo()
        assert outward(match) == before


@every_setup
def test_other_actions_are_refused_with_a_reason_and_change_nothing(setup):
    random, seen = Random(1), sorted(set(random_history(setup)))
    for match in positions(setup, 12):
        before, allowed = outward(match), {*match.legal(), *match.anytime()}
        listed = match.actor != truhla.CHANCE or match.legal()
        others = random.sample(seen, min(25, len(seen))) if listed else []
        for action in sorted({*others, *NONSENSE} - allowed):
            with pytest.raises(truhla.IllegalAction) as refused:
                match.play(action)
            assert str(refused.value.reason)
        assert outward(match) == before


@every_setup
def test_a_save_loads_as_the_same_game_with_the_same_dice_to_come(setup):
    for match in positions(setup, 2):
        loaded = truhla.Match.loads(match.dumps())
        assert outward(loaded) == outward(match)
        assert loaded.dumps() == match.dumps()
        if match.actor == truhla.CHANCE:
            assert loaded.throw() == match.throw()
            match.undo()


@pytest.mark.parametrize("setup", [it for it in SETUPS if has_inventory(*it.values)])
def test_what_should_be_conserved_is(setup):
    inventories = {repr(match.game.inventory(match.state)) for match in positions(setup, 400)}
    assert len(inventories) == 1


@pytest.mark.parametrize("setup", [it for it in SETUPS if not has_inventory(*it.values)])
def test_a_game_with_no_inventory_deals_no_cards_and_pays_no_chips(setup):
    *_, match = positions(setup, 1)
    assert not [it for it in match.history if it.startswith("shuffle")]
    assert not [it for it in match.view(None).events if isinstance(it, Paid | Staked)]


@every_setup
def test_a_view_does_not_change_when_hidden_things_do(setup):
    random, differed = Random(1), False
    for match in positions(setup, 25):
        game = match.game
        for seat in range(match.players):
            view = match.view(seat)
            other = game.imagine(view, random)
            differed |= other != match.state
            assert game.view(other, seat) == view.state
            assert game.view(other, None) == match.view(None).state
            assert game.inventory(other) == game.inventory(match.state)
            if seat == match.actor:
                assert sorted(game.legal(other)) == sorted(game.legal(view.state)) == match.legal()
    assert differed == game.has_secrets


@every_setup
def test_each_level_chooses_a_legal_action_and_repeats_itself(setup):
    for match in positions(setup, 4):
        if match.actor not in (None, truhla.CHANCE):
            before = match.dumps()
            for level in ("easy", "medium", "hard", "master"):
                assert truhla.choose(match, level, nodes=1) in match.legal()
                chosen = truhla.choose(match, level, nodes=150, seed=4)
                assert chosen in match.legal()
                assert truhla.choose(match, level, nodes=150, seed=4) == chosen
            assert match.dumps() == before
