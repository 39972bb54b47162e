"""Define the types of check, in one table: what values each takes, and what in a reply breaks it."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import groupby, islice
from typing import Literal, NamedTuple

from memory.check import DONE, Check
from memory.checks.amounts import NUMBER_STYLES, amounts, currency_code, style_of
from memory.checks.commands import is_run
from memory.checks.commands import words_of as command_words
from memory.checks.reply import SURE_EMOJI_NAME, Reply, without_stops, words_of
from memory.errors import Refused
from memory.language.calendar import date_format, dates_unlike
from memory.language.guess import RECOGNISED, is_plainly_not_in
from memory.language.text import excerpt

MOST_CHECKS = 4
"""How many checks one rule may have."""
_MOST_VALUES = 20
_MOST_CHARACTERS = 200
"""The length of one check's values together, so that a rule's checks fit in a button."""
_MOST_SHOWN = 5
_FEWEST_WORDS_FOR_A_LANGUAGE = 6
_EMOJI = (
    r"[\U0001f000-\U0001faff\u2600-\u2604\u2607-\u260f\u2614-\u263f\u2648-\u2653\u2668-\u26ff\u2705\u270a-\u270d\u2728"
    r"\u274c\u274e\u2753-\u2757\u2764\u2795-\u2797\u231a\u231b\u23e9-\u23fa\u2b50\u2b55]|[^\s\ufe0f]\ufe0f"
    rf"|{SURE_EMOJI_NAME}"
)
"""An emoji, as a character or by its name in Slack. Arrows, ✓, ★ and ♀ are plain signs."""
_TABLE_RULE = r"(?=.*\|)(?=.*--)[ \t|:+-]+"
Takes = Literal[
    "nothing", "words", "phrase", "marks", "number", "date", "currency", "language", "commands", "paths", "texts"
]


class CheckType(NamedTuple):
    takes: Takes
    offences: Callable[[Reply, Check], Iterable[str]] = lambda reply, check: ()
    """What in a reply breaks it. `actions.py` has what breaks a check on actions."""
    they_are: Literal["found", "missing", "counted"] = "found"
    applies_to: Takes = "nothing"


def _banned(reply: Reply, check: Check) -> Iterator[str]:
    """Yield the banned words that the reply has. "Ana" does not count inside its replacement, "Dra. Ana"."""
    for value in check.values:
        if (words := _words(value)) in reply.own_words:
            right = _words(check.instead)
            if words not in right or words in reply.own_words.replace(right[:-1], " ."):
                yield value


def _required(reply: Reply, check: Check) -> Iterator[str]:
    """Yield the required words that are missing. A plural or a tense will do, so that good replies pass."""
    for value in check.values:
        words = without_stops(_words(value)).rstrip()
        if not re.search(re.escape(words) + (r"\w{0,2} " if len(words.split()[-1]) > 3 else " "), reply.all_words):
            yield value


def _ending(reply: Reply, check: Check) -> Iterator[str]:
    ends = (reply.all_words, without_stops(reply.own_words[-2 * _MOST_CHARACTERS :]))
    return (value for value in check.values if not any(end.endswith(without_stops(_words(value))) for end in ends))


def _emoji(reply: Reply, _: Check) -> Iterator[str]:
    return (found[0] for found in re.finditer(_EMOJI, reply.prose))


def _tables(reply: Reply, _: Check) -> Iterator[str]:
    """Yield each table's first row. A table has Markdown's rule under its head, or three rows of as many cells."""
    for bars, run in groupby(reply.lines, lambda line: line.count("|")):
        rows = list(run)
        if bars and (len(rows) >= 3 or any(re.fullmatch(_TABLE_RULE, row) for row in rows)):
            yield excerpt(rows[0], 80)


def _punctuation(reply: Reply, check: Check) -> Iterator[str]:
    """Yield each banned mark with the words around it. Between two digits a mark is part of a number."""
    for mark in filter(reply.prose.__contains__, check.values):
        if found := re.search(rf"{re.escape(mark)}(?:(?!\d)|(?<!\d.))", reply.prose):
            yield excerpt(reply.prose[max(0, found.start() - 20) : found.end() + 20], 60)


def _at_most(count: Callable[[Reply], int]) -> CheckType:
    return CheckType("number", lambda r, check: [str(count(r))] if count(r) > int(check.values[0]) else [], "counted")


def _currency(reply: Reply, check: Check) -> Iterator[str]:
    """Yield the amounts in a wrong currency or style. One on a line with the right currency is its conversion."""
    wanted, *style = check.values
    for found in map(amounts, reply.lines):
        right = [amount for amount in found if amount.currency == wanted]
        yield from (amount.text for amount in right if style and style_of(amount.number) not in ("", *style))
        yield from (amount.text for amount in found if not right)


def _language(reply: Reply, check: Check) -> list[str]:
    words = reply.lower_case_words
    is_wrong = len(words) >= _FEWEST_WORDS_FOR_A_LANGUAGE and is_plainly_not_in(check.values[0], words)
    return [excerpt(reply.prose[:200], 80)] if is_wrong else []


TYPES: dict[str, CheckType] = {
    "banned": CheckType("words", _banned),
    "required": CheckType("words", _required, "missing"),
    "ending": CheckType("phrase", _ending, "missing"),
    "emoji": CheckType("nothing", _emoji),
    "tables": CheckType("nothing", _tables),
    "punctuation": CheckType("marks", _punctuation),
    "words": _at_most(lambda reply: reply.word_count),
    "sentences": _at_most(lambda reply: reply.sentence_count),
    "lines": _at_most(lambda reply: len(reply.lines)),
    "bullets": _at_most(lambda reply: reply.bullet_count),
    "date": CheckType("date", lambda reply, check: dates_unlike(reply.prose, check.values[0])),
    "currency": CheckType("currency", _currency),
    "language": CheckType("language", _language),
    "never_run": CheckType("commands"),
    "ask_before": CheckType("commands"),
    "never_edit": CheckType("paths"),
    "never_write": CheckType("texts", applies_to="paths"),
    "run_first": CheckType("commands", applies_to="commands"),
}
"""Each is worded by `check.<type>` in the core's catalogue."""


