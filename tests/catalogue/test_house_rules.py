"""A house rule that was added after a release works everywhere, and leaves old saves alone."""

import json
from itertools import cycle
from random import Random

import pytest

import truhla
from support.advising import hint, odds
from support.seated import SIZES, participants, tile_of
from support.walking import played_out
from truhla import text
from truhla.app.session.seated_match import SeatedMatch
from truhla.app.session.seating import new_game
from truhla.app.storage.records import Ruleset
from truhla.bots.bot import LEVELS
from truhla.core.languages import LANGUAGES
from truhla.core.options import Amendment
from truhla.scenes.scene import Scene

LOOKS = 6
ADDED = [
    pytest.param(entry, name, id=f"{entry.id}-{name}")
    for entry in truhla.catalog()
    for name, option in entry.options.items()
    if option.in_old_saves is not None and not isinstance(option, Amendment)
]


@pytest.mark.parametrize(("entry", "name"), ADDED)
def test_a_save_from_before_it_plays_as_the_default_does(entry, name):
    match = truhla.Match(entry.id, seed=3)
    save = json.loads(match.dumps())
    del save["options"][name]
    assert truhla.Match.loads(json.dumps(save)).game.options == match.game.options


@pytest.mark.parametrize(("entry", "name"), ADDED)
def test_the_table_the_bots_and_the_coach_follow_a_game_under_it(entry, name):
    options, players = {name: entry.options[name].offered[1]}, entry.players[:2][-1]
    whole = played_out(truhla.Match(entry.id, players, "book", options, seed=3))
    people = participants(*"ABCD"[:players])
    seated = SeatedMatch(
        new_game(tile_of(entry.id, "book"), Ruleset("book", options), people, 0, 3, 0)
    )
    match, turns = seated.match, zip(cycle(SIZES), cycle(LANGUAGES), cycle(LEVELS), strict=False)
    looks, told = set(Random(1).sample(range(whole.length), LOOKS)), set()
    for index, action in enumerate(whole.history):
        match.play(action)
        kinds = tuple(map(type, match.step(index).events))
        if index in looks or kinds not in told:
            told.add(kinds)
            size, language, level = next(turns)
            text.speak(language)
            at, scene = seated.moment(since=index), Scene.fitting(*size)
            seated.table.draw(scene, at)
            assert scene.status
            if match.actor == truhla.CHANCE:
                assert all(0 <= it <= 1 for it in odds(match).values())
            elif match.actor is not None:
                assert truhla.choose(match, level, nodes=50, seed=1) in match.legal()
                assert hint(match, nodes=50)
    assert seated.words.outcome(seated.moment())
