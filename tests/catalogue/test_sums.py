"""The sums that each game asks of a learner."""

import re
from dataclasses import astuple, is_dataclass
from itertools import islice

import pytest

import truhla
from support.playing import random_steps
from truhla.app.session.seated_match import SeatedMatch
from truhla.app.session.seating import new_game
from truhla.app.storage.records import Participant, Ruleset
from truhla.scenes.scene import Scene
from truhla.sums import asks_sums, sums_of
from truhla.sums.pictures import picture
from truhla.sums.step import Step
from truhla.sums.words import question

CALLED_OUT = {"killroy", "dice-tower"}
"""Their moves are the answers, so nothing more is asked."""
COUNTING = [it for it in truhla.catalog() if it.skills and it.id not in CALLED_OUT]
STEPS = 150


def numbers_in(value):
    if is_dataclass(value):
        value = astuple(value)
    if isinstance(value, tuple | list | frozenset):
        return {number for it in value for number in numbers_in(it)}
    return {int(value)} if hasattr(value, "denominator") and value.denominator == 1 else set()


def numbers_shown(seated, seat):
    """All that the table, its labels and the log say of the last action."""
    scene, at = Scene(740, 450), seated.moment(seat=seat, since=seated.match.length - 1)
    seated.table.draw(scene, at)
    told = [seated.words.tell(it, at) or "" for it in at.events]
    painted = [repr(list(it.art.shapes())) for it in scene.sprites.values()]
    words = [*scene.descriptions, scene.status, *told]
    words += re.findall(r"'text': '([^']*)'", " ".join(painted))
    return {int(it.replace(",", "")) for it in re.findall(r"\d+(?:,\d{3})*", " ".join(words))}


def sums_in_play(entry):
    """The first actions that have any, from as many games as that takes."""
    people = [Participant(name) for name in "ABCDEFGH"[: max(2, entry.players[0])]]
    for seed in range(STEPS):
        seated = SeatedMatch(new_game(entry.id, Ruleset("book", {}), people, 0, seed, 0))
        match, game = seated.match, seated.match.game
        seat, before = 0, None
        for _pause in random_steps(match, seed):
            if before is not None:
                events = match.events_since(match.length - 1, seat)
                step = Step(before, game.view(match.state, seat), events)
                yield seated, seat, step, sums_of(entry, game, step)
            seat = match.actor if match.actor >= 0 else match.turn
            before = game.view(match.state, seat)


@pytest.mark.parametrize("entry", COUNTING, ids=lambda it: it.id)
def test_each_answer_is_a_number_that_the_game_goes_on_with(entry):
    skills = set()
    for seated, seat, step, sums in islice(sums_in_play(entry), STEPS):
        for nth, asked in enumerate(sums):
            skills.add(asked.skill)
            used = {term for later in sums[nth + 1 :] for term in later.terms}
            used |= numbers_in((step.after, step.events))
            if entry.id == "august-and-augusta":  # which only compares the sum with 7
                was, now = (it.sheets[seat].augusta for it in (step.before, step.after))
                assert now == (was or asked.answer == 7)
            else:
                assert asked.answer in used or asked.answer in numbers_shown(seated, seat), asked
            assert question(asked).endswith("?")
            assert picture(asked).heaps or not asked.answer
    assert skills == set(entry.skills)


@pytest.mark.parametrize("entry", truhla.catalog(), ids=lambda it: it.id)
def test_a_game_asks_sums_if_it_lists_skills(entry):
    assert asks_sums(entry, truhla.Match(entry.id).game) == (entry in COUNTING)