def offences(reply: Reply, check: Check) -> tuple[str, ...]:
    """Return the first few things in `reply` that break `check`. A reply of only code or quotations breaks none."""
    if check not in reply.verdicts:
        found = TYPES[check.type].offences(reply, check) if reply.lines else ()
        reply.verdicts[check] = tuple(dict.fromkeys(islice(found, _MOST_SHOWN)))
    return reply.verdicts[check]


def make_check(name: str, values: Iterable[str] = (), instead: str = "", applies_to: Iterable[str] = ()) -> Check:
    """Build a check, or raise `Refused`. Every check is built here: from a rule, a form, a model or a file."""
    if name not in TYPES:
        raise Refused("check_takes_type")
    takes, limited_by = TYPES[name].takes, TYPES[name].applies_to
    if takes == "nothing":
        return Check(name)
    usable, limits = _stored(takes, values), _stored(limited_by, applies_to)
    if not usable or len("".join(usable + limits) + instead) > _MOST_CHARACTERS:
        raise Refused(f"check_takes_{takes}")
    if name == "run_first" and (
        not limits or any(is_run(each, command_words(one)) for each in limits for one in usable)
    ):
        raise Refused("check_takes_before")
    if instead and _words(instead) in map(_words, usable):
        raise Refused("check_same_words")
    return Check(name, usable, instead if name == "banned" else "", limits)


def remade(check: Check) -> Check:
    """Build a check anew from one that nothing has vouched for, or raise `Refused`."""
    return make_check(check.type, check.values, check.instead, check.applies_to)


def is_sound(check: Check) -> bool:
    """Tell whether a stored check is valid. One edited by hand, or written by a later release, may not be."""
    with suppress(Refused):
        return remade(check) == check
    return False


def keeps_to(text: str, checks: Iterable[Check]) -> bool:
    """Tell whether `text` has every word, command and path that the checks name."""
    worded = (check for check in checks if check.is_on_actions or TYPES[check.type].takes in ("words", "phrase"))
    terms = (value for check in worded for value in (*check.values, *check.applies_to) if value != DONE)
    said = words_of(text)
    return all(_words(term) in said for term in terms)


def _stored(takes: Takes, values: Iterable[str]) -> tuple[str, ...]:
    given = [text for value in values if (text := " ".join(value.split()))]
    if takes in ("commands", "paths", "texts") and "•••" in "".join(given):  # what is left of a masked secret
        raise Refused("check_has_a_secret")
    usable = tuple(dict.fromkeys(_usable(takes, given)))
    if len(usable) > _MOST_VALUES or not all(usable):
        raise Refused(f"check_takes_{takes}")
    return usable


def _usable(takes: str, values: list[str]) -> list[str]:
    """Return each value as it is stored, or "" in place of one that this type cannot take."""
    match takes, values:
        case ("words", _) | ("phrase", [_]):
            return [value if _words(value).strip() else "" for value in values]
        case "texts", _:
            return [re.sub(r"\A`([^`]+)`\Z", r"\1", value) for value in values]
        case "commands", _:
            return [value if command_words(value) else "" for value in map(_as_a_shell_takes_it, values)]
        case "paths", _:
            return [value if _is_a_path(value) else "" for value in (each.strip("`\"'“”‘’«» ") for each in values)]
        case "marks", _:
            return [value if len(value) <= 3 and not any(map(str.isalnum, value)) else "" for value in values]
        case "number", [value] if re.fullmatch("[0-9]{1,5}", value):
            return [str(int(value))]
        case "date", [value]:
            return [date_format(value)]
        case "currency", [sign, *style] if len(style) <= 1:
            return [currency_code(sign), *(each if each in NUMBER_STYLES else style_of(each) for each in style)]
        case "language", [value] if value.lower() in RECOGNISED:
            return [value.lower()]
    return []


def _as_a_shell_takes_it(typed: str) -> str:
    """Undo what a phone's keyboard does to quotes and dashes. Our own words for finishing, and git's, stand alone."""
    command = re.sub(r"(?<!\S)[—–]", "--", typed.translate(str.maketrans("“”‘’", "\"\"''"))).strip("` ")
    command = re.sub(r"\A([\"'])([^\"'/]+)\1\Z", r"\2", command)
    if command.lower() in (DONE, "finish", "finishing", "terminar", "terminer"):
        return DONE
    return f"git {command.lower()}" if command.lower() in ("commit", "push") else command


def _is_a_path(glob: str) -> bool:
    """Refuse what could match no file as it is meant: an exception, a way out of the project, a pattern or a list."""
    return bool(glob.strip("./")) and not re.search(
        r"\A[!^]|(?:\A|/)\.\.(?:/|\Z)|[|<>]|\$\Z|,| [.*]", re.sub(r"\{.*?\}", "", glob)
    )


_words = lru_cache(maxsize=4096)(words_of)
