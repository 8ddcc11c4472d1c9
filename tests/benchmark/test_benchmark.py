import pytest

from benchmark import rows
from benchmark.__main__ import arguments, run
from benchmark.figures import Figure, exactly
from truhla.cli.arena.intervals import mean, share
from truhla.registry import TILES


def printed(capsys, words):
    met = run(arguments().parse_args(words.split()))
    return met, capsys.readouterr().out


def test_intervals_agree_with_the_textbook():
    assert share(8, 10) == pytest.approx((0.8, 0.490, 0.943), abs=0.001)
    assert mean([1, 2, 3, 4, 5]) == pytest.approx((3, 1.037, 4.963), abs=0.03)


def test_a_figure_says_when_it_misses_its_target():
    assert Figure("won", exactly(0.85), at_least=0.85).met
    assert str(Figure("won", exactly(0.84), at_least=0.85)).endswith("MISSED")
    assert not Figure("time", exactly(2.1), at_most=2).met


def test_every_row_has_a_title_and_hides_no_game():
    for name in rows.names():
        assert rows.title(name)
        assert name not in TILES


def test_a_game_is_tallied_against_random_play(capsys):
    _, out = printed(capsys, "draughts --level medium --games 2 --nodes 200")
    assert out.split() == ["draughts", "2", "won,", "0", "drawn,", "0", "lost"]


def test_the_ladder_tells_a_master_from_a_beginner(capsys):
    met, out = printed(capsys, "ladder draughts --rung master-easy --games 4 --nodes 400")
    assert met
    assert "4 games, par 50%: stronger" in out
