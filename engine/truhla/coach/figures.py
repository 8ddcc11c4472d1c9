"""Writes chances and averages in the number format of the current language."""

from fractions import Fraction

from truhla.text import conventions, language, number


def decimal(value: float | Fraction) -> str:
    """A number to one decimal place, without a trailing zero: 3.5 or 3,5, but 4."""
    whole, tenths = divmod(round(abs(float(value)) * 10), 10)
    sign = "−" if value < 0 and (whole or tenths) else ""
    point = conventions(language()).decimal_point
    return sign + number(whole) + (f"{point}{tenths}" if tenths else "")


def percent(chance: float | Fraction) -> str:
    """A chance as 28% or 28 %. Only what is impossible reads 0, and only what is certain 100."""
    share = 100 * chance
    if 0 < share < 1 or 99 < share < 100:
        text = decimal(min(max(share, 0.1), 99.9))
    else:
        text = str(int(share + Fraction(1, 2)))
    return conventions(language()).percent.format(n=text)
