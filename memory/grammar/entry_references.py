"""Read which entry somebody means: "o R-002", "risco 2", "a regra do dólar"."""

import re

from memory.asks import EntryReference
from memory.kinds import CANONICAL, RULES, Kind
from memory.language.phrases import folded, pattern

KIND_TERMS: dict[str, tuple[Kind, ...]] = {
    **{str(kind): (kind,) for kind in (*CANONICAL, Kind.HANDOFF, Kind.PREFERENCE, Kind.CORRECTION, Kind.LESSON)},
    "grant": (Kind.ESCALATION,),
    "limit": (Kind.ESCALATION,),
    "rule": RULES,
}
"""The terms that name kinds of entry."""


def is_a_usual_id(name: str) -> bool:
    """Tell whether an id is of a series that any vault may have, as "R-002" is and "PR-12" is not."""
    return name.isdecimal() or pattern("{usual_id}(?:, .*)?").fullmatch(folded(name)) is not None


def ids_in(text: str) -> list[EntryReference]:
    """Return each id, as typed. A bare number counts after a kind's name: "o risco 2", "os riscos 1 e 2"."""
    found = pattern(r"\b(?:(?P<id>{id})|(?P<kind>{a_register}) (?P<numbers>{numbers}))").finditer(folded(text))
    return [
        EntryReference(name, kinds_named(each["kind"] or ""))
        for each in found
        for name in ([text[slice(*each.span("id"))]] if each["id"] else re.findall(r"\d+", each["numbers"]))
    ]


def kinds_named(name: str) -> tuple[Kind, ...]:
    return next((kinds for term, kinds in KIND_TERMS.items() if pattern(f"{{{term}}}").fullmatch(folded(name))), ())


def split_replacement(text: str) -> tuple[str, str]:
    """Split a clause such as "…, substitui a D-002" off a new entry. Return its words, and the id or "".

    Several ids come back with commas between them.
    """
    if not any(map(str.isdigit, text)) or not pattern(r"\b{replaces}").search(words := folded(text)):
        return text, ""
    if pattern(r"\b{not} {replaces}").search(words):
        return text, ""
    clause = r"(?:(?:{the}|{and}|{which}) )?{replaces} (?P<ids>{one_id}(?:(?:,| {and}) {one_id}){0,9})"
    last = pattern(rf"(?:[,;.(—–-] ?|\s){clause}\)?[\s.!]*$").search(words, max(0, len(words) - 200))
    found = (
        last
        or pattern(rf"\(?{clause}\)?(?: \w+){{0,2}}?{{separator}}(?=\S)").match(words)
        or pattern(rf"(?:[,;.] | \(){clause}(?:\)|(?=[,;.:] ))").search(words)
    )
    if not found:
        return text, ""
    names = ", ".join(meant.id for meant in ids_in(text[slice(*found.span("ids"))]))
    return text[: found.start()].rstrip() + text[found.end() :], names
