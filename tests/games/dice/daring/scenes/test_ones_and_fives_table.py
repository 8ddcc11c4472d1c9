from random import Random

import pytest

import truhla
from support.playing import played
from truhla.core.events import Rolled
from truhla.games.dice.daring.scenes.dice_motion import DIMMED
from truhla.games.dice.daring.scenes.ones_and_fives import OnesAndFivesTable
from truhla.scenes.moment import Moment, Player
from truhla.scenes.scene import SIDEWAYS, UPRIGHT, Scene
from truhla.scenes.taps import THROW, Draft, Play


class Tapping:
    """A table of people, tapped as the app would."""

    def __init__(self, *actions, size=SIDEWAYS, players=2, bot=False, **options):
        self.match = played("ones-and-fives", *actions, players=players, **options)
        self.size, self.bot = size, bot
        self.draw(since=max(0, self.match.length - 1))

    def draw(self, since, draft=()):
        match, log = self.match, self.match.view(None).events
        throwing = match.actor == truhla.CHANCE
        at = Moment(
            state=match.state,
            before=match.state_after(since),
            events=match.events_since(since, None),
            log=log,
            players=tuple(
                Player(f"P{seat}", seat, seat, self.bot) for seat in range(match.players)
            ),
            viewer=None,
            actor=match.actor,
            turn=match.turn,
            winners=match.winners,
            legal=() if throwing or self.bot else tuple(match.legal()),
            may_throw=throwing and not self.bot,
            throws=sum(isinstance(event, Rolled) for event in log),
            draft=draft,
        )
        self.scene = Scene(*self.size)
        OnesAndFivesTable(match.game).draw(self.scene, at)

    def tap(self, *keys):
        for key in keys:
            does, since = self.does(key), self.match.length
            for action in does.actions if isinstance(does, Play) else ():
                self.match.throw() if action == THROW else self.match.play(action)
            self.draw(since, does.parts if isinstance(does, Draft) else ())
        return self

    def does(self, key):
        return self.scene.targets[key].does

    def said_at(self, key):
        spot = self.scene.sprites[key].at
        return next(zone.does(None).words for zone in self.scene.zones if zone.box.holds(spot))


def test_only_the_dice_that_score_glow_and_can_be_tapped():
    table = Tapping("roll 1 2 2 3 3 5")
    glowing = [key for key, sprite in table.scene.sprites.items() if sprite.glow]
    assert sorted(glowing) == list(table.scene.targets) == ["die-1-0", "die-1-5"]
    assert "only in a group" in table.said_at("die-1-1")
    assert "First set aside" in table.said_at("cup")


def test_a_die_takes_its_group_along_and_brings_it_back():
    table = Tapping("roll 2 3 4 4 4 6").tap("die-1-3")
    assert table.does("bank") == Play("keep 4 4 4", "stop")
    assert table.does("cup") == Play("keep 4 4 4", "again", THROW)
    assert table.scene.targets["bank"].label == "Bank 400"
    assert table.scene.targets["die-1-2"].aside
    assert "bank" not in table.tap("die-1-2").scene.targets


@pytest.mark.parametrize(
    "throw", ["1 1 1 1 5 5", "1 2 3 4 5 6", "1 1 3 3 5 5", "2 2 2 2 2 5", "5 5 5 5 5 5"]
)
@pytest.mark.parametrize("options", [{}, {"doubling": True, "four_and_pair": True}])
def test_every_legal_keep_can_be_made_by_tapping_and_no_other(throw, options):
    table = Tapping(f"roll {throw}", **options)
    seen, waiting, keeps = set(), [()], set()
    while waiting:
        table.draw(table.match.length, waiting.pop())
        for key, target in table.scene.targets.items():
            if key == "cup":
                keeps.add(target.does.actions[0])
            elif isinstance(target.does, Draft) and target.does not in seen:
                seen.add(target.does)
                waiting.append(target.does.parts)
    assert keeps == set(table.match.legal()) - {"complete"}


def test_with_all_six_aside_there_is_only_the_cup():
    table = Tapping("roll 1 2 3 4 5 6").tap("die-1-2")
    assert table.does("cup") == Play("keep 1 2 3 4 5 6", THROW)
    assert "bank" not in table.scene.targets
    assert "all six must be thrown" in table.scene.status


def test_completing_is_offered_with_its_risk():
    table = Tapping("roll 2 2 3 3 4 4", "keep 2 2 3 3 4 4", "roll 1 2 3 3 5 6")
    assert table.scene.targets["complete"].label == (
        "Try one die for 2,000. It must show a 4. 1 chance in 6, or you lose 1,000"
    )


def test_a_bust_says_what_it_cost_and_stays_on_the_table():
    table = Tapping("roll 2 3 4 4 4 6", "keep 4 4 4", "again", "roll 2 3 6")
    assert table.scene.linger > 1000
    table.draw(table.match.length)
    assert "Nothing scores! P0 loses 400" in table.scene.descriptions
    assert "Thrown: 2, 3, 6" in table.scene.descriptions


def test_a_bust_looks_and_sounds_like_any_throw_until_the_dice_land():
    def meanwhile(last_throw):
        scene = Tapping("roll 2 3 4 4 4 6", "keep 4 4 4", "again", last_throw).scene
        alphas = {
            key: [it["alpha"] for it in sprite.keys if "alpha" in it and it["t"] <= scene.clock]
            for key, sprite in scene.sprites.items()
            if key.startswith("die")
        }
        dimmed_at_once = [it.id for it in scene.sprites.values() if it.alpha < 1 and not it.keys]
        early = [sound for sound in scene.sounds if sound[0] < scene.clock]
        return scene.clock, [it for it in alphas.values() if DIMMED in it], dimmed_at_once, early

    assert meanwhile("roll 2 3 6") == meanwhile("roll 1 5 6")


def test_a_bots_dice_go_to_the_shelf_one_by_one():
    table = Tapping("roll 2 3 4 4 4 6", "keep 4 4 4", bot=True)
    arrivals = [table.scene.sprites[f"die-1-{nth}"].keys[-1]["t"] for nth in (2, 3, 4)]
    assert arrivals[0] < arrivals[1] < arrivals[2]
    assert "P0 sets aside 4, 4, 4 for 400" in table.scene.status
    assert not table.scene.targets


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS])
@pytest.mark.parametrize("players", [1, 8])
@pytest.mark.parametrize("first", [True, False])
def test_tapping_ends_a_game_with_harsh_house_rules(size, players, first):
    switches = ("exact_finish", "three_busts", "doubling", "four_and_pair", "last_round")
    options = dict.fromkeys(switches, True) | {"target": 1500, "minimum": 300, "opening": 500}
    table, random = Tapping(size=size, players=players, **options), Random(1)
    for _ in range(3000):
        if table.match.actor is None:
            break
        onward = [it for it in table.scene.targets.values() if not it.aside]
        assert all(table.scene.box.holds(it.box.at(1, 1)) for it in onward)
        table.tap((onward[0] if first else random.choice(onward)).id)
    assert max(table.match.scores) == 1500
