"""When hidden things are exchanged, nothing changes for a seat that cannot see them."""

from dataclasses import replace
from random import Random

import pytest

import truhla
from support.seated import participants, tile_of
from support.twins import replayed, twin_of
from support.walking import SETUPS, random_history
from truhla.app.session.seated_match import SeatedMatch
from truhla.app.session.seating import new_game
from truhla.app.session.viewer import Viewer
from truhla.app.storage.records import Ruleset
from truhla.scenes.frame import Framer
from truhla.scenes.scene import Scene

WITH_SECRETS = [it for it in SETUPS if truhla.Match(*it.values[0]).game.has_secrets]
NAMES = [f"P{number}" for number in range(16)]
LOOKS, HORIZON = 8, 160


def shown(setup, match, seat):
    """The scene and the log, as the seat has them just after the last action."""
    game, players, preset = setup
    kept = new_game(
        tile_of(game, preset), Ruleset(preset, {}), participants(*NAMES[:players]), 0, 11, 0
    )
    session = SeatedMatch(replace(kept, save=match.dumps()))
    viewer = Viewer(session)
    viewer.holder = seat
    at, scene = viewer.moment(match.length - 1), Scene(390, 722)
    session.table.draw(scene, at)
    log = [session.words.tell(event, at) for event in at.log]
    return Framer().frame(scene), scene.status, scene.descriptions, log


@pytest.mark.parametrize("setup", WITH_SECRETS)
def test_neither_view_nor_scene_nor_log_nor_bot_tells_a_secret(setup):
    random, history, twins = Random(1), random_history(setup)[:HORIZON], 0
    for length in random.sample(range(1, len(history)), len(history) - 1):
        match = replayed(setup, history[:length])
        seat = match.actor if match.actor >= 0 and twins % 2 else random.randrange(match.players)
        if twin := twin_of(setup, match, seat, random):
            assert twin.view(seat) == match.view(seat)
            assert twin.view(None) == match.view(None)
            assert twin.observe(seat) == match.observe(seat)
            assert str(twin) == str(match)
            assert twin.scores == match.scores
            assert shown(setup, twin, seat) == shown(setup, match, seat)
            if seat == match.actor:
                choices = [truhla.choose(it, "master", nodes=400, seed=1) for it in (twin, match)]
                assert choices[0] == choices[1]
            twins += 1
        if twins == LOOKS:
            break
    assert twins, "nothing was ever hidden"
