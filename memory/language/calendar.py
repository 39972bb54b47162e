"""Read and write dates in every language. The names of months and weekdays are in `data/LANGUAGE/calendar.toml`.

What counts as a date depends on where it stands:

    in a file       only one with a year: "25/03/2026", "25 de março de 2026"     `find_date`, `spell_date`
    in a message    any day, counted from today: "15/12", "sexta", "in two weeks"  `read_day`
    in a reply      only what can be nothing else: "em 14/03", but not "24/7"      `dates_unlike`

The reply hook imports this module, so its patterns are compiled at first use.
"""

import datetime as dt
import re
from collections.abc import Iterator
from functools import cache, lru_cache

from memory.kinds import Language
from memory.language.data import LANGUAGES, as_list, load
from memory.language.phrases import folded, pattern
from memory.language.text import fold

_SEPARATOR = "[-/.]"
_DAY = r"\d\d?(?:º|er|st|nd|rd|th)?"
_MONTH = r"[^\W\d_]{3,9}"
_compiled = cache(re.compile)


# Names


@cache
def month_names(language: Language) -> tuple[str, ...]:
    return tuple(as_list(load(language, "calendar")["months"]))


@cache
def weekday_names(language: Language) -> tuple[str, ...]:
    """Return the full names, from Monday on."""
    return tuple(as_list(load(language, "calendar")["weekdays"]))


def month_named(name: str) -> int:
    """Return the number of the month that `name` is or shortens, or 0 if there is not exactly one."""
    return named[1] if len(name) >= 3 and (named := _month(name)) else 0


def _month(name: str) -> tuple[Language, int] | None:
    """Return the language and number of the month that `name` is or shortens."""
    # Several languages share "mar" and "nov". English alone writes them with a capital.
    languages: tuple[Language, ...] = ("en", "pt", "fr") if name[0].isupper() else ("pt", "fr", "en")
    for language in languages:
        if len(places := _starting_with(name.rstrip("."), month_names(language))) == 1:
            return language, places[0] + 1
    return None


def _weekday(name: str) -> int:
    """Return 0 for Monday, and so on. Three letters tell a weekday in any language."""
    return next(place for language in LANGUAGES for place in _starting_with(name[:3], weekday_names(language)))


def _starting_with(start: str, names: tuple[str, ...]) -> list[int]:
    return [place for place, name in enumerate(names) if fold(name).startswith(fold(start))]


# Arithmetic


def _date(year: int, month: int, day: int | None) -> dt.date | None:
    """Return that date, or None if no calendar has it. With no `day`, return the month's last."""
    try:
        return _month_end(dt.date(year, month, 1)) if day is None else dt.date(year, month, day)
    except ValueError:
        return None


def _month_end(day: dt.date, months_ahead: int = 0) -> dt.date:
    year, month = divmod(day.year * 12 + day.month - 1 + months_ahead, 12)
    return dt.date(year, 12, 31) if month == 11 else dt.date(year, month + 2, 1) - dt.timedelta(days=1)


def _year(figures: str) -> int:
    return int(figures) + (2000 if len(figures) == 2 else 0)


def _day_and_month(first: int, second: int, *, month_first: bool) -> tuple[int, int]:
    """Put two numbers in order. `month_first` is followed only if the first can be a month."""
    return (second, first) if month_first and first <= 12 else (first, second)


# In a file

_NUMERIC = r"\d{4}[-/]\d\d[-/]\d\d|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d/\d\d/\d\d"
_WORDED = rf"{_DAY}(?: de |[ /-]){_MONTH}\.?(?: de |,? |[/-])\d{{4}}|[A-Z][a-z]{{2,8}}\.? {_DAY},? \d{{4}}"
_OF_A_SPREADSHEET = r"\d\d?/[^\W\d_]{3}/\d\d|\d\d?-[^\W\d_]{3}-\d\d"
DATE = rf"(?:{_NUMERIC}|{_WORDED}|{_OF_A_SPREADSHEET})(?!\d)"
_DATE = rf"(?<!\d){DATE}"
_PART = rf"(?P<year>\d{{4}}|(?<=[/-])\d\d\Z)|(?P<day>{_DAY})|(?P<month>{_MONTH}\.?)"
_NO_MONTH = "(?:1[3-9]|2[0-9]|3[01])"
_NO_MONTH_IN_THE_MIDDLE = rf"[-/]{_NO_MONTH}[-/]\d\d"
# "10/20/30" may be anything, so a short year needs a padded month.
_MONTH_FIRST = rf"(?<![\w/.-])(?:(?:0?[1-9]|1[012])([-/]){_NO_MONTH}\1\d\d|0[1-9]/{_NO_MONTH}/)\d\d(?!\d)"
_DAY_FIRST = rf"(?<![\w/.-]){_NO_MONTH}([-/.])(?:0?[1-9]|1[012])\1\d\d"


