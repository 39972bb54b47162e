"""Read the values that a message gives to an entry's columns: "dono Bia", "impacto alto", "pra sexta"."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from memory.formats.columns import NamedValue, purpose_of
from memory.formats.registers.standing import LEVELS
from memory.grammar.remainder import Remainder
from memory.language.calendar import A_DAY
from memory.language.common_words import is_common_word
from memory.language.file_words import expression, means, word
from memory.language.phrases import pattern

Span = tuple[int, int]

_GAP = r"[\s|:=*_–—→>-]*"
_LINK = rf"(?:{_GAP}(?:{{becomes}}|{{to}}|{{of}}|{{is}}|{{until_or_by}})(?!\w)){{0,3}}?{_GAP}"
"""What stands between a column's name and its value: a colon, "é", "passou para", or an id that was struck out."""
_A_COLUMN = r"due date|\w+"
_NAME = re.compile(r"@?[^\W\d_][\w.'’-]*(?<!\.)(?: (?:d[aeo]s? )?[A-ZÀ-Ý]\w+){0,3}")
_ONLY_AS_A_HEADING = "{who}|{until_or_by}|{end_of}"
_WEIGHED = ("impact", "probability", "weight")
_LONGEST_TAIL = 200


@cache
def a_level() -> str:
    """Return a template for a word such as "alto". "Muito alto" is tried before "alto"."""
    return expression(*(f"level.{level}" for level in ("critical", "least", *LEVELS[1:-1])))


def take_named_values(rest: Remainder) -> list[NamedValue]:
    """Strike out each value that follows its column's name. A name goes last, since any word could be one."""
    values = []
    for name in sorted(_column_names(rest), key=lambda name: purpose_of(name[0]) == "owner"):
        if span := _value_after(rest, name):
            rest.strike(name.start(), span[1])
            values.append(NamedValue(rest.typed(name), rest.text[slice(*span)], name.start(), span[0]))
    return sorted(values, key=lambda value: value.start)


def take_unnamed_values(rest: Remainder) -> dict[str, str]:
    """Strike out the values that a verb or a preposition brings in, as in "passa pra Bia". Map each column to one.

    Two values for one column are both left, since either could be the new one.
    """
    announced = {_purpose(name[0]): name for name in _column_names(rest)}
    leads = "(?:{falls_due}|{becomes}|{to}|{until_or_by}|{is}|{as}) "
    finders: dict[str, Callable[[], list[tuple[Span, Span]]]] = {
        "due": lambda: _new_days(rest, announced="due" in announced),
        "impact": lambda: _spans(rest, f"{leads}(?P<level>{a_level()})", "level"),
        "owner": lambda: list(_new_owners(rest, announced="owner" in announced)),
    }
    values = {}
    for purpose, find in finders.items():
        found = find()
        if len({value for _, value in found}) == 1:
            (whole, value), name = found[0], announced.get(purpose)
            for span in (whole, *([name.span()] if name else [])):
                rest.strike(*span)
            values[rest.typed(name) if name else word(purpose, "en")] = rest.text[slice(*value)]
    return values


def closing_values(text: str) -> list[NamedValue]:
    """Find the named values that a new entry ends with, if they account for every word from the first of them on."""
    offset = max(0, len(text) - _LONGEST_TAIL)
    rest = Remainder(" " * offset + text[offset:])
    values = take_named_values(rest)
    rest.take("{and}|{the}|{to}|{courtesy}")
    unread = max((each.end() for each in rest.find(r"\w+")), default=0)
    values = [each for each in values if each.start >= unread > 0]
    # In "não cumprir o prazo de sexta" the column's name is a word of the sentence.
    lead = Remainder(text[unread : values[0].start]) if values else None
    if not lead or (lead.find("{the}") and not re.search(r"[,;.(\n–—-]", lead.text)):
        return []
    return [
        value._replace(start=start) for value, start in zip(values, [unread, *(v.end for v in values)], strict=False)
    ]


