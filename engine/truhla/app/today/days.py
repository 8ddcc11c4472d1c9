"""Which day it is, and what days are called."""

from datetime import date, timedelta

from truhla.app.ui.context import Context
from truhla.text import Texts

_ = Texts(__name__)

FIRST, LAST = date(1900, 1, 1), date(9000, 1, 5)
"""A Monday and a Sunday, beyond which neither a clock nor an address leads."""
WEEK = timedelta(7)
_EPOCH, _MINUTE, _DAY = date(1970, 1, 1), 60_000, 86_400_000


def today(context: Context) -> date:
    """By the device's own calendar."""
    days = _EPOCH.toordinal() + int(context.now + context.utc_offset * _MINUTE) // _DAY
    return date.fromordinal(min(max(days, FIRST.toordinal()), LAST.toordinal()))


def read_day(text: str) -> date | None:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return None
    return day if FIRST <= day <= LAST else None


def week_of(day: date) -> list[date]:
    return [day + timedelta(it - day.weekday()) for it in range(WEEK.days)]


def short_weekday(day: date) -> str:
    return _("Mon Tue Wed Thu Fri Sat Sun").split()[day.weekday()]


def dated(day: date) -> str:
    months = _(
        "January February March April May June July August September October November December"
    )
    month = months.split()[day.month - 1]
    return _("{day} {month} {year}", day=day.day, month=month, year=str(day.year))


def in_full(day: date) -> str:
    weekdays = _("Monday Tuesday Wednesday Thursday Friday Saturday Sunday")
    return f"{weekdays.split()[day.weekday()]} {dated(day)}"
