"""Telling a rule that ends ("até sexta, pode aprovar") from a deadline inside a lasting one ("entregue até sexta")."""

import datetime as dt
import re
from typing import NamedTuple

from memory.errors import Refused
from memory.kinds import RULES, Kind
from memory.rules.phrases.days import A_DAY, after_span, day_of
from memory.rules.phrases.words import folded, mentions, pattern

_UP_TO = r"\b(?:(?P<plainly>{until})|{until_or_by}) " + A_DAY
_PERIOD = "(?:{end_of} (?:{this} )?|{this} ?)(?:{week}|{a_month}|{quarter})"
_WITHIN = rf"\b(?P<plainly>{{during}} )?(?:{{the}} )?(?P<day>{_PERIOD})\b"
_IN_A_MONTH = r"^(?P<plainly>{for_a_while}) (?:{the} )?(?:{a_month} {of} )?(?P<day>{month})\b"
_TODAY = r"\b(?P<day>(?P<plainly>{only_today}))\b"
_SPAN = r"(?P<plainly>\b{for_the_next}|^{for_a_while}) (?P<span>{span})\b"
_WAYS = (("up_to", _UP_TO), ("only_today", _TODAY), ("lasting", _SPAN), ("lasting", _IN_A_MONTH), ("period", _WITHIN))
"""Each with a term that it needs, so that most rules are saved without compiling any of them."""
_WAYS_OF_A_GRANT = (
    ("any_day", r"\b(?P<plainly>{for_a_while}) (?P<span>{counted_span})\b"),
    ("any_day", r"\b(?P<plainly>{from_now}) (?P<day>(?=\w{4}){month}(?: (?:{of} )?\d{4})?)\b"),
    ("any_day", r"\b(?P<day>\d\d?/\d\d(?:/\d\d(?:\d\d)?)?|{today}|{tomorrow}|{next_week}|{next_month})\b"),
)
"""It is safer for a grant to end too soon than never, so almost any day among its words is its last."""
_QUALIFIES = r"(?:\b\w{3,}s {participle}|\b{that} \w+|\b{from} {weekday})\W*$"
"""The day picks out what the rule is about: "notas emitidas até…", "o que vence nesta semana", "de segunda até…"."""
_CLAUSE_BREAK = re.compile(r"[,;:(\n—–]|[.!?]\s|\s-\s")
_FRACTION = re.compile(r"1/[2-9]|2/[35]|3/[458]|4/5")
_REPORTS = (Kind.LESSON, Kind.CORRECTION)
"""They tell what happened or what is so, and a date among their words is seldom their own end."""


class _Mention(NamedTuple):
    found: re.Match[str]
    day: str
    plainly: bool
    """Its wording can only mean an end."""


def end_of(text: str, kind: Kind, today: dt.date, *, grant: bool = False) -> dt.date | None:
    """The last day of a rule that was said `today`, if its words give it one."""
    if kind not in RULES or not (end := _end_in(folded(text), kind, grant=grant)):
        return None
    if "span" in end.found.re.groupindex:
        return after_span(end.day, today)
    if day := day_of(end.day, today):
        return day
    raise Refused("unknown_date", date=text[slice(*end.found.span("day"))])


def is_for_a_time(text: str) -> bool:
    return _end_in(folded(text), Kind.PREFERENCE, grant=False) is not None


def _end_in(words: str, kind: Kind, *, grant: bool) -> _Mention | None:
    for cue, template in _WAYS + (_WAYS_OF_A_GRANT if grant and not mentions("for_good", words) else ()):
        for found in pattern(template).finditer(words) if mentions(cue, words) else ():
            groups = found.groupdict()
            mention = _Mention(found, groups.get("day") or groups["span"], bool(groups.get("plainly")))
            if _is_a_day(mention, up_to=template is _UP_TO) and _ends_the_rule(mention, kind, grant=grant):
                return mention
    return None


def _is_a_day(mention: _Mention, *, up_to: bool) -> bool:
    """Unlike "até 3/4 da página", "até 50/50", "até dez itens", "até hoje" or "o relatório desta semana"."""
    found, day = mention.found, mention.day
    is_a_share = _FRACTION.fullmatch(day) and re.match(r" \w", found.string[found.end() :])
    if is_a_share or (re.fullmatch(r"\d+/\d+", day) and min(map(int, day.split("/"))) > 12):
        return False
    if up_to:
        so_far = pattern("{today}").fullmatch(day) and not mention.plainly
        return not (so_far or (len(day) == 3 and pattern("{month}").fullmatch(day)))
    before = found.string[max(0, found.start() - 20) : found.start()]
    belongs = pattern("{of_this}").match(day) or pattern(r"\b(?:{of}|{coming}) $").search(before)
    return mention.plainly or not (belongs or pattern("{end_of}").match(day))


def _ends_the_rule(mention: _Mention, kind: Kind, *, grant: bool) -> bool:
    found, words = mention.found, mention.found.string
    if _recurs(mention):
        return False
    before, after = _CLAUSE_BREAK.split(words[: found.start()])[-1], _CLAUSE_BREAK.split(words[found.end() :])[0]
    is_a_period = found.re is pattern(_WITHIN)
    if is_a_period and not mention.plainly and (kind in _REPORTS or mentions("past", f"{before} {after}")):
        return False
    opens = pattern(r"\W*(?:{opening} )*").fullmatch(before) is not None
    if opens or grant:
        return not pattern(r"\b{from} {weekday} $").search(before)
    if pattern(_QUALIFIES).search(before):
        return False
    if kind in _REPORTS:
        return mention.plainly and not mentions("delivering", before)
    is_dated = bool(re.search(r"\d[/.-]\d", mention.day)) or mentions("month", mention.day)
    if is_dated or is_a_period:
        return True
    is_a_deadline = not mention.plainly and mentions("delivering", before) and not mentions("not", before)
    return not (mentions("habitually", words) or is_a_deadline)


def _recurs(mention: _Mention) -> bool:
    """Whether the words make its day come round again: "até sexta toda semana", "até o dia 5 de cada mês"."""
    day, words = mention.day, mention.found.string
    rest = f"{words[: mention.found.start()]} | {words[mention.found.end() :]}"
    if re.search(r"\d{4}", day) or mention.found.re is not pattern(_UP_TO):
        return False
    if mentions("weekday", day) or mentions("week", day):
        return mentions("every_week", rest)
    is_monthly = pattern("{day_number}").fullmatch(day) or mentions("a_month", day)
    return mentions("every_month" if is_monthly else "every_year", rest)
