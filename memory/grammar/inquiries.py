"""Read a question that asks for a list of entries or for their state, such as "quais riscos estão abertos?"."""

from dataclasses import dataclass, replace
from typing import Literal

from memory.formats.columns import Purpose
from memory.grammar.entry_references import KIND_TERMS, EntryReference, ids_in
from memory.kinds import Kind
from memory.language.common_words import vocabulary
from memory.language.data import LANGUAGES
from memory.language.phrases import folded, mentions, pattern
from memory.language.stems import form
from memory.language.terms import terms

Only = Literal["", "grants", "limits", "pending", "closed", "late", "due_soon"]
_LONGEST = 300
_BY_VERB = {
    "decided": Kind.DECISION,
    "learned": Kind.LESSON,
    "preferred": Kind.PREFERENCE,
    "corrected": Kind.CORRECTION,
    "waited_for": Kind.DEPENDENCY,
}
_NARROWING: dict[str, Only] = {
    "must_ask": "limits",
    "may_alone": "grants",
    "late": "late",
    "due_soon": "due_soon",
    "done": "closed",
    "dropped": "closed",
    "pending": "pending",
}
_OF_ESCALATIONS: dict[str, Only] = {"grant": "grants", "limit": "limits"}
_NOT = "{not}(?: (?:{is}|{yet}))* "
_PERIODS = {"today": 0, "week": 7, "a_month": 31}


@dataclass(frozen=True)
class Inquiry:
    kinds: tuple[Kind, ...] = ()
    only: Only = ""
    subject: str = ""
    """The words that are left once those that ask, name a kind or narrow it are taken out."""
    pointed: bool = False
    """It plainly wants that subject, and the rest of its kind would be no answer: "como prefiro meu café?"."""
    days: int | None = None
    """How far back it looks."""
    about: EntryReference | None = None
    """The one entry that it is about."""
    column: Purpose | None = None


def read_inquiry(text: str, *, asked: bool = False) -> Inquiry | None:
    """Return what `text` asks for, or None. `asked` says that it is known to be a question, however it is put."""
    words = folded(text)
    opening = pattern(r"\W*(?:{opening}\b[\s,!.:]*){0,3}?{asks}\b").match(words)
    if len(text) > _LONGEST or not (asked or opening or text.rstrip().endswith("?")):
        return None
    rest = _Remainder(text, words)
    rest.take(r"^\W*(?:{opening}\b[\s,!.:]*){0,3}?{asks}" if opening else "{asks}")
    if ids := ids_in(text):
        column: Purpose | None = "owner" if mentions("who", words) else "due" if mentions("when", words) else None
        return Inquiry(about=ids[0], column=column)
    return _about_many(rest)


def names_a_list(text: str) -> bool:
    """Tell whether `text` asks for a list just by naming it, as "riscos abertos" does."""
    if len(text) > _LONGEST or not pattern(r"\b{a_register}(?<=s)\b").search(words := folded(text)):
        return False
    inquiry = read_inquiry(text, asked=True)
    return bool(inquiry and not (inquiry.subject or inquiry.about) and (inquiry.only or mentions("open", words)))


def _about_many(rest: "_Remainder") -> Inquiry | None:
    # What is "not closed" is all that is open. So it is, for want of a filter, with "not late" and "not Ana's".
    narrowed: list[Only] = ["closed"] if rest.take(_NOT + "{open}") else []
    rest.take(_NOT + r"(?:{done}|{dropped}|{late}|{of} \w+)")
    narrowed += [only for term, only in _NARROWING.items() if rest.take(f"{{{term}}}")]
    named = [term for term in KIND_TERMS if rest.take(f"{{{term}}}")]
    narrowed += [only for term, only in _OF_ESCALATIONS.items() if term in named]
    told = [kind for term, kind in _BY_VERB.items() if rest.take(f"{{{term}}}")]
    kinds = [kind for term in named if term != "rule" or len(named) == 1 for kind in KIND_TERMS[term]] or told
    inquiry = Inquiry(tuple(dict.fromkeys(kinds)), narrowed[0] if narrowed else "")
    if inquiry.only in ("grants", "limits"):
        inquiry = replace(inquiry, kinds=(Kind.ESCALATION,))
    if rest.take("{open}") and not (inquiry.kinds or inquiry.only):
        inquiry = replace(inquiry, only="pending")
    if not inquiry.kinds and inquiry.only in ("", "closed"):
        return None
    days = [days for term, days in _PERIODS.items() if rest.take(f"{{this}} {{{term}}}" if days else "{today}")]
    pointed = rest.take("{about}") or bool(told and not named and Kind.DECISION not in told)
    rest.take("{lately}|{yet}|{severe}|{who}|{filler}|{courtesy}|{opening}|{asks}")
    subject = " ".join(term.form for term in terms(rest.text) if not term.light and term.form not in _stop_words())
    return replace(inquiry, subject=subject, pointed=pointed, days=days[0] if days and told else None)


def _stop_words() -> set[str]:
    """Return every language's stop words, since too few words may be left to tell which language they are in."""
    return {form(word) for language in LANGUAGES for word in vocabulary(language).stop}


class _Remainder:
    """Hold what is left of a question, as the words that were understood are taken out of it."""

    def __init__(self, text: str, words: str) -> None:
        self.text, self._words = text, words

    def take(self, template: str) -> bool:
        found = list(pattern(rf"(?<!\w)(?:{template})\b").finditer(self._words))
        for each in found:
            self.text, self._words = (
                f"{old[: each.start()]}{' ' * len(each[0])}{old[each.end() :]}" for old in (self.text, self._words)
            )
        return bool(found)
