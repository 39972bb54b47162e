"""A day as people say it: "15/12", "sexta", "fim do mês", "in two weeks"."""

import calendar
import datetime as dt
import re

from memory.language.dates import month_named
from memory.language.phrases import folded, pattern

A_DAY = r"(?:{before_a_day} ){0,2}(?P<day>{day})(?![\w/])"
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_FIGURES = re.compile(r"(\d+)[/.-](\d+)(?:[/.-](\d+))?")
_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4}
_YEARS_TO_A_LEAP_DAY = 8


def read_day(text: str, today: dt.date, *, month_first: bool = False, was: dt.date | None = None) -> dt.date | None:
    """The day that all of `text` names. With no year it is the next such day; a week ends on Sunday.

    A bare length of time, such as "duas semanas", is that much later than the day that it `was`.
    """
    words = folded(text).strip(" .!")
    if was and pattern("{counted_span}").fullmatch(words):
        return after_span(words, was)
    found = pattern(A_DAY).fullmatch(words)
    return day_of(found["day"], today, month_first=month_first) if found else None


def is_a_day(text: str) -> bool:
    """By its looks: "31/02" is one."""
    return pattern(A_DAY).fullmatch(folded(text).strip(" .!")) is not None


def means_no_day(text: str) -> bool:
    return not text.strip(" -—–") or pattern("{no_date}").fullmatch(folded(text).strip(" .!")) is not None


def day_of(phrase: str, today: dt.date, *, month_first: bool = False) -> dt.date | None:
    """`phrase` is a match of the term `day`. None if no calendar has it."""
    if figures := _FIGURES.fullmatch(phrase):
        return _in_figures(figures, today, month_first)
    if _has("weekday", phrase):
        return _on_a_weekday(phrase, today)
    if pattern("{from_now} {span}").fullmatch(phrase):
        return after_span(phrase, today)
    if name := pattern(r"\b{month}\b").search(phrase):
        day, year = re.search(r"(?<!\d)\d\d?(?!\d)", phrase), re.search(r"\d{4}", phrase)
        return _next(today, month_named(name[0]), int(day[0]) if day else None, int(year[0]) if year else None)
    if number := re.search(r"\d+", phrase):
        months = (_months_on(today, ahead) for ahead in range(3))
        return next(
            filter(lambda day: day and day >= today, (_on(m.year, m.month, int(number[0])) for m in months)), None
        )
    return _end_of_a_period(phrase, today)


def after_span(phrase: str, today: dt.date) -> dt.date:
    """The last day of "duas semanas" or "10 days", counted from today."""
    number = re.search(r"\d+", phrase)
    count = int(number[0]) if number else max((n for term, n in _COUNTS.items() if _has(term, phrase)), default=1)
    if _has("a_month", phrase):
        last = _months_on(today, count)
        return last.replace(day=min(today.day, last.day))
    return today + dt.timedelta(days=count * (7 if _has("week", phrase) else 1))


def _in_figures(figures: re.Match[str], today: dt.date, month_first: bool) -> dt.date | None:
    first, second, third = figures.groups()
    if len(first) == 4:
        return _on(int(first), int(second), int(third))
    day, month = int(first), int(second)
    if month > 12 or (month_first and day <= 12):
        day, month = month, day
    return _next(today, month, day, int(third) + (2000 if len(third) == 2 else 0) if third else None)


def _on_a_weekday(phrase: str, today: dt.date) -> dt.date:
    weekday = next(number for number, name in enumerate(WEEKDAYS) if _has(name, phrase))
    if _has("next_week", phrase):
        return today + dt.timedelta(days=7 - today.weekday() + weekday)
    ahead = (weekday - today.weekday()) % 7
    return today + dt.timedelta(days=ahead or (7 if _has("coming", phrase) else 0))


def _end_of_a_period(phrase: str, today: dt.date) -> dt.date:
    sunday = today + dt.timedelta(days=6 - today.weekday())
    ends = {
        "after_tomorrow": today + dt.timedelta(days=2),
        "tomorrow": today + dt.timedelta(days=1),
        "next_week": sunday + dt.timedelta(days=7),
        "next_month": _months_on(today, 1),
        "week": sunday,
        "a_month": _months_on(today, 0),
        "quarter": _months_on(today, -today.month % 3),
        "year": dt.date(today.year, 12, 31),
    }
    return next((day for term, day in ends.items() if _has(term, phrase)), today)


def _next(today: dt.date, month: int, day: int | None, year: int | None) -> dt.date | None:
    """With no `day`, the month's last."""
    if year:
        return _on(year, month, day)
    days = (_on(each, month, day) for each in range(today.year, today.year + _YEARS_TO_A_LEAP_DAY + 1))
    return next((each for each in days if each and each >= today), None)


def _on(year: int, month: int, day: int | None) -> dt.date | None:
    try:
        return dt.date(year, month, calendar.monthrange(year, month)[1] if day is None else day)
    except ValueError:
        return None


def _months_on(today: dt.date, ahead: int) -> dt.date:
    """The last day of the month that is so many after this one."""
    year, month = divmod(today.year * 12 + today.month - 1 + ahead, 12)
    return dt.date(year, month + 1, calendar.monthrange(year, month + 1)[1])


def _has(term: str, phrase: str) -> bool:
    return pattern(rf"\b{{{term}}}s?\b").search(phrase) is not None