def hints_at_a_value(text: str) -> bool:
    """Tell whether a new entry's text may still hold an owner, a due date or an impact."""
    rest = Remainder(text)
    if rest.find(rf"(?:{{to}}|{{until_or_by}}|{{falls_due}}) (?:{A_DAY}|{{me}})|\d\d?/\d\d?") or take_named_values(
        rest
    ):
        return True
    after_the_first_clause = Remainder(re.split(r"[,;.(\n–—]|\s-", f"{text},", maxsplit=1)[1])
    signs = f"{{day}}|{{me}}|{{takes_over}}|{{assign}}|{{belongs_to}} @?\\w+$|{a_level()}"
    return bool(after_the_first_clause.find(signs) or _column_names(after_the_first_clause))


def _column_names(rest: Remainder) -> list[re.Match[str]]:
    names = (name for name in rest.find(_A_COLUMN) if _purpose(name[0]))
    return [name for name in names if not (pattern(_ONLY_AS_A_HEADING).fullmatch(name[0]) and is_common_word(name[0]))]


def _purpose(name: str) -> str:
    """Return which sort of value a column takes, or "" if it takes free text or is no column."""
    purpose = "due" if means(name, "field.date") else purpose_of(name)
    if purpose in _WEIGHED:
        return "impact"
    return "due" if purpose == "until" else purpose if purpose in ("owner", "due", "status") else ""


def _value_after(rest: Remainder, name: re.Match[str]) -> Span | None:
    purpose = _purpose(name[0])
    if rest.words[name.start()] != name[0][0]:  # it was part of an earlier value
        return None
    if purpose == "owner":
        link = pattern(_LINK.replace("}?", "}")).match(rest.words, name.end())
        return _name_at(rest, link.end()) if link else None
    statuses = expression(*(f"status.{each}" for each in ("ongoing", "closed", "retired", "active", "pending")))
    value = {
        "due": r"(?:{before_a_day} ){0,2}(?P<value>{day}|{no_date})(?![\w/])",
        "impact": rf"(?P<value>{a_level()}|\d{{1,3}}%?(?![\w/]))",
        "status": f"(?P<value>{statuses})",
    }[purpose]
    found = pattern(_LINK + value).match(rest.words, name.end())
    return found.span("value") if found else None


def _spans(rest: Remainder, template: str, group: str) -> list[tuple[Span, Span]]:
    return [(each.span(), each.span(group)) for each in rest.find(template)]


def _new_days(rest: Remainder, *, announced: bool) -> list[tuple[Span, Span]]:
    if by_so_long := _spans(rest, r"(?:{by_so_long} |(?<=\|)\s*)(?P<day>{counted_span})", "day"):
        return by_so_long if rest.find("{put_off}") else []  # they count forwards, from the old date
    lead = "" if announced or rest.find("{postpone}") else "(?:{falls_due}|{to}|{until_or_by}) "
    return _spans(rest, lead + A_DAY, "day")


def _new_owners(rest: Remainder, *, announced: bool) -> Iterator[tuple[Span, Span]]:
    hands_over = announced or rest.find("{assign}|{change}|{takes_over}")
    for lead in rest.find("{belongs_to}" + ("|{to}" if hands_over else "") + ("|{becomes}" if announced else "")):
        if name := _name_at(rest, lead.end()):
            yield (lead.start(), name[1]), name
    for verb in rest.find("{takes_over}"):
        names = (_name_at(rest, start.start()) for start in rest.find(r"@?\w+") if start.start() < verb.start())
        if name := next((each for each in names if each and not rest.words[each[1] : verb.start()].strip()), None):
            yield (name[0], verb.end()), name


def _name_at(rest: Remainder, at: int) -> Span | None:
    """Find a person's name at `at`: "eu", one uncommon word, or several that have capitals."""
    lead = pattern(r"\s*(?:{the} )?").match(rest.words, at)
    assert lead
    if me := pattern(r"{me}\b").match(rest.words, lead.end()):
        return me.span()
    struck = rest.words.find("|", lead.end())
    name = _NAME.match(rest.text, lead.end(), struck if struck >= 0 else len(rest.text))
    first = rest.words[slice(*name.span())].split()[0] if name else ""
    is_a_word_of_ours = (
        len(first) < 2 or is_common_word(first) or _purpose(first) or pattern("{a_kind}").fullmatch(first)
    )
    return name.span() if name and not is_a_word_of_ours else None
