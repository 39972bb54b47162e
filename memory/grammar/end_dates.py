"""Tell when a rule starts and ends ("até sexta, pode aprovar") from a day in its subject ("entregue até sexta")."""

import datetime as dt
import re
from typing import NamedTuple

from memory.errors import Refused
from memory.kinds import RULES, Kind
from memory.language.calendar import A_DAY, after_span, day_of
from memory.language.phrases import folded, mentions, pattern

_UP_TO = r"\b(?:(?P<plainly>{until})|{until_or_by}) " + A_DAY
_PERIOD = "(?:{end_of} (?:{this} )?|{this} ?)(?:{week}|{a_month}|{quarter})"
_WITHIN = rf"\b(?P<plainly>{{during}} )?(?:{{the}} )?(?P<day>{_PERIOD})\b"
_IN_A_MONTH = r"^(?P<plainly>{for_a_while}) (?:{the} )?(?:{a_month} {of} )?(?P<day>{month})\b"
_TODAY = r"\b(?P<day>(?P<plainly>{only_today}))\b"
_SPAN = r"(?P<plainly>\b{for_the_next}|^{for_a_while}) (?P<span>{span})\b"
_WAYS = (("up_to", _UP_TO), ("only_today", _TODAY), ("lasting", _SPAN), ("lasting", _IN_A_MONTH), ("period", _WITHIN))
"""The ways to say when a rule ends. Each is compiled only if the text has the term beside it, and most have none."""
_WAYS_OF_A_GRANT = (
    ("any_day", r"\b(?P<plainly>{for_a_while}) (?P<span>{counted_span})\b"),
    ("any_day", r"\b(?P<plainly>{from_now}) (?P<day>(?=\w{4}){month}(?: (?:{of} )?\d{4})?)\b"),
    ("any_day", r"\b(?P<day>\d\d?/\d\d(?:/\d\d(?:\d\d)?)?|{today}|{tomorrow}|{next_week}|{next_month})\b"),
)
"""A grant's only word about time is taken for its last day, however it is put."""
_LEADS_TO_THE_DAY = r"(?:\b{up_to}(?: [a-z]+){1,4}|\d\d?/\d\d?) $"
"""As in "até eu voltar dia 10/01" and "de 07/01 a 10/01"."""
_FOR_GOOD = r"\b(?:{up_to} {amount}|{each} (?:{any_unit}|{weekday})\b|{from_now_on}|24/7)"
_AN_END = r"\b(?:{up_to}|{passing}|(?!\w{3}\b){day})\b"
_A_TIME = r"\b(?:{a_time}|{any_unit}|{weekday}|[qtsh][1-4]|20[2-9]\d|\d\d?(?:h\d*|[ap]m|:\d\d))\b"
_QUALIFIES = r"(?:\b\w{3,} {participle}|\b{that} \w+(?: {before_a_day})?|\b{from} {weekday})\W*$"
"""The day picks out what the rule is about: "notas emitidas até…", "o que vence nesta semana", "de segunda até…"."""
_SOMEBODY_MAY = r"\b{the} (?!{an_agent}\b)(?P<who>\w+) {may}\b"
_ONLY_SMALL_WORDS = r"\W*(?:{opening}\b\W*)*"
_FROM = rf"\b(?:{{starting}}|{{from}}(?= \d\d?/\d\S* {{up_to}} \d)) {A_DAY}(?! \w+ {{weekday}})"
"""As in "a partir de 22/02" and "de 22/02 a 28/02", but not "from Monday to Friday"."""
_LATEST_START = dt.timedelta(days=270)
"""A first day with no year that would be further ahead than this has passed already."""
_CLAUSE_BREAK = re.compile(r"[,;:(\n—–]|[.!?]\s|\s-\s")
_FRACTION = re.compile(r"1/[2-9]|2/[35]|3/[458]|4/5")
_WISHES = (Kind.PREFERENCE, Kind.TONE)
"""The kinds that a day inside their sentence may end. In the others it too often belongs to the subject."""


class _Mention(NamedTuple):
    found: re.Match[str]
    day: str
    plainly: bool
    """Its wording can only mean an end."""


def end_of(text: str, kind: Kind, today: dt.date, *, grant: bool) -> dt.date | None:
    """Return the last day of a rule that was said `today`, if its words leave no doubt about it."""
    end = _end_in(folded(text), kind, grant=grant) if kind in RULES else None
    if end is None or (grant and (_is_in_doubt(end) or _may_be_a_fact(text))):
        return None
    if "span" in end.found.re.groupindex:
        return after_span(end.day, today)
    if day := day_of(end.day, today):
        return day
    raise Refused("unknown_date", date=text[slice(*end.found.span("day"))])


def start_of(text: str, today: dt.date, *, grant: bool) -> dt.date | None:
    """Return the first day of a rule that was said `today`, if its words give one that is yet to come."""
    words = folded(text)
    is_worth_a_look = (mentions("starting", words) or "/" in words) and not mentions("every_month", words)
    if not (found := pattern(_FROM).search(words) if is_worth_a_look else None):
        return None
    before = _CLAUSE_BREAK.split(words[: found.start()])[-1]
    opens_the_rule = pattern(_ONLY_SMALL_WORDS).fullmatch(words[: found.start()])
    stands_alone = pattern(_ONLY_SMALL_WORDS).fullmatch(before + _CLAUSE_BREAK.split(words[found.end() :])[0])
    if not (opens_the_rule or stands_alone or (grant and not pattern(_QUALIFIES).search(before))):
        return None
    day = day_of(found["day"], today)
    return day if day and today < day and (day - today < _LATEST_START or re.search(r"\d{4}", found["day"])) else None


