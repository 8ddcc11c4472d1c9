from fractions import Fraction

import pytest

from truhla.coach.figures import decimal, percent
from truhla.games.dice.common.bots.win_chances import with_known_chance
from truhla.games.dice.common.coach.odds import chance_of, mean_of
from truhla.text import speak


def test_figures_are_written_as_each_language_does():
    chances = (0, Fraction(1, 7776), Fraction(1, 216), Fraction(5, 18), Fraction(1295, 1296), 1)
    assert [percent(it) for it in chances] == ["0%", "0.1%", "0.5%", "28%", "99.9%", "100%"]
    assert [decimal(it) for it in (3.5, 3.98, -0.01, -1234.56)] == ["3.5", "4", "0", "−1,234.6"]
    speak("cs")
    try:
        assert (percent(Fraction(1, 216)), decimal(3.5)) == ("0,5\N{NO-BREAK SPACE}%", "3,5")
    finally:
        speak("en")


def test_the_schoolbook_odds():
    assert chance_of(2, lambda faces: sum(faces) == 7) == Fraction(1, 6)
    assert chance_of(4, lambda faces: 6 in faces) == Fraction(671, 1296)
    assert mean_of(2, max) == Fraction(161, 36)


def test_one_known_chance_leaves_the_rest_to_the_others_in_proportion():
    assert with_known_chance(1, 0.4, (0.1, 0.7, 0.2)) == pytest.approx([0.2, 0.4, 0.4])