def may_be_month_first(text: str) -> bool:
    """Tell quickly whether `is_month_first` could be true. For nearly every file it could not."""
    return re.search(_NO_MONTH_IN_THE_MIDDLE, text) is not None


def is_month_first(text: str) -> bool:
    """Tell whether some date in `text` can only be month first, as 03/25/2026, and none can only be day first."""
    return may_be_month_first(text) and bool(re.search(_MONTH_FIRST, text)) and not re.search(_DAY_FIRST, text)


@lru_cache(maxsize=4096)
def find_date(text: str, month_first: bool = False) -> dt.date | None:
    """Return the first date in `text`, if the calendar has it. `month_first` settles one that reads both ways."""
    if not (found := _compiled(_DATE).search(text)):
        return None
    parts = {part.lastgroup: part[0] for part in _compiled(_PART).finditer(found[0])}
    if "month" in parts:
        named = _month(parts["month"])
        return _date(_year(parts["year"]), named[1], int(re.sub(r"\D", "", parts["day"]))) if named else None
    first, second, third = re.split(_SEPARATOR, found[0])
    if len(first) == 4:
        return _date(int(first), int(second), int(third))
    month_first = month_first or bool(re.match(_MONTH_FIRST, found[0]))
    day, month = _day_and_month(int(first), int(second), month_first=month_first)
    return _date(_year(third), month, day)


def spell_date(date: dt.date, like: str = "", month_first: bool = False) -> str:
    """Write `date` in the same way as the date in `like`, or in ISO form if there is none."""
    if not (found := _compiled(_DATE).search(like)):
        return date.isoformat()
    if name := re.search(_MONTH, found[0]):
        return _spell_in_words(date, found[0], name[0])
    year, month, day = date.isoformat().split("-")
    separator: str = re.findall(_SEPARATOR, found[0])[0]
    if found[0][:4].isdigit():
        return separator.join((year, month, day))
    year = year[2:] if len(re.split(_SEPARATOR, found[0])[-1]) == 2 and year.startswith("20") else year
    return separator.join((month, day, year) if month_first else (day, month, year))


def _spell_in_words(date: dt.date, like: str, name: str) -> str:
    if not (named := _month(name)):
        return date.isoformat()
    names = month_names(named[0])
    month = names[date.month - 1]
    if len(name) < len(names[named[1] - 1]):
        # French needs four letters to tell June from July.
        short = month[: 4 if named[0] == "fr" else 3]
        month = short + ("." if f"{name}." in like and short != month else "")
    year = str(date.year)[2:] if re.search(r"[/-]\d\d\Z", like) else str(date.year)
    parts = {"year": year, "day": str(date.day), "month": month.capitalize() if name[0].isupper() else month}
    return re.sub(_PART, lambda part: parts[str(part.lastgroup)], like)


# In a message

A_DAY = r"(?:{before_a_day} ){0,2}(?P<day>{day})(?![\w/])"
"""A template for `phrases.pattern`."""
_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4}
_YEARS_TO_A_LEAP_DAY = 8
_JUST_PAST = dt.timedelta(days=45)


def read_day(text: str, today: dt.date, *, month_first: bool = False, was: dt.date | None = None) -> dt.date | None:
    """Return the day that the whole of `text` names. With no year it is the next such day; a week ends on Sunday.

    A bare length of time, such as "duas semanas", is counted from `was`, the day that is being changed.
    """
    words = folded(text).strip(" .!")
    if was and pattern("{counted_span}").fullmatch(words):
        return after_span(words, was)
    found = pattern(A_DAY).fullmatch(words)
    return day_of(found["day"], today, month_first=month_first) if found else None


def likelier_day(text: str, today: dt.date, *, after: dt.date | None = None) -> dt.date | None:
    """Return the day that `text` more likely means than the one that `read_day` gives, or None if that one is likely.

    On 2 January, "28/12" is more likely five days ago. A day that puts off `after` has to come later than it.
    """
    day = read_day(text, today, was=after)
    if day is None:
        return None
    if after and day <= after:
        is_a_weekday = pattern(r"\b{weekday}").search(folded(text))
        return read_day(text, after + dt.timedelta(days=1)) if is_a_weekday else day
    earlier = read_day(text, today - _JUST_PAST) if day - today > dt.timedelta(days=365) - _JUST_PAST else day
    return (
        earlier
        if earlier and earlier.year < day.year and (earlier.month, earlier.day) == (day.month, day.day)
        else None
    )


