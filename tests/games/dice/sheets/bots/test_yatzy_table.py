import zlib
from collections import Counter
from functools import cache
from itertools import combinations, product
from random import Random

import pytest

import truhla
from generate import yatzy as making
from support.playing import arranged, played
from truhla.bots.bot import finish
from truhla.core.resources import read_resource
from truhla.core.tuples import replaced
from truhla.games.dice.common.bots.holds import HoldValues
from truhla.games.dice.common.rules.holds import Hand
from truhla.games.dice.sheets.bots.yatzy_table import table_name, yatzy_table
from truhla.games.dice.sheets.rules.yatzy import Yatzy

EMPTY = (None,) * 13
ROUNDING = 0.00501
THROWS = [
    Counter(tuple(sorted(it)) for it in product(range(1, 7), repeat=dice)) for dice in range(6)
]
ON_COURSE = (3, 6, 9, 12, 15, 18, 20, 0, 25, 30, 40, 0, 22)
"""A full sheet with exactly 63 above."""


def table_for(free_holds):
    return finish(yatzy_table(free_holds).finished())


def late(*free, **written):
    entries = dict(zip(Yatzy.boxes, ON_COURSE, strict=True)) | written
    return tuple(None if box in free else points for box, points in entries.items())


class BruteForce:
    """Tries every hold and every box to the end of the sheet. It shares only the rules' scoring."""

    def __init__(self, free_holds):
        self.game, self.free_holds = Yatzy(1), free_holds
        self.throwing, self.writing = cache(self._throwing), cache(self._writing)

    def to_come(self, sheet):
        return self.throwing(sheet, (), 3) if None in sheet else 0

    def _throwing(self, sheet, held, left):
        total = 0
        for loose, ways in THROWS[5 - len(held)].items():
            total += ways * max(self.choices(sheet, held, loose, left - 1).values())
        return total / 6 ** (5 - len(held))

    def choices(self, sheet, held, loose, left):
        if self.free_holds:
            held, loose = (), tuple(sorted(held + loose))
        worths = dict(self.writing(sheet, tuple(sorted(held + loose))))
        if left:
            for kept in {it for count in range(len(loose)) for it in combinations(loose, count)}:
                action = " ".join(["keep", *map(str, kept)])
                worths[action] = self.throwing(sheet, tuple(sorted(held + kept)), left)
        return worths

    def _writing(self, sheet, faces):
        worths = {}
        for box, points in self.game.offers(sheet, faces).items():
            after = replaced(sheet, box, points if box < 6 else 0)
            bonus = self.game.bonus(after) - self.game.bonus(sheet)
            worths[f"box {Yatzy.boxes[box]}"] = points + bonus + self.to_come(after)
        return worths


brute_force = cache(BruteForce)
LATE = [late("twos", "large-straight"), late("ones", "yatzy", sixes=6), late("fours", sixes=30)]


def position(sheet, hand, **options):
    match = played("yatzy", players=1, **options)
    return arranged(match, match.state._replace(shared=(sheet,), turn=hand))


def test_an_empty_sheet_makes_the_published_optimum():
    assert table_for(True).to_come(EMPTY) == 245.87


def test_locked_holds_cost_nearly_two_points():
    assert table_for(False).to_come(EMPTY) == 244.04


@pytest.mark.parametrize(("box", "points"), [("chance", 23.33), ("yatzy", 2.3), ("ones", 2.11)])
def test_the_known_worth_of_a_last_box(box, points):
    assert table_for(True).to_come(late(box, sixes=0)) == points


@pytest.mark.parametrize("free_holds", [True, False])
@pytest.mark.parametrize("sheet", LATE)
def test_late_positions_agree_with_brute_force(sheet, free_holds):
    expected = brute_force(free_holds).to_come(sheet)
    assert table_for(free_holds).to_come(sheet) == pytest.approx(expected, abs=ROUNDING)


@pytest.mark.parametrize("free_holds", [True, False])
@pytest.mark.parametrize("sheet", LATE)
def test_master_chooses_what_brute_force_finds_best(sheet, free_holds):
    random = Random(1)
    for throws in (1, 2, 3) * 5:
        faces = random.choices(range(1, 7), k=5)
        count = random.randrange(4) if throws > 1 else 0
        held, loose = tuple(sorted(faces[:count])), tuple(sorted(faces[count:]))
        match = position(sheet, Hand(held, loose, throws), free_holds=free_holds)
        worths = brute_force(free_holds).choices(sheet, held, loose, 3 - throws)
        chosen = truhla.choose(match, "master", nodes=1)
        assert worths[chosen] >= max(worths.values()) - 2 * ROUNDING


@pytest.mark.parametrize("free_holds", [True, False])
@pytest.mark.parametrize("filled", range(0, 13, 2))
def test_a_position_is_worth_one_best_turn_and_what_follows(filled, free_holds):
    game, table = Yatzy(1, options={"free_holds": free_holds}), table_for(free_holds)
    kept = Random(filled).sample(range(13), filled)
    sheet = tuple(points if box in kept else None for box, points in enumerate(ON_COURSE))

    @cache
    def gain(box, points):
        after = replaced(sheet, box, points)
        return points + game.bonus(after) - game.bonus(sheet) + table.to_come(after)

    def worth(faces):
        return max(gain(*offer) for offer in game.offers(sheet, faces).items())

    turn = finish(HoldValues(game.holds, worth).throwing((), 3))
    assert turn == pytest.approx(table.to_come(sheet), abs=2 * ROUNDING)


@pytest.mark.parametrize("free_holds", [True, False])
def test_the_script_makes_the_shipped_values_for_the_last_box(free_holds):
    made = zlib.decompress(making.packed(making.solve(free_holds, most_free=1)))
    shipped = zlib.decompress(
        read_resource("truhla.games.dice.sheets.bots", table_name(free_holds))
    )
    assert len(made) == len(shipped)
    solved = [index for index, byte in enumerate(made) if byte]
    assert len(solved) > 50
    assert [made[it] for it in solved] == [shipped[it] for it in solved]


@pytest.mark.parametrize(
    ("level", "nodes", "options", "tables"),
    [
        ("master", 1, {}, 1),
        ("master", 0, {}, 0),
        ("master", 1, {"extra_yatzy": True}, 1),
        ("hard", 1, {}, 0),
    ],
)
def test_only_a_master_with_time_reads_a_table(level, nodes, options, tables):
    yatzy_table.cache_clear()
    match = played("yatzy", "roll 1 3 6 6 6", **options)
    assert truhla.choose(match, level, nodes=nodes) == "keep 6 6 6"
    assert (yatzy_table(False).result is not None) == tables
