"""Read a question that asks for a list of entries or for their state, such as "quais riscos estão abertos?"."""

from typing import TypeVar

from memory.asks import NOBODY, Due, NamedPeriod, Status, ToAnswer, ToList
from memory.formats.columns import purpose_of
from memory.grammar.column_values import a_level
from memory.grammar.entry_references import KIND_TERMS, ids_in
from memory.grammar.remainder import Remainder
from memory.kinds import CANONICAL, Kind
from memory.language.common_words import is_common_word
from memory.language.phrases import folded, mentions, pattern
from memory.models import ME

Value = TypeVar("Value")

_LONGEST = 300
_OPENING = r"\W*(?:{opening}\b[\s,!.:]*){0,3}?{asks}\b"
_BY_VERB = {
    "decided": Kind.DECISION,
    "learned": Kind.LESSON,
    "preferred": Kind.PREFERENCE,
    "corrected": Kind.CORRECTION,
    "waited_for": Kind.DEPENDENCY,
}
_NOT = "{not}(?: (?:{is}|{yet}))* "
# In each table, the first row that matches counts.
_STATUSES: dict[str, Status] = {
    _NOT + "{open}": "closed",
    _NOT + "(?:{done}|{dropped})": "open",
    "{done}|{dropped}": "closed",
}
_DUES: dict[str, Due] = {
    _NOT + "{late}": "not_late",
    "{without} {when}|{no_date}": "undated",
    "{late}": "late",
    "{due_soon}": "due_soon",
}
_OWNERS = {"{without} {who}": NOBODY, "{mine}": ME}
_PERIODS: dict[str, NamedPeriod] = {
    "{last_week}": "last_week",
    "{next_week}": "next_week",
    "{last_month}": "last_month",
    "{this} {week}": "this_week",
    "{this} {a_month}": "this_month",
    "{yesterday}": "yesterday",
}
_AUTONOMY = {"{must_ask}": "limits", "{may_alone}": "grants"}
_NARROWS = "{not}|{without}|{hedge}|{supposing}|{for_good}|{period}|{today}|{tomorrow}|{me}|{mine}|\\d+"
"""Common words that narrow a list. Any that is left over is a filter that was not understood."""


def opens_as_a_question(text: str) -> bool:
    return pattern(_OPENING).match(folded(text[:_LONGEST])) is not None


def read_question(text: str) -> ToList | ToAnswer:
    """Read words that are known to be a question, however they are put."""
    words = folded(text)
    if len(text) <= _LONGEST and (ids := ids_in(text)):
        column = "owner" if mentions("who", words) else "due" if mentions("when", words) else None
        return ToAnswer.model_validate({"by": "grammar", "question": text, "about": ids[0], "column": column})
    return (len(text) <= _LONGEST and _read_list(text)) or ToAnswer(by="grammar", question=text)


def asks_for_a_list(text: str) -> bool:
    """Tell whether `text` asks for a list and nothing else, with a question or by its name: "meus riscos"."""
    if not (names_a_register(text) or opens_as_a_question(text) or text.rstrip().endswith("?")):
        return False
    return isinstance(asked := read_question(text), ToList) and not asked.subject


def names_a_register(text: str) -> bool:
    return pattern(r"\b{a_register}(?<=s)\b").search(folded(text[:_LONGEST])) is not None


def _read_list(text: str) -> ToList | None:
    rest = Remainder(text)
    rest.take(f"^{_OPENING}" if opens_as_a_question(text) else "{asks}")
    only = _first(rest, _AUTONOMY)
    due, owner, status = _first(rest, _DUES), _first(rest, _OWNERS), _first(rest, _STATUSES)
    only = only or _first(rest, {"{pending}": "pending"})
    named = [term for term in KIND_TERMS if rest.take(f"{{{term}}}")]
    only = only or next((each for term, each in (("grant", "grants"), ("limit", "limits")) if term in named), None)
    told = [kind for term, kind in _BY_VERB.items() if rest.take(f"{{{term}}}")]
    kinds = [kind for term in named if term != "rule" or len(named) == 1 for kind in KIND_TERMS[term]] or told
    kinds = [Kind.ESCALATION] if only in ("grants", "limits") else kinds
    if rest.take("{open}") and not (kinds or only or due or owner or mentions("when", folded(text))):
        only = "pending"
    if not (kinds or only or due or owner == NOBODY or (owner and rest.find("{me}|{filler}") and not _subject(rest))):
        return None
    # "O que está aberto hoje?" asks about now, and not about what was recorded today.
    period = _first(rest, _PERIODS | ({"{today}": "today"} if told or due == "due_soon" else {}))
    is_a_deadline = period and due == "due_soon"
    pointed = rest.take("{about}") or bool(told and not named and Kind.DECISION not in told)
    levels = tuple(map(rest.typed, rest.take(a_level()))) if set(kinds) <= set(CANONICAL) else ()
    for name in rest.find(r"\w+") if levels else ():
        if purpose_of(name[0]) in ("impact", "weight"):
            rest.strike(*name.span())
    rest.take("{of}|{lately}|{yet}|{severe}|{who}|{filler}|{courtesy}|{opening}|{asks}")
    return ToList.model_validate(
        {
            "by": "grammar",
            "kinds": tuple(dict.fromkeys(kinds)),
            "only": only or "",
            "status": status or "open",
            "owners": (owner,) if owner else (),
            "due": period if is_a_deadline else due,
            "period": None if is_a_deadline else period,
            "levels": levels,
            "unread": rest.left if rest.find(_NARROWS) else "",
            "subject": _subject(rest),
            "pointed": bool(pointed),
            "question": text,
        }
    )


def _subject(rest: Remainder) -> str:
    return " ".join(word for word in rest.left.split() if len(word) > 1 and not is_common_word(folded(word)))


def _first(rest: Remainder, table: dict[str, Value]) -> Value | None:
    return next((value for template, value in table.items() if rest.take(template)), None)