def past_day(text: str, today: dt.date) -> dt.date | None:
    """Return the day that `text` names, looking back: the last such day, or for "30 dias" that long ago."""
    words = folded(text).strip(" .!")
    if pattern("{yesterday}").fullmatch(words):
        return today - dt.timedelta(days=1)
    if pattern("{counted_span}").fullmatch(words):
        return today - (after_span(words, today) - today)
    if month := month_named(words):
        return dt.date(today.year - (month > today.month), month, 1)
    comes_round = pattern(r"\d|\b{weekday}").search(words) and not pattern(r"\b(?:{from_now}|{coming})\b").search(words)
    starts = (today - dt.timedelta(days=back) for back in ((0, 6, 30, 365) if comes_round else (0,)))
    return next((day for start in starts if (day := read_day(words, start)) and day <= today), None)


def is_a_day(text: str) -> bool:
    """Tell whether the whole of `text` looks like a day. "31/02" does, though no calendar has it."""
    return pattern(A_DAY).fullmatch(folded(text).strip(" .!")) is not None


def means_no_day(text: str) -> bool:
    """Tell whether `text` is empty, a dash, or words such as "sem prazo"."""
    return not text.strip(" -—–") or pattern("{no_date}").fullmatch(folded(text).strip(" .!")) is not None


def day_of(phrase: str, today: dt.date, *, month_first: bool = False) -> dt.date | None:
    """Return the day meant by `phrase`, which has matched the term `day`, or None if no calendar has it."""
    if re.fullmatch(rf"\d+(?:{_SEPARATOR}\d+){{1,2}}", phrase):
        return _day_in_figures(phrase, today, month_first)
    if name := pattern(r"\b{weekday}").search(phrase):
        return _coming_weekday(_weekday(name[0]), phrase, today)
    if pattern("{from_now} {span}").fullmatch(phrase):
        return after_span(phrase, today)
    if name := pattern(r"\b{month}\b").search(phrase):
        day, year = re.search(r"(?<!\d)\d\d?(?!\d)", phrase), re.search(r"\d{4}", phrase)
        return _coming_date(today, month_named(name[0]), int(day[0]) if day else None, int(year[0]) if year else None)
    if number := re.search(r"\d+", phrase):
        months = (_month_end(today, ahead) for ahead in range(3))
        days = (_date(month.year, month.month, int(number[0])) for month in months)
        return next((each for each in days if each and each >= today), None)
    return _end_of_a_period(phrase, today)


def after_span(phrase: str, today: dt.date) -> dt.date:
    """Return the last day of "duas semanas" or "10 days", counted from `today`."""
    number = re.search(r"\d+", phrase)
    count = int(number[0]) if number else max((n for term, n in _COUNTS.items() if _has(term, phrase)), default=1)
    if _has("a_month", phrase):
        last = _month_end(today, count)
        return last.replace(day=min(today.day, last.day))
    return today + dt.timedelta(days=count * (7 if _has("week", phrase) else 1))


def _day_in_figures(phrase: str, today: dt.date, month_first: bool) -> dt.date | None:
    first, second, *third = re.split(_SEPARATOR, phrase)
    if len(first) == 4:
        return _date(int(first), int(second), int(third[0]))
    day, month = _day_and_month(int(first), int(second), month_first=month_first or int(second) > 12)
    return _coming_date(today, month, day, _year(third[0]) if third else None)


def _coming_weekday(weekday: int, phrase: str, today: dt.date) -> dt.date:
    if _has("next_week", phrase):
        return today + dt.timedelta(days=7 - today.weekday() + weekday)
    ahead = (weekday - today.weekday()) % 7
    return today + dt.timedelta(days=ahead or (7 if _has("coming", phrase) else 0))


def _coming_date(today: dt.date, month: int, day: int | None, year: int | None) -> dt.date | None:
    """Return that day of that month in `year`, or else the next time that it comes round."""
    if year:
        return _date(year, month, day)
    days = (_date(each, month, day) for each in range(today.year, today.year + _YEARS_TO_A_LEAP_DAY + 1))
    return next((each for each in days if each and each >= today), None)