def may_be_for_a_time(text: str) -> bool:
    """Tell whether a grant's words may limit it in time. It errs towards yes, since its owner is then asked."""
    return _has(f"{_AN_END}|{_A_TIME}", text)


def may_name_an_end(text: str) -> bool:
    """Tell whether `text` names a day, or says "until", "while" or the like."""
    return _has(_AN_END, text)


def sounds_temporary(text: str) -> bool:
    """Tell whether `text` says "until", "while" or the like. A day alone does not count."""
    return _has(r"\b(?:{up_to}|{passing}|{only_today})\b", text)


def is_for_a_time(text: str) -> bool:
    """Tell whether a preference plainly says when it ends."""
    return _end_in(folded(text), Kind.PREFERENCE, grant=False) is not None


def _has(template: str, text: str) -> bool:
    """Look for `template` in all but the words that only seem to be about time, such as "até 500 por mês"."""
    return pattern(template).search(pattern(_FOR_GOOD).sub(" ", folded(text))) is not None


def _is_in_doubt(end: _Mention) -> bool:
    """Tell whether a grant says more about time than this day, or gives one that can be read in two ways."""
    found, figures = end.found, [int(each) for each in re.findall(r"\d+", end.day)]
    before = pattern(_LEADS_TO_THE_DAY).sub("", found.string[: found.start()])
    may_swap = len(figures) > 1 and figures[0] != figures[1] and max(figures[:2]) <= 12
    is_ambiguous = may_swap and mentions("either_order", found[0])
    return is_ambiguous or may_be_for_a_time(f"{before} | {found.string[found.end() :]}")


def _may_be_a_fact(text: str) -> bool:
    """Tell "o cliente pode cancelar sozinho até o dia 5" from what is said of an agent, or of somebody by name."""
    found = pattern(_SOMEBODY_MAY).search(folded(text))
    return found is not None and text[slice(*found.span("who"))].islower()


def _end_in(words: str, kind: Kind, *, grant: bool) -> _Mention | None:
    for cue, template in _WAYS + (_WAYS_OF_A_GRANT if grant and not mentions("for_good", words) else ()):
        for found in pattern(template).finditer(words) if mentions(cue, words) else ():
            groups = found.groupdict()
            mention = _Mention(found, groups.get("day") or groups["span"], bool(groups.get("plainly")))
            if _gives_a_day(mention, up_to=template is _UP_TO) and _ends_the_rule(mention, kind, grant=grant):
                return mention
    return None


def _gives_a_day(mention: _Mention, *, up_to: bool) -> bool:
    """Tell whether a mention is a last day, unlike "até 3/4 da página", "até hoje" or "o relatório desta semana"."""
    found, day = mention.found, mention.day
    is_uncounted = found.re is pattern(_SPAN) and day.endswith("s") and not mentions("so_many", day)
    is_the_start = pattern(r"\b{starting} $").search(found.string, max(0, found.start() - 20), found.start())
    if is_uncounted or is_the_start or pattern(" {and} {day}\\b").match(found.string, found.end()):
        return False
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
    """Tell by its position whether a day ends the rule, or only describes its subject: "compras feitas até 15/01"."""
    found, words = mention.found, mention.found.string
    before, after = _CLAUSE_BREAK.split(words[: found.start()])[-1], _CLAUSE_BREAK.split(words[found.end() :])[0]
    if _recurs(mention) or pattern(_QUALIFIES).search(before):
        return False
    if not mention.plainly and mentions("past", f"{before} {after}"):
        return False
    if grant:
        return True
    if not mention.plainly and pattern("{day_number}").fullmatch(mention.day):
        return False  # "até o dia 5" comes round every month
    if pattern(_ONLY_SMALL_WORDS).fullmatch(words[: found.start()]):
        may_end = mention.plainly or found.re is not pattern(_WITHIN) or kind not in (Kind.LESSON, Kind.CORRECTION)
        return may_end and not _goes_on_for_good(words[found.end() :])
    ends_its_clause = pattern(_ONLY_SMALL_WORDS).fullmatch(after) is not None
    if ends_its_clause and pattern(_ONLY_SMALL_WORDS).fullmatch(before):
        return mention.plainly or not (mentions("delivering", words) or mentions("habitually", words))
    return kind in _WISHES and mention.plainly and ends_its_clause and not mentions("delivering", before)


def _goes_on_for_good(rest: str) -> bool:
    """Tell whether a later clause may outlast an opening date: "até 15/01 pode ser boleto, depois nunca pague"."""
    _, *later = _CLAUSE_BREAK.split(rest.lstrip(" ,:—–-"))
    return any(mentions("habitually", clause) or mentions("afterwards", clause) for clause in later)


def _recurs(mention: _Mention) -> bool:
    """Tell whether the words make its day come round again: "até sexta toda semana", "até o dia 5 de cada mês"."""
    day, words = mention.day, mention.found.string
    rest = f"{words[: mention.found.start()]} | {words[mention.found.end() :]}"
    if re.search(r"\d{4}", day) or mention.found.re is not pattern(_UP_TO):
        return False
    if mentions("weekday", day) or mentions("week", day):
        return mentions("every_week", rest)
    is_monthly = pattern("{day_number}").fullmatch(day) or mentions("a_month", day)
    return mentions("every_month" if is_monthly else "every_year", rest)