def _end_of_a_period(phrase: str, today: dt.date) -> dt.date:
    sunday = today + dt.timedelta(days=6 - today.weekday())
    ends = {
        "after_tomorrow": today + dt.timedelta(days=2),
        "tomorrow": today + dt.timedelta(days=1),
        "next_week": sunday + dt.timedelta(days=7),
        "next_month": _month_end(today, 1),
        "week": sunday,
        "a_month": _month_end(today),
        "quarter": _month_end(today, -today.month % 3),
        "year": dt.date(today.year, 12, 31),
    }
    return next((day for term, day in ends.items() if _has(term, phrase)), today)


def _has(term: str, phrase: str) -> bool:
    return pattern(rf"\b{{{term}}}s?\b").search(phrase) is not None


# In a reply

_ORDERS = ("dm", "md", "dmy", "mdy", "ymd")
_IN_FIGURES = r"(?<![\w/.#-])(\d{1,4})([/.-])(\d\d?)(?:\2(\d{4}|\d\d?))?(?![\w/%]|[.,-]\d)"


def date_format(text: str) -> str:
    """Return "dd/mm/yyyy" for "DD/MM/AAAA", "dia/mês/ano" or "25/03/2026", and "" if `text` is no format."""
    names = re.split(_SEPARATOR, text := fold(text.strip()))
    if not 2 <= len(names) <= 3:
        return ""
    if all(re.fullmatch(r"\d\d|\d{4}", name) for name in names):
        parts = ["yyyy" if len(name) == 4 else "dd" if int(name) > 12 else "mm" for name in names]
    else:
        parts = [_format_parts().get(name, "") for name in names]
    return text[len(names[0])].join(parts) if all(parts) and "".join(part[0] for part in parts) in _ORDERS else ""


def dates_unlike(prose: str, wanted: str) -> Iterator[str]:
    """Yield the dates that are not in the format `wanted`. "dd/mm" allows a year, and 03/04 fits either order."""
    parts = re.split(_SEPARATOR, wanted)
    for found in re.finditer(_IN_FIGURES, prose):
        numbers = [number for number in found.group(1, 3, 4) if number]
        if _is_plainly_a_date(found, numbers) and not (found[2] in wanted and _fits(numbers, parts)):
            yield found[0]
    yield from _in_words().findall(prose)


@cache
def _format_parts() -> dict[str, str]:
    listed = (pair for language in LANGUAGES for pair in load(language, "calendar")["format"].items())
    return {fold(name): part for part, names in listed for name in as_list(names)}


@cache
def _in_words() -> re.Pattern[str]:
    """Match a day and a month in its language's own case, since "Rua 25 de Março" is no date."""
    months = "|".join(name for language in LANGUAGES for name in month_names(language))
    return re.compile(rf"\b(?:{_DAY} (?:de |of )?(?:{months})|(?:{'|'.join(month_names('en'))}) {_DAY})\b")


@cache
def _announcement() -> re.Pattern[str]:
    words = (word for language in LANGUAGES for word in as_list(load(language, "calendar")["before_a_date"]))
    return re.compile(rf"(?i)\b(?:{'|'.join(words)}) \Z")


def _is_plainly_a_date(found: re.Match[str], numbers: list[str]) -> bool:
    """Tell a date from a fraction, a score or a version: 3/4, "08/10 passed", 3.11.2."""
    if not any(_fits(numbers, [{"d": "dd", "m": "mm", "y": "y"}[each] for each in order]) for order in _ORDERS):
        return False
    if len(numbers) == 3:
        return found[2] == "/" or len(numbers[2]) == 4 or (found[2] == "-" and len(numbers[0]) == 4)
    is_announced = _announcement().search(found.string[max(0, found.start() - 8) : found.start()])
    is_a_score = re.match(r" \w{3,}(?:s|ed)\b", found.string[found.end() : found.end() + 20])
    return found[2] == "/" and len(found[0]) == 5 and bool(is_announced or "/0" in f"/{found[0]}") and not is_a_score


def _fits(numbers: list[str], parts: list[str]) -> bool:
    return len(numbers) >= len(parts) and all(map(_may_be, numbers, parts))


def _may_be(number: str, part: str) -> bool:
    """Tell whether `number` can be that part of a date. "y" is a year of either length."""
    if part in ("dd", "mm"):
        return len(number) <= 2 and 1 <= int(number) <= (31 if part == "dd" else 12)
    return len(number) in ((2, 4) if part == "y" else (len(part),)) and (len(number) == 2 or number[:2] in ("19", "20"))
